import type { ChainAdapter, Latchkey } from '@latchkey/core'
import { createAdapter } from '../adapter.ts'
import { getClients } from '../get-clients.ts'
import type { Library } from '../library.ts'
import type { EthersClients } from './clients.ts'

export type { EthersClients }

const library: Library<EthersClients> = {
  type: 'ethers5',
  load: async () => (await import('./parts.ts')).parts,
}

/** Connects EVM wallets for an app that uses ethers 5. */
export function ethersAdapter(): ChainAdapter<'eip155'> {
  return createAdapter(library)
}

/** The provider and signer of the connected account, on its current network. */
export function getEthers(client: Latchkey): Promise<EthersClients> {
  return getClients(client, library)
}
