import { type AdapterHost, LatchkeyError, type Network } from '@latchkey/core'
import { failOver, type NodeMemory } from '@latchkey/core/rpc/internal'

export interface Coin {
  txid: string
  vout: number
  value: bigint
  confirmed: boolean
}

export interface SeenTransaction {
  status: { confirmed: boolean }
  vin: { txid: string; vout: number }[]
  vout: { scriptpubkey: string; scriptpubkey_address?: string; value: number }[]
}

export interface Esplora {
  /** Satoshis, counting what is still in the mempool. */
  getBalance(address: string): Promise<bigint>
  getCoins(address: string): Promise<Coin[]>
  /** `undefined` when it is in neither a block nor the server's mempool. */
  getTransaction(txid: string): Promise<SeenTransaction | undefined>
  getTransactionHex(txid: string): Promise<string>
  /** The transaction that spends this output, if any does. */
  getSpender(txid: string, vout: number): Promise<string | undefined>
  /** Satoshis per virtual byte, to confirm within about six blocks. */
  getFeeRate(): Promise<number>
  broadcast(hex: string, txid: string): Promise<void>
}

interface Stats {
  funded_txo_sum: number
  spent_txo_sum: number
}

/** Gives the body, or `undefined` for a 404. */
type Get = (path: string, body?: string) => Promise<string | undefined>

/** Above this the estimate is more likely wrong than the market. */
export const maxFeeRate = 1_000

const memories = new WeakMap<AdapterHost, NodeMemory>()
const alreadyKnown = /already[- ](in|known)/i
const net = (stats: Stats): bigint => BigInt(stats.funded_txo_sum) - BigInt(stats.spent_txo_sum)

function found(text: string | undefined): string {
  if (text === undefined) throw new Error('HTTP status code: 404')
  return text
}

function getFrom(url: string, signal: AbortSignal): Get {
  return async (path, body) => {
    const init = { signal, ...(body && { method: 'POST', body }) }
    const response = await fetch(url.replace(/\/$/, '') + path, init)
    const text = await response.text()
    if (response.ok || (body && alreadyKnown.test(text))) return text
    if (response.status === 404) return undefined
    // A 400 is a verdict on the request, and final.
    if (response.status === 400) throw new LatchkeyError('RPC_ERROR', text.slice(0, 300))
    throw new Error(`HTTP status code: ${response.status}`)
  }
}

/** mempool.space is retiring Esplora's own route, and other servers have only that one. */
async function readFeeRate(get: Get): Promise<number> {
  let rate = await get('/v1/fees/precise')
    .then((text) => JSON.parse(found(text)).hourFee)
    .catch(() => undefined)
  if (!Number.isFinite(rate)) {
    // Integer keys come in rising order, so the last that is near enough is the cheapest.
    const rates = Object.entries(JSON.parse(found(await get('/fee-estimates'))))
    rate = (rates.findLast(([blocks]) => Number(blocks) <= 6) ?? rates[0])?.[1] ?? 1
  }
  if (!Number.isFinite(rate)) throw new Error('The fee rate is not a number')
  if (rate <= maxFeeRate) return Math.max(1, rate)
  const message = `Esplora asks for ${rate} sat/vB, over the limit of ${maxFeeRate}`
  throw new LatchkeyError('RPC_ERROR', message)
}

/** A network's id is the start of its first block's hash. */
async function identify(url: string, signal: AbortSignal): Promise<string> {
  const hash = found(await getFrom(url, signal)('/block-height/0')).trim()
  if (!/^[\da-f]{64}$/.test(hash)) throw new Error('The server did not say which chain it serves')
  return `bip122:${hash.slice(0, 32)}`
}

export function createEsplora(
  host: AdapterHost,
  { network, signal }: { network: Network; signal?: AbortSignal | undefined },
): Esplora {
  const memory = memories.get(host) ?? new Map()
  memories.set(host, memory)
  const urls = host.getRpcUrls(network)
  const networkId = network.caipNetworkId
  const call = <T>(read: (get: Get) => Promise<T>, broadcasts = false): Promise<T> =>
    failOver({
      urls,
      networkId,
      memory,
      signal,
      broadcasts,
      identify: /^bip122:[\da-f]{32}$/.test(networkId) ? identify : undefined,
      ask: (url, attempt) => read(getFrom(url, attempt)),
      unanswered: urls.length
        ? 'No Esplora server answered'
        : 'This network has no Esplora URL. Add one to `rpcUrls`.',
    })
  const ofAddress = (address: string): string => `/address/${encodeURIComponent(address)}`
  const ofTransaction = (txid: string): string => `/tx/${encodeURIComponent(txid)}`

  return {
    getBalance: (address) =>
      call(async (get) => {
        const { chain_stats, mempool_stats } = JSON.parse(found(await get(ofAddress(address))))
        return net(chain_stats) + net(mempool_stats)
      }),
    getCoins: (address) =>
      call(async (get) => {
        type Listed = Coin & { status: Pick<Coin, 'confirmed'> }
        const coins: Listed[] = JSON.parse(found(await get(`${ofAddress(address)}/utxo`)))
        return coins.map(({ txid, vout, value, status }) => ({
          txid,
          vout,
          value: BigInt(value),
          confirmed: status.confirmed,
        }))
      }),
    getTransaction: (txid) =>
      call(async (get) => {
        const text = await get(ofTransaction(txid))
        if (text === undefined) return undefined
        const { status, vin, vout }: SeenTransaction = JSON.parse(text)
        return { status: { confirmed: status.confirmed === true }, vin: [...vin], vout: [...vout] }
      }),
    getTransactionHex: (txid) =>
      call(async (get) => found(await get(`${ofTransaction(txid)}/hex`)).trim()),
    getSpender: (txid, vout) =>
      call(async (get) => {
        const text = await get(`${ofTransaction(txid)}/outspend/${vout}`)
        return JSON.parse(text ?? '{}').txid
      }),
    getFeeRate: () => call(readFeeRate),
    broadcast: (hex, txid) =>
      call(async (get) => {
        const answer = found(await get('/tx', hex))
        if (!answer.includes(txid) && !alreadyKnown.test(answer))
          throw new Error('The server did not name the transaction')
      }, true).catch((cause) => {
        // A server that did not answer may still have passed it on.
        if (cause.code !== 'RPC_UNAVAILABLE' || cause.unsent) throw cause
        const message = `No server answered, but it may have been sent. Look up ${txid} before sending again.`
        throw Object.assign(new LatchkeyError('BROADCAST_UNKNOWN', message, { cause }), { txid })
      }),
  }
}
