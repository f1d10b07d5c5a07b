import { numberToHex, type RpcBlock, type RpcLog, type RpcTransaction } from 'viem'
import type { Movement, Transaction } from '../source.ts'
import { unwrap } from './calls.ts'
import { createDraft, type Draft, isPredictable, type Receipt } from './draft.ts'
import { topicAddress } from './events.ts'
import { readIntent } from './intent.ts'
import type { Node } from './node.ts'
import { isOperation } from './operations.ts'
import { reconcile } from './reconcile.ts'
import { isSafeCall } from './safe.ts'
import { readTransfers } from './transfer-logs.ts'

export interface FoundBlock {
  number: number
  /** Those that name the account, oldest first. */
  logs: RpcLog[]
  /** Whether the account's nonce or balance changed in it. */
  isActive: boolean
  /** `undefined` where the node has pruned the state. */
  change: bigint | undefined
}

// A hostile contract can fill a block with logs and calls that name any account.
const maxTransfers = 200
const maxLookups = 20
const gwei = 10n ** 9n

/** A node may have forgotten a transaction and kept its logs, so one that is gone is left out. */
async function lookUp(node: Node, hashes: readonly string[]): Promise<RpcTransaction[]> {
  const outcomes = await node.chain.rpc.send(
    hashes
      .slice(0, maxLookups)
      .map((hash) => ({ method: 'eth_getTransactionByHash', params: [hash] })),
  )
  return outcomes.flatMap((one) =>
    'result' in one && one.result ? (one.result as RpcTransaction) : [],
  )
}

async function toMovements(
  node: Node,
  account: string,
  draft: Draft,
  mayName: () => boolean,
): Promise<Movement[]> {
  const { contracts, known, native } = node
  const transfers = readTransfers(draft.logs, account, known.wrapped).slice(0, maxTransfers)
  const tokens = await contracts.getTokens(
    transfers.flatMap(({ standard, contract }) => (standard === 'erc20' ? contract : [])),
  )
  const moved = transfers.map(async (log): Promise<Movement[]> => {
    const { contract, standard, tokenId, from, to, amount } = log
    const token = tokens.get(contract)
    if (standard === 'native') return []
    if (standard === 'erc20') return token ? [{ from, to, amount, token }] : []
    const id = { address: contract, tokenId, standard }
    return [{ from, to, amount, nft: mayName() ? await contracts.getCollectible(id) : id }]
  })
  const paid = draft.payments.map((payment) => ({ ...payment, token: native }))
  return [...paid, ...(await Promise.all(moved)).flat()]
}

async function toTransaction(
  node: Node,
  account: string,
  draft: Draft,
  mayName: () => boolean,
): Promise<Omit<Transaction, 'minedAt'>> {
  const { hash, sent, created, failed, isOwn, calls, fee, isSettled } = draft
  const { kind, approvals, attempts } = await readIntent(node, account, created ? [] : calls)
  const moved = await toMovements(node, account, draft, mayName)
  const gains = moved.some(({ to }) => to === account)
  const spends = moved.some(({ from }) => from === account)
  // A solver or a relayer can sell the account's tokens for it, in a transaction of their own.
  const mayLackProceeds = spends ? !gains : isOwn
  const isSure =
    isSettled || failed || !mayLackProceeds || isPredictable(draft, account, node.known)
  return {
    id: hash,
    status: failed && isOwn ? 'failed' : 'confirmed',
    from: isOwn ? account : sent?.from.toLowerCase(),
    to: calls.at(-1)?.to ?? sent?.to?.toLowerCase(),
    fee: fee || undefined,
    kind: created && isOwn ? 'deploy' : kind,
    movements: failed && isOwn ? attempts : moved,
    approvals,
    partial: !isSure,
  }
}

/** The account's transactions in one block, newest first. `mayName` rations the lookups of NFTs. */
export async function readBlock(
  node: Node,
  account: string,
  { number, logs, isActive, change }: FoundBlock,
  mayName: () => boolean,
): Promise<{ items: Transaction[]; partial: boolean }> {
  const { rpc } = node.chain
  const [outcome] = await rpc.send([
    { method: 'eth_getBlockByNumber', params: [numberToHex(number), isActive] },
  ])
  const block = unwrap<RpcBlock>(outcome)
  const logged = new Map<string, RpcLog[]>()
  for (const log of logs.slice(0, maxTransfers)) {
    const hash = log.transactionHash as string
    logged.set(hash, [...(logged.get(hash) ?? []), log])
  }
  // With its nonce known to be the same, an account can have acted only as a contract.
  const showsAct = (log: RpcLog): boolean =>
    isOperation(log) || topicAddress(log.topics[1] ?? '') === account
  const maybeOwn = [...logged].flatMap(([hash, own]) =>
    change === undefined || own.some(showsAct) ? hash : [],
  )
  const all = isActive ? (block.transactions as RpcTransaction[]) : await lookUp(node, maybeOwn)

  async function open(list: readonly RpcTransaction[]): Promise<Draft[]> {
    const receipts = await rpc.send(
      list.map(({ hash }) => ({ method: 'eth_getTransactionReceipt', params: [hash] })),
    )
    return list.map((sent, at) =>
      createDraft(account, node.known, { sent, receipt: unwrap<Receipt>(receipts[at]) }),
    )
  }

  const isDirect = (sent: RpcTransaction): boolean =>
    sent.from.toLowerCase() === account ||
    (sent.to?.toLowerCase() === account && BigInt(sent.value) > 0n) ||
    isSafeCall(sent, account) ||
    logged.get(sent.hash)?.some(isOperation) === true
  const mayPay = (sent: RpcTransaction): boolean =>
    !isDirect(sent) &&
    (logged.has(sent.hash) ||
      sent.to?.toLowerCase() === account ||
      sent.input.includes(account.slice(2)))
  const drafts = await open([
    ...all.filter(isDirect),
    ...(isActive ? all.filter(mayPay).slice(0, maxLookups) : []),
  ])
  const opened = new Set(drafts.map(({ hash }) => hash))
  for (const [hash, own] of logged)
    if (!opened.has(hash)) drafts.push(createDraft(account, node.known, { logs: own }))

  // A validator's withdrawals and rewards come in no transaction.
  const withdrawn = (block.withdrawals ?? [])
    .filter(({ address }) => address.toLowerCase() === account)
    .reduce((sum, { amount }) => sum + BigInt(amount) * gwei, 0n)
  const isProducer = block.miner?.toLowerCase() === account
  const addsUp = await reconcile(node, account, {
    number,
    drafts,
    change: change === undefined || isProducer ? undefined : change - withdrawn,
    others: all.flatMap(({ hash }) => (opened.has(hash) || logged.has(hash) ? [] : hash)),
    open: (hashes) => open(all.filter(({ hash }) => hashes.includes(hash))),
  })

  const minedAt = new Date(Number(block.timestamp) * 1000)
  const items = await Promise.all(
    drafts
      .sort((a, b) => b.index - a.index)
      .map(async (draft) => ({ ...(await toTransaction(node, account, draft, mayName)), minedAt })),
  )
  return {
    items: items.filter(({ from, movements }) => from === account || movements.length),
    partial: !addsUp || withdrawn > 0n || logs.length > maxTransfers,
  }
}
