import type { RpcRequest } from '@latchkey/core'
import type { SmartSession } from '@latchkey/core/sessions'
import * as z from 'zod/mini'
import { fromFailure } from './errors.ts'

// The current methods of ERC-7715, as MetaMask's Smart Accounts Kit calls them. Each becomes one of
// the wallet's own, so the secure site checks and shows it like any other session.

type Ask = (request: RpcRequest) => Promise<unknown>

const types = {
  'native-token-allowance': 'native-token-transfer',
  'erc20-token-allowance': 'erc20-token-transfer',
} as const

// Strict, since a limit that was dropped unread would grant more than was asked for.
const requestSchema = z.strictObject({
  chainId: z.string(),
  from: z.optional(z.string()),
  to: z.string(),
  permission: z.object({
    type: z.enum(Object.keys(types) as (keyof typeof types)[]),
    data: z.strictObject({
      allowanceAmount: z.string(),
      tokenAddress: z.optional(z.string()),
      startTime: z.nullish(z.number()),
      // The card shows none of an app's own words.
      justification: z.nullish(z.string()),
    }),
  }),
  rules: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('expiry'), data: z.object({ timestamp: z.int() }) }),
      z.object({ type: z.literal('payee'), data: z.object({ addresses: z.tuple([z.string()]) }) }),
    ]),
  ),
})

function refuse(message: string): never {
  throw fromFailure({ code: 'INVALID_INPUT', message })
}

function toSession(given: unknown): { terms: object; permission: object } {
  const { data: request, error } = requestSchema.safeParse(given)
  if (!request) refuse(`${error.issues[0]?.path.join('.')}: this wallet does not support that`)
  const { chainId, from, to, permission, rules } = request
  const { allowanceAmount, tokenAddress, startTime } = permission.data
  const expiries = rules.flatMap(({ type, data }) => (type === 'expiry' ? data.timestamp : []))
  const payees = rules.flatMap(({ type, data }) => (type === 'payee' ? data.addresses : []))
  if (expiries.length !== 1 || payees.length > 1) refuse('rules: one expiry, and at most one payee')
  if ((startTime ?? 0) > Date.now() / 1000) refuse('startTime: a permission starts at once')
  return {
    terms: {
      chainId,
      address: from,
      expiry: expiries[0],
      signer: { type: 'account', data: { address: to } },
    },
    permission: {
      type: types[permission.type],
      data: {
        allowance: allowanceAmount,
        ...(tokenAddress !== undefined && { address: tokenAddress }),
        ...(payees.length > 0 && { to: payees[0] }),
      },
    },
  }
}

async function request(params: unknown, ask: Ask): Promise<object[]> {
  const asked: object[] = Array.isArray(params) ? params : []
  const parts = asked.map(toSession)
  if (new Set(parts.map(({ terms }) => JSON.stringify(terms))).size !== 1)
    refuse('Ask for permissions with one chain, account, recipient and expiry')
  const session = (await ask({
    method: 'wallet_grantPermissions',
    params: [{ ...parts[0]?.terms, permissions: parts.map(({ permission }) => permission) }],
  })) as SmartSession
  return asked.map((one, at) => ({
    ...one,
    from: session.address,
    context: session.contexts[at],
    delegationManager: session.delegationManager,
    // A grant sets the account up first.
    dependencies: [],
  }))
}

async function revoke(params: unknown, ask: Ask): Promise<object> {
  const { permissionContext } = Object([params].flat()[0])
  // A context's eighth word is its delegation's salt, which is the session's id.
  const salt = /^0x[\da-f]{448}([\da-f]{64})/.exec(`${permissionContext}`.toLowerCase())?.[1]
  if (!salt) refuse('permissionContext: not one that this wallet gave')
  await ask({ method: 'wallet_revokePermissions', params: [{ pci: `0x${salt}` }] })
  return {}
}

async function listSupported(_: unknown, ask: Ask): Promise<object> {
  const chainIds = Object.keys(Object(await ask({ method: 'wallet_getCapabilities', params: [] })))
  const offered = chainIds.length ? Object.keys(types) : []
  return Object.fromEntries(
    offered.map((type) => [type, { chainIds, ruleTypes: ['expiry', 'payee'] }]),
  )
}

export const executionPermissions = new Map<string, (params: unknown, ask: Ask) => Promise<object>>(
  [
    ['wallet_requestExecutionPermissions', request],
    ['wallet_revokeExecutionPermission', revoke],
    ['wallet_getSupportedExecutionPermissions', listSupported],
  ],
)
