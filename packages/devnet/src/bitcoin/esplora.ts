import { hex } from '@scure/base'
import { Address, type NETWORK, OutScript } from '@scure/btc-signer'
import type { Reply } from '../scripted/loopback.ts'
import type { Entry, Ledger, Output } from './ledger.ts'

type Format = typeof NETWORK

const json = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value) })
const text = (body: string, status = 200): Reply => ({ type: 'text/plain', body, status })
const total = (outputs: (Output | undefined)[]): number =>
  outputs.reduce((sum, output) => sum + (output?.value ?? 0), 0)

export function toScript(address: string, format: Format): Uint8Array {
  try {
    return OutScript.encode(Address(format).decode(address))
  } catch {
    throw new Error('Invalid Bitcoin address')
  }
}

function describeOutput({ script, value }: Output, format: Format): object {
  try {
    const address = Address(format).encode(OutScript.decode(hex.decode(script)))
    return { scriptpubkey: script, scriptpubkey_address: address, value }
  } catch {
    return { scriptpubkey: script, value }
  }
}

function describe({ txid, inputs, outputs, status, weight }: Entry, format: Format): object {
  return {
    txid,
    status,
    weight,
    fee: Math.max(0, total(inputs.map(({ prevout }) => prevout)) - total(outputs)),
    vin: inputs.map(({ prevout, ...input }) => ({
      ...input,
      is_coinbase: !prevout,
      prevout: prevout ? describeOutput(prevout, format) : null,
    })),
    vout: outputs.map((output) => describeOutput(output, format)),
  }
}

function readAddress(ledger: Ledger, format: Format, address: string, rest: string): Reply {
  const script = hex.encode(toScript(address, format))
  const own = (output: Output | undefined): boolean => output?.script === script
  const spends = ({ inputs }: Entry): Entry['inputs'] =>
    inputs.filter(({ prevout }) => own(prevout))
  const related = [...ledger.entries.values()]
    .filter((entry) => entry.outputs.some(own) || spends(entry).length)
    .reverse()
  const confirmed = related.filter(({ status }) => status.confirmed)
  const waiting = related.filter(({ status }) => !status.confirmed)

  function stats(entries: Entry[]): object {
    const funded = entries.flatMap(({ outputs }) => outputs.filter(own))
    const spent = entries.flatMap(spends).map(({ prevout }) => prevout)
    return {
      funded_txo_count: funded.length,
      funded_txo_sum: total(funded),
      spent_txo_count: spent.length,
      spent_txo_sum: total(spent),
      tx_count: entries.length,
    }
  }

  if (!rest) return json({ address, chain_stats: stats(confirmed), mempool_stats: stats(waiting) })
  if (rest === 'utxo') {
    const spent = new Set(related.flatMap(spends).map(({ txid, vout }) => `${txid}:${vout}`))
    return json(
      related.flatMap(({ txid, outputs, status }) =>
        outputs.flatMap((output, vout) =>
          own(output) && !spent.has(`${txid}:${vout}`)
            ? { txid, vout, value: output.value, status }
            : [],
        ),
      ),
    )
  }
  const [match, chainOnly, last] = /^txs(\/chain(?:\/(\w+))?)?$/.exec(rest) ?? []
  if (!match) return text('Not found', 404)
  const start = confirmed.findIndex(({ txid }) => txid === last) + 1
  const page = [...(chainOnly ? [] : waiting.slice(0, 50)), ...confirmed.slice(start, start + 25)]
  return json(page.map((entry) => describe(entry, format)))
}

function findSpender(ledger: Ledger, source: string, vout: number): object {
  for (const { txid, inputs, status } of ledger.entries.values()) {
    const vin = inputs.findIndex((input) => input.txid === source && input.vout === vout)
    if (vin >= 0) return { spent: true, txid, vin, status }
  }
  return { spent: false }
}

/** The routes of Esplora that wallets and dapps use. Errors are plain text, as there. */
export async function answerEsplora(
  {
    ledger,
    format,
    id: network,
    broadcast,
  }: { ledger: Ledger; format: Format; id: string; broadcast(raw: string): Promise<string> },
  { method, path, body }: { method: string; path: string; body: string },
): Promise<Reply> {
  const [, kind, id = '', ...parts] = path.split('/')
  const rest = parts.join('/')
  try {
    if (method === 'POST' && path === '/tx') return text(await broadcast(body.trim()))
    if (kind === 'address') return readAddress(ledger, format, id, rest)
  } catch (error) {
    return text((error as Error).message, 400)
  }
  // A network's id is the first half of its genesis hash.
  if (path === '/block-height/0') return text(network.padEnd(64, '0'))
  if (path === '/blocks/tip/height') return text(`${ledger.height()}`)
  if (path === '/fee-estimates') return json({ 1: 5.5, 3: 3.2, 6: 2.1, 144: 1 })
  const entry = kind === 'tx' && ledger.entries.get(id)
  if (!entry) return text(kind === 'tx' ? 'Transaction not found' : 'Not found', 404)
  if (parts[0] === 'outspend') return json(findSpender(ledger, id, Number(parts[1])))
  if (rest === 'hex') return text(entry.hex)
  return json(rest === 'status' ? entry.status : describe(entry, format))
}
