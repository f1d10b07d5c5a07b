import { readSafeExecution } from '../../../evm/safe.ts'
import type { Credit, Evidence, Question } from './evidence.ts'
import * as shapes from './evm-shapes.ts'
import { findRealHash } from './safe.ts'

const transferTopic = '0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef'
/** From EIP-7708 on, every transfer of the network's currency is logged from here. */
const systemAddress = '0xfffffffffffffffffffffffffffffffffffffffe'
const toAddress = (topic = ''): string => `0x${topic.slice(26)}`

/** A delegate call repeats its parent's value without moving it, and a reverted call moves nothing. */
function callCredits(frame: shapes.Frame, recipient: string, id: string): Credit[] {
  if (frame.error) return []
  const amount = BigInt(frame.value ?? 0)
  if ((frame.type ?? 'CALL') === 'CALL' && frame.to === recipient && amount)
    return [{ id, token: undefined, amount, payers: [frame.from] }]
  return (frame.calls ?? []).flatMap((call, at) => callCredits(call, recipient, `${id}.${at}`))
}

/** Counted within the transaction: a log's index in its block changes in a reorganisation. */
function logCredits(logs: shapes.Log[], recipient: string, hash: string): Credit[] {
  return logs.flatMap(({ address, topics: [event, from, to, id], data }, at) => {
    const pays = event === transferTopic && toAddress(to) === recipient && !id
    if (!pays || data.length !== 66) return []
    const token = address === systemAddress ? undefined : address
    return { id: `${hash}:log.${at}`, token, amount: BigInt(data), payers: [toAddress(from)] }
  })
}

export async function readEvm(question: Question, safeId?: string): Promise<Evidence> {
  const { hash, recipient, token, payer = '', confirmations, ask } = question
  const [transaction, receipt] = await Promise.all([
    ask(shapes.transactionOf(hash), 'eth_getTransactionByHash', hash),
    ask(shapes.receiptOf(hash), 'eth_getTransactionReceipt', hash),
  ])
  if (!transaction) {
    const real = !safeId && (await findRealHash(question))
    return real ? readEvm({ ...question, hash: real }, hash) : 'notFound'
  }
  if (!receipt?.blockNumber) return 'pending'
  const { blockHash, blockNumber, logs } = receipt
  const [latest, block] = await Promise.all([
    ask(shapes.quantity, 'eth_blockNumber'),
    ask(shapes.block, 'eth_getBlockByNumber', blockNumber, false),
  ])
  // Providers go on serving a cached receipt after its block has been reorganised away.
  const stands = block?.hash === blockHash && block.transactions.includes(hash)
  if (!stands || logs.some(({ removed }) => removed)) return 'pending'
  if (!Number(receipt.status)) return 'failed'
  if (BigInt(latest) - BigInt(blockNumber) + 1n < confirmations) return 'pending'
  const ownLogs = logs.map((log) => ({ ...log, transactionHash: hash }))
  if (safeId && !readSafeExecution(ownLogs, { safe: payer, id: safeId })?.succeeded) return 'failed'

  // Each transfer is read from one place, which the chain decides and not the node, so it has one id.
  const minedAt = Number(block.timestamp) * 1000
  const logged = logCredits(logs, recipient, hash)
  const tokens = logged.filter((credit) => credit.token)
  const direct = callCredits(transaction, recipient, `${hash}:call`)
  if (direct.length) return { credits: [...tokens, ...direct], minedAt }
  const logsNative = logs.some(({ address }) => address === systemAddress)
  if (token || logsNative || transaction.to === recipient || transaction.input === '0x')
    return { credits: logged, minedAt }
  // Before EIP-7708, a smart account pays from inside a call, which leaves no log.
  const options = { tracer: 'callTracer' }
  const trace = await ask(shapes.frame, 'debug_traceTransaction', hash, options).catch((error) => {
    if (error.code === 'ABORTED') throw error
  })
  if (!trace) return 'untraceable'
  return { credits: [...tokens, ...callCredits(trace, recipient, `${hash}:call`)], minedAt }
}
