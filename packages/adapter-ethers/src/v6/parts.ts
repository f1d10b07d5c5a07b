import { getAddress } from 'ethers'
import type { LibraryParts } from '../library.ts'
import type { EthersClients } from './clients.ts'

export const parts: LibraryParts<EthersClients> = {
  toChecksum: getAddress,
  encoder: () => import('./encoder.ts'),
  clients: () => import('./clients.ts'),
}
