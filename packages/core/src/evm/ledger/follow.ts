import type { Checkpoint, TransactionCheck } from '../../contracts/ledger.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import { findSafeExecution, readSafeExecution, type SafeExecution } from '../safe.ts'
import { checkTransaction } from './check-transaction.ts'
import { isContractWallet } from './contract-wallet.ts'
import { readNumber } from './erc20.ts'
import { ifRefused, type Node, overlap } from './node.ts'

interface Followed {
  address: string
  hash: string
  checkpoint: Checkpoint | undefined
  request?: ((request: RpcRequest) => Promise<unknown>) | undefined
}

const widestRange = 5_000n
const rangesPerCheck = 5

const executed = ({ hash, succeeded }: SafeExecution): TransactionCheck => ({
  status: succeeded ? 'confirmed' : 'failed',
  replacedBy: hash,
})

/** The wallet knows at once what the logs take long to tell, and alone knows of a rejection. */
async function askWallet(
  node: Node,
  { address: safe, hash: id, request }: Followed,
): Promise<TransactionCheck | undefined> {
  type Answer = { status?: unknown; receipts?: { transactionHash?: string }[] } | undefined
  const answer = (await request?.({ method: 'wallet_getCallsStatus', params: [id] }).catch(
    () => undefined,
  )) as Answer
  if (Number(answer?.status) === 400) return { status: 'replaced' }
  const hash = answer?.receipts?.[0]?.transactionHash
  const receipt =
    hash && (await node.ask<{ logs: unknown } | null>('eth_getTransactionReceipt', hash))
  const execution = receipt ? readSafeExecution(receipt.logs, { safe, id }) : undefined
  return execution && executed(execution)
}

async function followSafe(node: Node, followed: Followed): Promise<TransactionCheck> {
  const { address: safe, hash: id, checkpoint } = followed
  const told = await askWallet(node, followed)
  if (told) return told
  const latest = BigInt(await node.ask('eth_blockNumber'))
  const recent = latest > overlap ? latest - overlap : 0n
  let fromBlock = BigInt(checkpoint?.logsFrom ?? recent)
  let range = BigInt(checkpoint?.logsRange ?? widestRange)
  for (let turn = 0; turn < rangesPerCheck && fromBlock <= latest; turn++) {
    const toBlock = fromBlock + range < latest ? fromBlock + range : latest
    try {
      const execution = await findSafeExecution(node.ask, { safe, id, fromBlock, toBlock })
      if (execution) return executed(execution)
      fromBlock = toBlock + 1n
    } catch {
      // Nodes word a range that is too wide in many ways.
      range = range / 5n > overlap ? range / 5n : overlap
    }
  }
  const logsFrom = `${fromBlock < recent ? fromBlock : recent}`
  return {
    status: 'pending',
    waiting: true,
    checkpoint: { sender: 'safe', logsFrom, logsRange: `${range}` },
  }
}

async function readSender(node: Node, address: string): Promise<'key' | 'safe' | 'contract'> {
  const code = await node.ask('eth_getCode', address, 'latest').catch(ifRefused)
  if (!code || !isContractWallet(code)) return 'key'
  return (await readNumber(node, address, 'getThreshold()')) ? 'safe' : 'contract'
}

/** As `checkTransaction`, for a hash that may be a contract wallet's own id, which no node knows. */
export async function followTransaction(node: Node, followed: Followed): Promise<TransactionCheck> {
  const { address, hash, checkpoint } = followed
  const check = await checkTransaction(node, hash, checkpoint)
  const unseen = ['pending', 'dropped'].includes(check.status) && !check.checkpoint?.nonce
  if (!unseen || check.replacedBy) return { ...check, waiting: undefined }
  const sender = checkpoint?.sender ?? (await readSender(node, address))
  if (sender === 'safe') return followSafe(node, followed)
  // Only a real hash can be dropped.
  const status = sender === 'key' ? check.status : 'pending'
  return { status, checkpoint: { ...check.checkpoint, sender } }
}
