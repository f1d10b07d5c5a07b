// `#ethers5` is the app's own `ethers`. The alias lets this repository install both versions.
import { utils } from '#ethers5'
import type { LibraryParts } from '../library.ts'
import type { EthersClients } from './clients.ts'

export const parts: LibraryParts<EthersClients> = {
  toChecksum: utils.getAddress,
  encoder: () => import('./encoder.ts'),
  clients: () => import('./clients.ts'),
}
