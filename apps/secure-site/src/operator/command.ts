import { ConfigError } from '@latchkey/server'
import type { Store } from '../site.ts'

export const flags = {
  name: { type: 'string' },
  origin: { type: 'string', multiple: true },
  'key-mode': { type: 'string' },
  'smart-account': { type: 'string' },
  'account-type': { type: 'string' },
  'email-login': { type: 'string' },
  logo: { type: 'string' },
  accent: { type: 'string' },
  background: { type: 'string' },
  corners: { type: 'string' },
  network: { type: 'string' },
  address: { type: 'string' },
  abi: { type: 'string' },
  project: { type: 'string' },
  reason: { type: 'string' },
  login: { type: 'string' },
  'new-address': { type: 'boolean' },
  now: { type: 'boolean' },
  limit: { type: 'string' },
  key: { type: 'string' },
  url: { type: 'string' },
  issuer: { type: 'string' },
  audience: { type: 'string' },
  jwks: { type: 'string' },
  cursor: { type: 'string' },
  days: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

export interface Input {
  /** The word after the command. */
  subject: string
  flags: {
    name?: string
    origin?: string[]
    'key-mode'?: string
    'smart-account'?: string
    'account-type'?: string
    'email-login'?: string
    logo?: string
    accent?: string
    background?: string
    corners?: string
    network?: string
    address?: string
    abi?: string
    project?: string
    reason?: string
    login?: string
    'new-address'?: boolean
    now?: boolean
    limit?: string
    key?: string
    url?: string
    issuer?: string
    audience?: string
    jwks?: string
    cursor?: string
    days?: string
  }
  store: Store
  /** Adds a line to the audit log. It commits with the change, or not at all. */
  record(subject: string, detail?: string): Promise<void>
}

export interface Command {
  usage: string
  /** For work too long for one transaction, which must then be safe to run again. */
  resumable?: boolean
  run(input: Input): Promise<string>
}

/** A command ran, and found something wrong. The message is its report. */
export class FailedCheck extends ConfigError {}

export function refuse(message: string): never {
  throw new ConfigError(message)
}

export const toJson = (value: unknown): string => JSON.stringify(value, null, 2)
