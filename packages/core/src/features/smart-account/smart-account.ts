import type { Latchkey } from '../../kernel/latchkey.ts'

/** The smart account of an embedded wallet. */
export interface SmartAccount {
  readonly address: string
  /** The plain account that controls it. Under EIP-7702 the two are one address. */
  readonly owner: string
  /** Names the contracts, and so fixes the address. */
  readonly version: string
  /** CAIP-2 ids of the networks on which it can spend. */
  readonly networkIds: readonly string[]
  /** On the current network. `undefined` when no node answered. */
  readonly deployed?: boolean | undefined
  /** It is in use on the current network, and the app would pay its next fee there. */
  readonly sponsored?: boolean | undefined
  /** `moveEverything` works on the current network. `undefined` when no node answered. */
  readonly movable?: boolean | undefined
  /** The project lets nobody switch away from this type. */
  readonly fixedType?: 'eoa' | 'smartAccount' | undefined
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
