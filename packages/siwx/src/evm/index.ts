import { type CaipNetworkId, LatchkeyError } from '@latchkey/core'
import { callNodes, isRevert, type NodeMemory } from '@latchkey/core/rpc/internal'
import {
  encodeDeployData,
  type Hex,
  hashMessage,
  recoverAddress,
  universalSignatureValidatorAbi,
  universalSignatureValidatorByteCode,
  zeroAddress,
} from 'viem'
import type { SiwxVerifier } from '../verify.ts'

interface JsonRpcRequest {
  method: string
  params: unknown[]
}

/** How `evmVerifier` reaches a node, which it needs for a contract wallet's signature. */
export interface EvmVerifierOptions {
  /** Nodes by CAIP-2 id, best first, in place of the network's own. */
  rpcUrls?: Readonly<Partial<Record<CaipNetworkId, readonly string[]>>> | undefined
  /** Your own way to a node. It gives the result, or throws the node's `{ code, message }`. */
  request?: ((request: JsonRpcRequest & { chainId: CaipNetworkId }) => Promise<unknown>) | undefined
  /** Milliseconds to wait for each node; 10 000 by default. */
  timeout?: number | undefined
}

/**
 * Verifies plain accounts offline, and smart accounts, deployed (ERC-1271) or not (ERC-6492), with
 * one `eth_call` on the message's chain. When no node answers it throws `RPC_UNAVAILABLE`.
 */
export function evmVerifier(options: EvmVerifierOptions = {}): SiwxVerifier {
  const memory: NodeMemory = new Map()
  return {
    namespace: 'eip155',
    async verify({ address, message, signature: text, chainId, rpcUrls }): Promise<boolean> {
      if (!/^0x(?:[\da-fA-F]{2})*$/.test(text) || address === zeroAddress) return false
      const signature = text as Hex
      const hash = hashMessage(message)
      const signer = await recoverAddress({ hash, signature }).catch(() => undefined)
      if (signer?.toLowerCase() === address.toLowerCase()) return true

      // viem's `verifyMessage` gives `false` for an outage too, so the call is made here.
      const data = encodeDeployData({
        abi: universalSignatureValidatorAbi,
        bytecode: universalSignatureValidatorByteCode,
        args: [address as Hex, hash, signature],
      })
      const call = { method: 'eth_call', params: [{ data }, 'latest'] }
      const urls = options.rpcUrls?.[chainId] ?? rpcUrls
      try {
        const result = await (options.request?.({ ...call, chainId }) ??
          callNodes({ urls, networkId: chainId, memory, timeout: options.timeout }, call))
        return /^0x0*1$/.test(`${result}`)
      } catch (cause) {
        if (isRevert(cause)) return false
        throw new LatchkeyError(
          'RPC_UNAVAILABLE',
          `No node of ${chainId} answered, so the signature could not be checked`,
          { cause },
        )
      }
    },
  }
}
