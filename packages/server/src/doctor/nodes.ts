import { WrongChain } from '../rpc/node.ts'
import { createRpcPool } from '../rpc/pool.ts'
import { type Probe, Problem } from './report.ts'

/** One probe for each URL: it answers JSON-RPC, for the chain that it is configured for. */
export function probeNodes(options: {
  chainId: string
  urls: readonly string[]
  /** Where the URLs are set, such as `NETWORKS`. */
  setting: string
  /** `node` by default. A `bundler` is not asked for its latest block. */
  role?: 'node' | 'bundler'
  timeoutMs?: number | undefined
}): Probe[] {
  const { chainId, urls, setting, role = 'node', timeoutMs } = options
  const isEvm = chainId.startsWith('eip155:')
  return urls.map((url, index) => ({
    subject: `${chainId} ${role} ${index + 1} (${new URL(url).host})`,
    fix: `Check that URL in ${setting}, its key and its quota, and that this machine can reach it.`,
    async run() {
      const pool = createRpcPool({ urls: [url], chainId, timeoutMs })
      const method = role === 'bundler' ? 'eth_chainId' : isEvm ? 'eth_blockNumber' : 'getSlot'
      const height = await pool.request({ method, params: [] }).catch((error: Error) => {
        if (!(error.cause instanceof WrongChain)) throw error
        throw new Problem(error.cause.message, `Give ${setting} a ${role} of ${chainId}.`)
      })
      return role === 'bundler' ? 'serves that chain' : `at block ${Number(height)}`
    },
  }))
}
