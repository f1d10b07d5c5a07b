import { type BitcoinNetworkName, bitcoinNetworks } from '../bitcoin-wallet/networks.ts'
import { serveOnLoopback } from '../scripted/loopback.ts'
import { answerEsplora, toScript } from './esplora.ts'
import { createLedger } from './ledger.ts'
import { startRegtestNode } from './node.ts'

/** A local Bitcoin chain, as `networks` takes it. */
export interface BitcoinNetwork {
  id: string
  name: string
  chainNamespace: 'bip122'
  caipNetworkId: `bip122:${string}`
  nativeCurrency: { name: string; symbol: string; decimals: number }
  rpcUrls: { default: { http: [string] } }
  testnet: true
}

/** A running regtest node, behind an Esplora API. */
export interface BitcoinChain {
  /** The Esplora base URL. */
  url: string
  /** Fits `createLatchkey`. */
  network: BitcoinNetwork
  /** Pays satoshis to an address and mines the payment. Gives the txid. */
  fund(address: string, satoshis: bigint): Promise<string>
  mine(blocks?: number): Promise<void>
  /** Calls the node itself. Send and mine through the other methods, or Esplora will not know. */
  rpc<T = unknown>(method: string, params?: unknown[]): Promise<T>
  stop(): Promise<void>
}

/** How to start a local Bitcoin chain. */
export interface BitcoinChainOptions {
  /** Esplora's port; a free one by default. */
  port?: number
  name?: string
  /** Takes another network's id and address format, for wallets that have no regtest. */
  poseAs?: BitcoinNetworkName
  /** Whether each broadcast is mined at once. Default: true. */
  autoMine?: boolean
}

/** Starts a regtest node, with an Esplora-shaped API in front, on loopback. */
export async function startBitcoin(options: BitcoinChainOptions = {}): Promise<BitcoinChain> {
  const { port = 0, name = 'Local Bitcoin', poseAs = 'regtest', autoMine = true } = options
  const { id, format } = bitcoinNetworks[poseAs]
  const node = await startRegtestNode()
  try {
    const ledger = await createLedger(node)
    const mined = async (txid: string): Promise<string> => ledger.mine(1).then(() => txid)
    const broadcast = (raw: string): Promise<string> =>
      ledger.broadcast(raw).then((txid) => (autoMine ? mined(txid) : txid))
    const { url, stop } = await serveOnLoopback(port, (request) =>
      answerEsplora({ ledger, format, id, broadcast }, request),
    )
    return {
      url,
      network: {
        id,
        name,
        chainNamespace: 'bip122',
        caipNetworkId: `bip122:${id}`,
        nativeCurrency: { name: 'Bitcoin', symbol: 'BTC', decimals: 8 },
        rpcUrls: { default: { http: [url] } },
        testnet: true,
      },
      fund: async (address, satoshis) =>
        mined(await ledger.pay(toScript(address, format), satoshis)),
      mine: (blocks = 1) => ledger.mine(blocks),
      rpc: node.rpc,
      stop: () => stop().then(node.stop),
    }
  } catch (error) {
    await node.stop()
    throw error
  }
}
