import type { Latchkey } from '../../kernel/latchkey.ts'

export interface SmartAccount {
  readonly address: string
  /** The plain account that controls it. */
  readonly owner: string
  /** Names the contracts, and so fixes the address. */
  readonly version: string
  /** CAIP-2 ids of the networks on which it can spend. */
  readonly networkIds: readonly string[]
  /** On the current network. `undefined` when no node answered. */
  readonly deployed?: boolean | undefined
}

/** The embedded wallet's smart account, in use or not. `undefined` where its site offers none. */
export async function getSmartAccount(
  client: Latchkey,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<SmartAccount | undefined> {
  const method = 'wallet_getSmartAccount'
  const account = await client.request({ namespace: 'eip155', signal, method, params: [] })
  return (account as SmartAccount | null) ?? undefined
}
