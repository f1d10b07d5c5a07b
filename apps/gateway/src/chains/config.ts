import { dirname, resolve } from 'node:path'
import { ConfigError, type Environment, httpUrl, readTextFile } from '@latchkey/server'
import * as z from 'zod'
import { onrampSchema } from '../onramp/config.ts'
import { baseUrl, type Settings } from '../settings.ts'
import { swapSchema } from '../swap/config.ts'
import { type Namespace, normaliseAddress } from './address.ts'

const currency = z.object({
  name: z.string(),
  symbol: z.string(),
  decimals: z.int().min(0).max(255),
  logoURI: z.string().optional(),
})
const token = currency.extend({ address: z.string() })
const tokenList = z.object({ tokens: z.array(token.extend({ chainId: z.number().optional() })) })

const nodeUrl = httpUrl.refine(
  (url) => !/^https?:\/\/[^/]*@/.test(url),
  'must not hold a user name or password',
)

const chainSchema = z.strictObject({
  id: z
    .string()
    .regex(
      /^(eip155:[1-9]\d{0,14}|(solana|bip122):\w{1,64})$/,
      'must be a CAIP-2 id on eip155, solana or bip122, such as eip155:1',
    ),
  name: z.string().optional(),
  nativeCurrency: currency,
  /** JSON-RPC nodes; on bip122, Esplora base URLs. */
  rpcUrls: z.array(nodeUrl).min(1),
  tokens: z.array(token).default([]),
  /** Files in the Token Lists format. */
  tokenLists: z.array(z.string()).default([]),
  lookbackBlocks: z.int().positive().max(1_000_000).default(10_000),
  maxLogRange: z.int().positive().default(10_000),
  blockscout: z.strictObject({ url: baseUrl, apiKey: z.string().optional() }).optional(),
  defillama: z
    .strictObject({ chain: z.string().optional(), native: z.string().optional() })
    .optional(),
  swap: swapSchema.optional(),
  onramp: onrampSchema.optional(),
  /** Makes this the chain that names are read from. */
  ens: z
    .strictObject({
      universalResolver: z
        .string()
        .regex(/^0x[\da-f]{40}$/i, 'must be an address')
        .default('0xeeeeeeee14d718c2b47d9923deab1335e144eeee'),
    })
    .optional(),
})

type FileChain = z.input<typeof chainSchema>
export type ListedToken = z.output<typeof token>
export type ChainConfig = z.output<typeof chainSchema> & { namespace: Namespace }

/** In code, a chain may also be spread from a Latchkey or devnet network. */
export interface ChainInput extends Omit<FileChain, 'id' | 'rpcUrls'> {
  id: string | number
  chainNamespace?: string | undefined
  rpcUrls: readonly string[] | { default: { http: readonly string[] } }
}

function fromInput({ id, chainNamespace = 'eip155', rpcUrls, ...rest }: ChainInput): unknown {
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([key]) => key in chainSchema.shape)),
    id: `${id}`.includes(':') ? id : `${chainNamespace}:${id}`,
    rpcUrls: 'default' in rpcUrls ? rpcUrls.default.http : rpcUrls,
  }
}

function check<Output>(schema: z.ZodType<Output>, value: unknown, source: string): Output {
  const result = schema.safeParse(value)
  if (!result.success) throw new ConfigError(`${source}:\n${z.prettifyError(result.error)}`)
  return result.data
}

export function readJsonFile(
  path: string,
  revive?: (key: string, value: unknown) => unknown,
): unknown {
  const text = readTextFile(path)
  try {
    return JSON.parse(text, revive)
  } catch (error) {
    throw new ConfigError(`${path}: ${(error as Error).message}`)
  }
}

function readChainsFile(path: string, env: Environment): unknown {
  return readJsonFile(path, (_key, value) =>
    typeof value === 'string'
      ? value.replace(/\$\{(\w+)\}/g, (_match, name) => {
          if (!env[name]) throw new Error(`the variable ${name} is not set`)
          return env[name]
        })
      : value,
  )
}

function complete(chain: z.output<typeof chainSchema>, folder: string): ChainConfig {
  const [namespace, reference] = chain.id.split(':') as [Namespace, string]
  const listed = chain.tokenLists
    .map((file) => resolve(folder, file))
    .flatMap((path) => check(tokenList, readJsonFile(path), path).tokens)
    .filter(({ chainId, address }) =>
      namespace === 'eip155' ? `${chainId}` === reference : normaliseAddress(namespace, address),
    )
  const tokens = [...listed, ...chain.tokens].map((entry) => {
    const address = normaliseAddress(namespace, entry.address)
    if (!address) throw new ConfigError(`${chain.id}: the token ${entry.symbol} has a bad address`)
    return { ...entry, address }
  })
  if (namespace !== 'eip155' && (chain.ens || chain.blockscout))
    throw new ConfigError(`${chain.id}: ens and blockscout are for eip155 chains`)
  if (chain.lookbackBlocks > 100 * chain.maxLogRange)
    throw new ConfigError(`${chain.id}: lookbackBlocks may be at most 100 times maxLogRange`)
  return { ...chain, namespace, tokens }
}

export function readChains(
  inputs: readonly ChainInput[] | undefined,
  { CHAINS_FILE }: Settings,
  env: Environment,
): ChainConfig[] {
  const file = inputs ? undefined : CHAINS_FILE
  const { chains } = check(
    z.object({ chains: z.array(chainSchema) }),
    file ? readChainsFile(file, env) : { chains: inputs?.map(fromInput) ?? [] },
    file ?? 'chains',
  )
  const repeated = chains.find(({ id }, index) => chains.findIndex((at) => at.id === id) !== index)
  if (repeated) throw new ConfigError(`${repeated.id} is listed twice`)
  if (chains.filter((chain) => chain.ens).length > 1)
    throw new ConfigError('Only one chain may have "ens"')
  return chains.map((chain) => complete(chain, dirname(file ?? '.')))
}
