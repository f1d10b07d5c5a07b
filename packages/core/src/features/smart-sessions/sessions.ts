import { LatchkeyError } from '../../base/error.ts'
import { toQuantity } from '../../contracts/calls.ts'
import { gateway } from '../../data/api/gateway.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { requestExecutionPermissions } from './other-wallets.ts'
import type { ListedSession, Permission, SmartSession } from './types.ts'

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

/** What a session key may do, and until when. */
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

/** The account of a connected wallet that is not the embedded one. */
function otherWallet(client: Latchkey): string | undefined {
  const { address, connectorId } = client.getAccount('eip155')
  const connector = client.getState().connectors.find(({ id }) => id === connectorId)
  return connector?.type === 'AUTH' ? undefined : address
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
  const terms = {
    chainId: toQuantity(client.getNetwork('eip155').id),
    expiry: params.expiry,
    signer: { type: 'account', data: { address: params.signer } } as const,
    permissions: permissions as Permission[],
  }
  const address = otherWallet(client)
  if (address)
    return requestExecutionPermissions({ ...terms, address }, (method, list) =>
      ask(client, params, method, ...list),
    )
  const session = await ask<SmartSession>(client, params, 'wallet_grantPermissions', terms)
  tellGateway(client, `eip155:${Number(session.chainId)}:${session.address}`, session)
  return session
}

/** The smart account's sessions on the current network, newest first. It never prompts. */
export function listSessions(client: Latchkey, params: Cancellable = {}): Promise<ListedSession[]> {
  return ask(client, params, 'wallet_getGrantedPermissions')
}

/**
 * Resolves once the chain refuses the session. The user approves it, as it is a transaction. The
 * embedded wallet needs only the `pci`; for another wallet, pass the whole session.
 */
export async function revokeSession(
  client: Latchkey,
  params: Cancellable & { pci: string; contexts?: readonly string[] | undefined },
): Promise<void> {
  const { pci, contexts, signal } = params
  if (otherWallet(client)) {
    if (!contexts?.length)
      throw new LatchkeyError('INVALID_INPUT', 'This wallet revokes by the session’s `contexts`')
    const method = 'wallet_revokeExecutionPermission'
    for (const permissionContext of contexts)
      await client.request({ namespace: 'eip155', signal, method, params: { permissionContext } })
    return
  }
  const { account } = await ask<{ account: string }>(client, params, 'wallet_revokePermissions', {
    pci,
  })
  tellGateway(client, `${account}/revoke`, { pci })
}
