import type { Network } from '@latchkey/core'
import * as builtIn from '@latchkey/core/networks'
import { networkId, SiteError } from '@latchkey/frame/schema'
import {
  createRpcPool,
  httpUrl,
  type Limiter,
  type Logger,
  proxyRpc,
  type RpcCall,
  type RpcPool,
  rpcMethods,
} from '@latchkey/server'
import * as z from 'zod'

export interface NetworkInfo {
  id: string
  name: string
  symbol: string
  decimals: number
}

export interface Chain {
  network: NetworkInfo
  namespace: 'eip155' | 'solana'
  pool: RpcPool
}

const known = Object.values<unknown>(builtIn) as Partial<Network>[]

const entry = z.object({
  rpcUrls: z.array(httpUrl).min(1),
  name: z.string().optional(),
  symbol: z.string().optional(),
  decimals: z.int().min(0).max(36).optional(),
})

export const networksSetting = z
  .string()
  .default('{}')
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text)
    } catch {
      context.addIssue('must be JSON, such as {"eip155:1":{"rpcUrls":["https://…"]}}')
      return z.NEVER
    }
  })
  .pipe(z.record(z.string(), entry))
  .transform((entries, context) => {
    const complete: Record<string, NetworkInfo & { rpcUrls: string[] }> = {}
    for (const [id, given] of Object.entries(entries)) {
      const preset = known.find((network) => network.caipNetworkId === id)
      const { name = preset?.name, symbol = preset?.nativeCurrency?.symbol, rpcUrls } = given
      const decimals =
        given.decimals ?? preset?.nativeCurrency?.decimals ?? (id.startsWith('solana') ? 9 : 18)
      if (!networkId.safeParse(id).success)
        context.addIssue(`${id} is no eip155 or solana network id`)
      else if (!name || !symbol)
        context.addIssue(`${id} is not built in, so it needs a name and a symbol`)
      else complete[id] = { id, name, symbol, decimals, rpcUrls }
    }
    return complete
  })

export function createChains(
  networks: z.output<typeof networksSetting>,
  log?: Logger,
): Map<string, Chain> {
  return new Map(
    Object.values(networks).map(({ rpcUrls, ...network }) => [
      network.id,
      {
        network,
        namespace: network.id.startsWith('solana') ? 'solana' : 'eip155',
        pool: createRpcPool({ urls: rpcUrls, chainId: network.id, log }),
      },
    ]),
  )
}

export function requireChain(chains: ReadonlyMap<string, Chain>, id: string): Chain {
  const chain = chains.get(id)
  if (chain) return chain
  throw new SiteError('UNSUPPORTED_CHAIN', { message: `This wallet is not set up for ${id}` })
}

/** One allowlisted call to the operator's own nodes, charged to a user. */
export async function relay(
  { pool, namespace }: Chain,
  call: RpcCall,
  { limiter, userId }: { limiter: Limiter; userId: string },
): Promise<{ result: unknown }> {
  const reply = await proxyRpc(JSON.stringify({ ...call, id: 1 }), {
    pool,
    methods: rpcMethods[namespace],
    charge: (cost) =>
      limiter.takeLeased({ key: `rpc:${userId}`, limit: 1_200, windowMs: 60_000, cost }),
  })
  const { result, error } = JSON.parse(reply)
  if (!error) return { result }
  throw new SiteError('RPC_ERROR', {
    message: `${error.message}`,
    rpc: { code: Number(error.code) || -32603, data: error.data },
  })
}
