import { LatchkeyError } from '../../base/error.ts'
import { toQuantity } from '../../contracts/calls.ts'
import { gateway } from '../../data/api/gateway.ts'
import { contextOf } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { ListedSession, SmartSession } from './types.ts'

/** Allowances are in base units, and are totals for the whole session. */
export type PermissionInput =
  | { type: 'native-token-transfer'; allowance: bigint; to?: string | undefined }
  | { type: 'erc20-token-transfer'; address: string; allowance: bigint; to?: string | undefined }
  | {
      type: 'contract-call'
      address: string
      /** Signatures, such as `play(uint256)`. */
      functions: readonly string[]
      /** How much of the network's currency the calls may carry. Default: none. */
      allowance?: bigint | undefined
    }

interface Cancellable {
  signal?: AbortSignal | undefined
}

export interface GrantParams extends Cancellable {
  /** The address of the key that may act. */
  signer: string
  /** Unix seconds, within a year. */
  expiry: number
  permissions: readonly PermissionInput[]
}

function ask<T>(
  client: Latchkey,
  { signal }: Cancellable,
  method: string,
  ...params: object[]
): Promise<T> {
  return client.request({ namespace: 'eip155', signal, method, params }) as Promise<T>
}

/** The gateway's copy is for the app's server. The wallet and the chain do without it. */
function tellGateway(client: Latchkey, path: string, body: object): void {
  if (!gateway(client).configured) return
  gateway(client)
    .post(`/v1/sessions/${path}`, { body })
    .catch(({ code }) =>
      contextOf(client).logger.log('warn', `A session was not recorded: ${code}`),
    )
}

/**
 * Asks the user to let a key act for their smart account, within limits that the chain enforces.
 *
 * @example
 * const session = await grantPermissions(latchkey, {
 *   signer: key.address,
 *   expiry: Math.floor(Date.now() / 1000) + 3600,
 *   permissions: [{ type: 'erc20-token-transfer', address: usdc, allowance: 5_000_000n }],
 * })
 */
export async function grantPermissions(
  client: Latchkey,
  params: GrantParams,
): Promise<SmartSession> {
  const permissions = params.permissions.map(({ type, allowance, ...data }) => {
    if (allowance === undefined) return { type, data }
    if (typeof allowance !== 'bigint' || allowance < 0n)
      throw new LatchkeyError(
        'INVALID_AMOUNT',
        '`allowance` is a bigint in base units, zero or more',
      )
    return { type, data: { ...data, allowance: toQuantity(allowance) } }
  })
  const session = await ask<SmartSession>(client, params, 'wallet_grantPermissions', {
    chainId: toQuantity(client.getNetwork('eip155').id),
    expiry: params.expiry,
    signer: { type: 'account', data: { address: params.signer } },
    permissions,
  })
  tellGateway(client, `eip155:${Number(session.chainId)}:${session.address}`, session)
  return session
}

/** The smart account's sessions on the current network, newest first. It never prompts. */
export function listSessions(client: Latchkey, params: Cancellable = {}): Promise<ListedSession[]> {
  return ask(client, params, 'wallet_getGrantedPermissions')
}

/** Resolves once the chain refuses the session. The user approves it, as it is a transaction. */
export async function revokeSession(
  client: Latchkey,
  params: Cancellable & { pci: string },
): Promise<void> {
  const { pci } = params
  const { account } = await ask<{ account: string }>(client, params, 'wallet_revokePermissions', {
    pci,
  })
  tellGateway(client, `${account}/revoke`, { pci })
}
