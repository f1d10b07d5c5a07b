import { createHmac } from 'node:crypto'
import { createKey, unseal } from '@latchkey/frame/site/keys'
import * as z from 'zod'

export interface MasterKey {
  /** Only says which key is newer. Two runs of `key create` can print the same version. */
  version: number
  /** Names the key, and tells nothing of it. */
  fingerprint: string
  bytes: Uint8Array
}

export type MasterKeys = readonly MasterKey[]

/** Stored for a wallet that no key opened at a rotation. */
export const unknownFingerprint = 'unknown'

const encode = (version: number, key: Uint8Array): string =>
  `${version}:${Buffer.from(key).toString('base64url')}`

/** All zeros, which production refuses. */
export const developmentKeys = encode(1, new Uint8Array(32))

const fingerprintOf = (key: Uint8Array): string =>
  createHmac('sha256', key).update('latchkey master key fingerprint').digest('hex').slice(0, 16)

export const masterKeysSetting = z.string().transform((text, context): MasterKeys => {
  const keys: MasterKey[] = []
  for (const item of new Set(text.split(/[\s,]+/).filter(Boolean))) {
    const [, version, key] = /^([1-9]\d{0,5}):([\w+/-]{43})=?$/.exec(item) ?? []
    const bytes = new Uint8Array(Buffer.from(key ?? '', 'base64'))
    if (key) keys.push({ version: Number(version), fingerprint: fingerprintOf(bytes), bytes })
    else context.addIssue('each key is <version>:<32 bytes in base64>, as "key create" prints')
  }
  if (!/[^\s,]/.test(text)) context.addIssue('must hold a key')
  return keys
})

export function createMasterKey(version: number): string {
  return encode(version, createKey())
}

export function newestVersion(keys: MasterKeys): number {
  return Math.max(...keys.map(({ version }) => version))
}

/** The columns that say which key wrapped a row. */
export function stampOf(key: MasterKey): { masterVersion: number; masterFingerprint: string } {
  return { masterVersion: key.version, masterFingerprint: key.fingerprint }
}

/** Tries every key, since a row's version may name two. Only the right one passes AES-GCM's check. */
export async function unwrap(
  keys: MasterKeys,
  wrapped: string,
  context: string[],
): Promise<{ plain: Uint8Array; master: MasterKey } | undefined> {
  for (const master of keys) {
    const plain = await unseal(master.bytes, wrapped, context).catch(() => undefined)
    if (plain) return { plain, master }
  }
  return undefined
}
