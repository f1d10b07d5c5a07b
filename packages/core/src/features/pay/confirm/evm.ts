import { LatchkeyError } from '../../../base/error.ts'
import type { Credit, Evidence, Question } from './evidence.ts'

interface Frame {
  type?: string
  from: string
  to?: string | null
  value?: string
  error?: string
  calls?: Frame[]
}

interface Receipt {
  status: string
  blockNumber: string
  logs: { address: string; topics: string[]; data: string }[]
}

const transferTopic = '0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef'
const toAddress = (topic = ''): string => `0x${topic.slice(26)}`.toLowerCase()

/** A delegate call repeats its parent's value without moving it, and a reverted call moves nothing. */
function nativeCredits(frame: Frame, recipient: string, id: string): Credit[] {
  if (frame.error) return []
  const inner = (frame.calls ?? []).flatMap((call, at) =>
    nativeCredits(call, recipient, `${id}.${at}`),
  )
  const amount = BigInt(frame.value ?? 0)
  const pays = (frame.type ?? 'CALL') === 'CALL' && frame.to?.toLowerCase() === recipient && amount
  return pays ? [{ id, token: undefined, amount, payers: [frame.from.toLowerCase()] }] : inner
}

export async function readEvm(question: Question, chainId: string): Promise<Evidence> {
  const { hash, recipient, token, confirmations, ask } = question
  const [nodeChain, transaction, receipt] = await Promise.all([
    ask<string>('eth_chainId'),
    ask<(Frame & { input: string }) | null>('eth_getTransactionByHash', hash),
    ask<Receipt | null>('eth_getTransactionReceipt', hash),
  ])
  if (BigInt(nodeChain) !== BigInt(chainId))
    throw new LatchkeyError(
      'INVALID_CONFIG',
      `The node is on chain ${Number(nodeChain)}, not ${chainId}`,
    )
  if (!transaction) return 'notFound'
  if (!receipt) return 'pending'
  if (Number(receipt.status) !== 1) return 'failed'
  const [latest, block] = await Promise.all([
    ask<string>('eth_blockNumber'),
    ask<{ timestamp: string } | null>('eth_getBlockByNumber', receipt.blockNumber, false),
  ])
  if (!block || Number(latest) - Number(receipt.blockNumber) + 1 < confirmations) return 'pending'

  // Counted within the transaction: a log's index in its block changes in a reorganisation.
  const credits = receipt.logs.flatMap(({ address, topics, data }, at): Credit[] =>
    topics.length === 3 &&
    topics[0] === transferTopic &&
    toAddress(topics[2]) === recipient &&
    data.length === 66
      ? [
          {
            id: `${hash}:log.${at}`,
            token: address.toLowerCase(),
            amount: BigInt(data),
            payers: [toAddress(topics[1])],
          },
        ]
      : [],
  )
  const { from, to, value, input } = transaction
  let frame: Frame | undefined = { from, to, value }
  // A smart account pays from inside a call, which leaves no log.
  if (!token && to?.toLowerCase() !== recipient && input !== '0x')
    frame = await ask<Frame>('debug_traceTransaction', hash, { tracer: 'callTracer' }).catch(
      () => undefined,
    )
  if (!frame?.from) return 'untraceable'
  credits.push(...nativeCredits(frame, recipient, `${hash}:call`))
  return { credits, minedAt: Number(block.timestamp) * 1000 }
}
