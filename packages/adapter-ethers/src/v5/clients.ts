import type { Eip1193Provider } from '@latchkey/core'
import { providers } from '#ethers5'

/** ethers' provider and signer for the connected wallet. */
export interface EthersClients {
  provider: providers.Web3Provider
  signer: providers.JsonRpcSigner
}

export function createClients(
  wallet: Eip1193Provider,
  address: string,
  chainId: number,
): EthersClients {
  const provider = new providers.Web3Provider(wallet, chainId)
  return { provider, signer: provider.getSigner(address) }
}
