import type { Checkpoint } from '../../contracts/ledger.ts'
import type { ContractCall, EvmTransactionRequest } from '../../contracts/transactions.ts'
import { keccakText, selector, toQuantity } from './abi.ts'
import { findByNonce } from './check-transaction.ts'
import { carries, findOperation } from './find-operation.ts'
import { ifRefused, lagTime, type Node } from './node.ts'

interface AbiItem {
  type: string
  name?: string
  inputs?: AbiItem[]
  components?: AbiItem[]
}

/** Of the account's new transactions, in one look. */
const limit = 8

const listTypes = (items: AbiItem[] = []): string =>
  `(${items.map(({ type, components }) => type.replace('tuple', listTypes(components)))})`

/** An adapter's library encodes a call's arguments, so here it is known by its function alone. */
function describe(sought: EvmTransactionRequest | ContractCall): Checkpoint {
  const value = `${sought.value ?? 0}`
  if (!('abi' in sought)) {
    const { to = '', data = '0x' } = sought
    const lower = data.toLowerCase()
    const start = lower.slice(2, 10)
    return { to, value, start, length: `${data.length}`, data: keccakText(lower) }
  }
  const selectors = (sought.abi as AbiItem[])
    .filter(({ type, name }) => type === 'function' && name === sought.functionName)
    .map(({ name, inputs }) => selector(`${name}${listTypes(inputs)}`))
  return { to: sought.address, value, selectors: `${selectors}` }
}

function matches(
  wanted: Checkpoint,
  { to, value, input }: { to: string | null; value: string; input: string },
): boolean {
  const data = input.toLowerCase()
  // Under EIP-7702, a wallet sends a batch as a call to the account itself.
  if (to?.toLowerCase() === wanted.from && carries(data, wanted)) return true
  return (
    (to ?? '').toLowerCase() === wanted.to?.toLowerCase() &&
    `${BigInt(value)}` === wanted.value &&
    // Some wallets add a tag of their own to the end of the data.
    (wanted.selectors?.split(',').includes(data.slice(0, 10)) ??
      keccakText(data.slice(0, Number(wanted.length))) === wanted.data)
  )
}

async function readPosition(node: Node, from: string): Promise<{ block: bigint; nonce: number }> {
  const block = BigInt(await node.ask('eth_blockNumber'))
  return {
    block,
    nonce: Number(await node.ask('eth_getTransactionCount', from, toQuantity(block))),
  }
}

export async function bookmark(
  node: Node,
  { address, sought }: { address: string; sought: EvmTransactionRequest | ContractCall },
): Promise<Checkpoint> {
  const from = address.toLowerCase()
  const { block, nonce } = await readPosition(node, from)
  return {
    ...describe(sought),
    from,
    block: `${block}`,
    nonce: `${nonce}`,
    logsFrom: `${block + 1n}`,
  }
}

/** By the account's nonce, and among its operations if it is a smart account. */
export async function findSent(
  node: Node,
  { missingSince = `${Date.now()}`, ...mark }: Checkpoint,
): Promise<{ hash?: string | undefined; bookmark: Checkpoint }> {
  const now = await readPosition(node, mark.from as string)
  if (now.nonce < Number(mark.nonce)) return { bookmark: mark }
  const end = Math.min(now.nonce, Number(mark.nonce) + limit)
  // A late node lacks the transaction for a while. One that is pruned, or a nonce that an EIP-7702
  // authorisation used, never shows one.
  const waits = Date.now() - Number(missingSince) <= lagTime
  let nonce = Number(mark.nonce)
  for (; nonce < end; nonce++) {
    const found = await findByNonce(node, { ...mark, nonce: `${nonce}` }, now.block).catch(
      ifRefused,
    )
    if (!found && waits) break
    if (found && matches(mark, found))
      return { hash: found.hash, bookmark: { ...mark, nonce: `${nonce + 1}` } }
  }
  const { hash, progress } = await findOperation(node, mark, now.block)
  // Moved along, since most nodes keep only recent state.
  const block = nonce === now.nonce ? { block: `${now.block}` } : undefined
  const missing = nonce < end ? { missingSince } : undefined
  return { hash, bookmark: { ...mark, ...block, ...missing, ...progress, nonce: `${nonce}` } }
}
