import type { Eip1193Provider } from '@latchkey/core'
import { BrowserProvider, JsonRpcSigner } from 'ethers'

/** ethers' provider and signer for the connected wallet. */
export interface EthersClients {
  provider: BrowserProvider
  signer: JsonRpcSigner
}

export function createClients(
  wallet: Eip1193Provider,
  address: string,
  chainId: number,
): EthersClients {
  const provider = new BrowserProvider(wallet, chainId)
  return { provider, signer: new JsonRpcSigner(provider, address) }
}
