import { createRpcPool, HttpError, type RpcPool } from '@latchkey/server'
import { createBlockscoutSource } from '../sources/blockscout/index.ts'
import { createEsploraSource } from '../sources/esplora/index.ts'
import { createEvmRpcSource } from '../sources/evm-rpc/index.ts'
import { createSolanaSource } from '../sources/solana/index.ts'
import type { AccountSource, SourceContext } from '../sources/source.ts'
import type { ChainConfig, ListedToken } from './config.ts'
import { meterCalls } from './meter.ts'

export interface Chain extends ChainConfig {
  /** JSON-RPC to the chain's nodes. Not for bip122, whose URLs are Esplora's. */
  rpc: RpcPool
  /** The operator's tokens, by normalised address. */
  listed: ReadonlyMap<string, ListedToken>
  source: AccountSource
}

export interface Chains {
  all: readonly Chain[]
  find(id: string): Chain | undefined
  /** Throws a 400 that names the field. */
  require(id: string, field?: string): Chain
}

function chooseSource(context: SourceContext): AccountSource {
  const { namespace, blockscout } = context.chain
  if (namespace === 'solana') return createSolanaSource(context)
  if (namespace === 'bip122') return createEsploraSource(context)
  return blockscout ? createBlockscoutSource(context, blockscout) : createEvmRpcSource(context)
}

export function createChains(
  configs: readonly ChainConfig[],
  services: Omit<SourceContext, 'chain'>,
): Chains {
  const all = configs.map((config): Chain => {
    const chain = {
      ...config,
      rpc: createRpcPool({
        urls: config.rpcUrls,
        chainId: config.id,
        log: services.log,
        onSend: meterCalls,
        now: services.now,
        timeoutMs: services.settings.UPSTREAM_TIMEOUT_MS,
      }),
      listed: new Map(config.tokens.map((token) => [token.address, token])),
    }
    return { ...chain, source: chooseSource({ ...services, chain }) }
  })
  const byId = new Map(all.map((chain) => [chain.id, chain]))
  return {
    all,
    find: (id) => byId.get(id),
    require(id, field = 'chainId') {
      const chain = byId.get(id)
      if (chain) return chain
      const message = `${field}: this gateway does not serve ${id}`
      throw new HttpError(400, 'UNSUPPORTED_CHAIN', message, { field })
    },
  }
}
