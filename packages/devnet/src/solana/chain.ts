import { sha256 } from '@noble/hashes/sha2.js'
import { getBase58Decoder } from '@solana/kit'
import { serveOnLoopback } from '../scripted/loopback.ts'
import { solanaKey } from '../solana-wallet/keys.ts'
import { accountMethods, inContext, type Methods } from './account-methods.ts'
import { createFaucet, type Faucet } from './faucet.ts'
import { answer } from './json-rpc.ts'
import { createLedger } from './ledger.ts'
import { serveSubscriptions } from './subscriptions.ts'
import { transactionMethods } from './transaction-methods.ts'

/** A local Solana chain, as `networks` takes it. */
export interface SolanaNetwork {
  id: string
  name: string
  chainNamespace: 'solana'
  caipNetworkId: `solana:${string}`
  nativeCurrency: { name: string; symbol: string; decimals: number }
  rpcUrls: { default: { http: [string] } }
  testnet: true
}

/** A running local Solana chain. */
export interface SolanaChain extends Faucet {
  url: string
  /** On the same port. Pass it to web3.js as `wsEndpoint`, which would otherwise try the next port. */
  wsUrl: string
  /** Fits `createLatchkey`. */
  network: SolanaNetwork
  rpc<T = unknown>(method: string, params?: unknown[]): Promise<T>
  /** Adds empty blocks. A blockhash expires after 150. */
  advance(blocks: number): void
  /** What `getRecentPrioritizationFees` reports: micro-lamports a compute unit, one for each slot. */
  setRecentFees(prices: readonly number[]): void
  stop(): Promise<void>
}

/** How to start a local Solana chain. */
export interface SolanaChainOptions {
  /** A free port by default. */
  port?: number
  name?: string
  /** Lets the chain stand in for a public one. Its first 32 characters are the network's id. */
  genesisHash?: string
}

const slotsInEpoch = 432_000n

/** Starts the Solana runtime behind JSON-RPC on loopback. A transaction is final as soon as it lands. */
export async function startSolana(options: SolanaChainOptions = {}): Promise<SolanaChain> {
  const { port = 0, name = 'Local Solana' } = options
  const { genesisHash = getBase58Decoder().decode(sha256(Buffer.from(name))) } = options
  const ledger = createLedger()
  const faucet = await createFaucet(ledger)
  for (let index = 0; index < 10; index++)
    await faucet.airdrop(solanaKey(index).address, 100_000_000_000n)

  let recentFees: readonly number[] = [0]
  const methods: Methods = {
    ...accountMethods(ledger),
    ...transactionMethods(ledger),
    requestAirdrop: (address: string, amount: number) => faucet.airdrop(address, BigInt(amount)),
    getHealth: () => 'ok',
    getVersion: () => ({ 'solana-core': '3.0.0', 'feature-set': 0 }),
    getGenesisHash: () => genesisHash,
    getSlot: ledger.slot,
    getBlockHeight: ledger.slot,
    getLatestBlockhash: () => inContext(ledger, ledger.latestBlockhash()),
    isBlockhashValid: (blockhash: string) => inContext(ledger, ledger.isBlockhashValid(blockhash)),
    getRecentPrioritizationFees: () =>
      recentFees.map((prioritizationFee, age) => ({
        slot: ledger.slot() - BigInt(age),
        prioritizationFee,
      })),
    getEpochInfo: () => ({
      absoluteSlot: ledger.slot(),
      blockHeight: ledger.slot(),
      epoch: ledger.slot() / slotsInEpoch,
      slotIndex: ledger.slot() % slotsInEpoch,
      slotsInEpoch,
      transactionCount: ledger.history.size,
    }),
  }
  const { url, server, stop } = await serveOnLoopback(port, async ({ body }) => ({
    type: 'application/json',
    body: await answer(methods, body),
  }))
  const stopSubscriptions = serveSubscriptions(server, ledger)
  const id = genesisHash.slice(0, 32)

  return {
    ...faucet,
    url,
    wsUrl: url.replace('http', 'ws'),
    network: {
      id,
      name,
      chainNamespace: 'solana',
      caipNetworkId: `solana:${id}`,
      nativeCurrency: { name: 'Solana', symbol: 'SOL', decimals: 9 },
      rpcUrls: { default: { http: [url] } },
      testnet: true,
    },
    async rpc<T>(method: string, params: unknown[] = []): Promise<T> {
      const { result, error } = JSON.parse(
        await answer(methods, JSON.stringify({ method, params })),
      )
      if (error) throw new Error(`${method} failed: ${error.message}`, { cause: error })
      return result
    },
    advance: ledger.advance,
    setRecentFees(prices) {
      recentFees = prices
    },
    stop() {
      stopSubscriptions()
      return stop()
    },
  }
}
