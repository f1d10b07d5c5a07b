import { isMissingState } from '../../base/node-faults.ts'
import type { Checkpoint, TransactionCheck } from '../../contracts/ledger.ts'
import { keccakText, toQuantity } from './abi.ts'
import { ifRefused, lagTime, type Node } from './node.ts'

interface Transaction {
  hash: string
  from: string
  nonce: string
  to: string | null
  value: string
  input: string
}

/** Private relays hide a transaction until it is mined, so absence means little for a long while. */
const unseenTime = 30 * 60_000

const intent = ({ to, value, input }: Transaction): string =>
  keccakText(`${to}${BigInt(value)}${input}`.toLowerCase())

async function readOutcome(node: Node, hash: string): Promise<'confirmed' | 'failed' | undefined> {
  const receipt = await node.ask<{ status: string } | null>('eth_getTransactionReceipt', hash)
  if (receipt) return Number(receipt.status) === 0 ? 'failed' : 'confirmed'
  return undefined
}

async function isUsed(node: Node, { from, nonce }: Checkpoint, block: bigint): Promise<boolean> {
  return Number(await node.ask('eth_getTransactionCount', from, toQuantity(block))) > Number(nonce)
}

/** Bisects for the block that used the nonce. It finds nothing where nodes have pruned that state. */
export async function findByNonce(
  node: Node,
  seen: Checkpoint,
  latest: bigint,
): Promise<Transaction | undefined> {
  let [low, high] = [BigInt(seen.block ?? 0), latest]
  while (low < high) {
    const middle = (low + high) / 2n
    const used = await isUsed(node, seen, middle).catch((error) => {
      if (!isMissingState(error)) throw error
    })
    if (used === undefined) return undefined
    if (used) high = middle
    else low = middle + 1n
  }
  type Block = { transactions: Transaction[] } | null
  const block = await node.ask<Block>('eth_getBlockByNumber', toQuantity(high), true)
  return block?.transactions.find(
    ({ from, nonce }) => from.toLowerCase() === seen.from && Number(nonce) === Number(seen.nonce),
  )
}

export async function checkTransaction(
  node: Node,
  hash: string,
  checkpoint: Checkpoint | undefined,
): Promise<TransactionCheck> {
  const outcome = await readOutcome(node, hash)
  if (outcome) return { status: outcome }
  const [latest, transaction] = await Promise.all([
    node.ask('eth_blockNumber').then(BigInt),
    node.ask<Transaction | null>('eth_getTransactionByHash', hash),
  ])
  if (transaction) {
    const { from, nonce } = transaction
    const block = `${latest}`
    return {
      status: 'pending',
      checkpoint: { from: from.toLowerCase(), nonce, block, intent: intent(transaction) },
    }
  }

  const seen = { missingSince: `${Date.now()}`, ...checkpoint }
  const missingFor = Date.now() - Number(seen.missingSince)
  if (!checkpoint?.nonce || !(await isUsed(node, seen, latest)))
    return { status: missingFor > unseenTime ? 'dropped' : 'pending', checkpoint: seen }

  const other = await findByNonce(node, seen, latest).catch(ifRefused)
  if (!other) {
    // Counted from here, since a replacement can wait in the pool long after this one has left it.
    const used = { usedSince: `${Date.now()}`, ...seen }
    const usedFor = Date.now() - Number(used.usedSince)
    return { status: usedFor > lagTime ? 'dropped' : 'pending', checkpoint: used }
  }
  const replacedBy = other.hash === hash ? undefined : other.hash
  if (intent(other) !== checkpoint.intent) return { status: 'replaced', replacedBy }
  return { status: (await readOutcome(node, other.hash)) ?? 'pending', replacedBy, checkpoint }
}
