import { LatchkeyError } from '../base/error.ts'
import type { NetworkInput } from '../contracts/network.ts'
import type { Eip1193Provider } from '../contracts/providers.ts'
import { isUnknownChain, toEvmError } from './errors.ts'
import { toChainId } from './provider.ts'
import { waitForProvider } from './wait-for.ts'

/** Some wallets answer the switch before they have made it. */
const confirmationWait = 3_000

/** Switches, adding the chain if need be, and resolves only once `eth_chainId` agrees. */
export async function switchEvmChain(
  provider: Eip1193Provider,
  { network, signal }: { network: NetworkInput; signal?: AbortSignal | undefined },
): Promise<void> {
  const chainId = `0x${Number(network.id).toString(16)}`
  const arrived = async (): Promise<boolean> =>
    toChainId(await provider.request({ method: 'eth_chainId' })) === Number(network.id)
  const ask = (): Promise<unknown> =>
    provider.request({ method: 'wallet_switchEthereumChain', params: [{ chainId }] })

  try {
    await ask().catch(async (error) => {
      if (!isUnknownChain(error) || signal?.aborted) throw error
      const explorer = network.blockExplorers?.default.url
      const chain = {
        chainId,
        chainName: network.name,
        nativeCurrency: network.nativeCurrency,
        // The public URLs: the app's own `rpcUrls` may hold keys, and a wallet keeps these for good.
        rpcUrls: [...network.rpcUrls.default.http],
        ...(explorer && { blockExplorerUrls: [explorer] }),
      }
      await provider.request({ method: 'wallet_addEthereumChain', params: [chain] })
      if (!(await arrived()) && !signal?.aborted) await ask()
    })
    await waitForProvider(provider, 'chainChanged', arrived, { signal, timeout: confirmationWait })
  } catch (cause) {
    const error = toEvmError(cause)
    if (['USER_REJECTED', 'REQUEST_PENDING', 'ABORTED'].includes(error.code)) throw error
    throw new LatchkeyError('SWITCH_FAILED', `The wallet did not switch to ${network.name}`, {
      cause,
    })
  }
}
