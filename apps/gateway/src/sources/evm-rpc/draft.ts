import {
  decodeAbiParameters,
  type Hex,
  parseAbiParameters,
  type RpcLog,
  type RpcTransaction,
  type RpcTransactionReceipt,
} from 'viem'
import type { KnownContracts } from '../known-contracts.ts'
import { events, systemAddress, topicAddress } from './events.ts'
import { decodeCall } from './intent.ts'
import { type Call, decodeExecution, type Operation, readOperations } from './operations.ts'
import { readSafeExecution } from './safe.ts'
import type { Payment } from './traces.ts'
import { readTransfers } from './transfer-logs.ts'

export type Receipt = RpcTransactionReceipt & { l1Fee?: Hex }

/** A transaction that may concern the account, while its native payments are being worked out. */
export interface Draft {
  hash: string
  index: number
  /** Absent when logs tell all that there is to know. */
  sent?: RpcTransaction | undefined
  created?: string | undefined
  logs: readonly RpcLog[]
  failed: boolean
  /** Whether the account signed it, or had it run as a user operation or by its Safe's owners. */
  isOwn: boolean
  /** The account's own, as far as they can be read. */
  calls: Call[]
  operations: Operation[]
  /** What the account paid for it. */
  fee: bigint
  payments: Payment[]
  /** No payment can be missing. */
  isSettled: boolean
}

const mentions =
  (account: string) =>
  (payment: Payment): boolean =>
    payment.from === account || payment.to === account

function feeOf(receipt: Receipt, sent: RpcTransaction): bigint {
  const { gasUsed, effectiveGasPrice, l1Fee, blobGasUsed, blobGasPrice } = receipt
  const gas = BigInt(gasUsed) * BigInt(effectiveGasPrice ?? sent.gasPrice ?? 0)
  const blobs = sent.type === '0x3' ? BigInt(blobGasUsed ?? 0) * BigInt(blobGasPrice ?? 0) : 0n
  return gas + blobs + BigInt(l1Fee ?? 0)
}

/**
 * Replaces a draft's payments. An account's deposit at an EntryPoint counts as its own money: an
 * operation tops it up by more than the fee, and the rest stays there for the next.
 */
export function setPayments(draft: Draft, account: string, payments: readonly Payment[]): void {
  const own = draft.operations.filter(({ sender }) => sender === account)
  const isDeposit = (address: string | undefined): boolean =>
    own.some(({ entryPoint }) => entryPoint === address)
  const withdrawn = draft.logs.flatMap(({ address, data, topics: [event, holder = ''] }) => {
    if (event !== events.depositWithdrawn || !isDeposit(address.toLowerCase())) return []
    const [to, amount] = decodeAbiParameters(parseAbiParameters('address, uint256'), data)
    const isOut = topicAddress(holder) === account && to.toLowerCase() !== account
    return isOut ? { from: account, to: to.toLowerCase(), amount } : []
  })
  const kept = payments.filter(mentions(account))
  draft.payments = [
    ...kept.filter(({ from, to }) => !isDeposit(from) && !isDeposit(to)),
    ...withdrawn,
  ]
}

/** Who a call has the wrapped token's contract pay out for, if it ends with the account. */
function findUnwrapper(
  { to, data }: Call,
  account: string,
  known: KnownContracts,
): string | undefined {
  const call = decodeCall(data)
  if (known.wrapped.has(to) && call?.functionName === 'withdraw') return account
  if (to !== known.router || call?.functionName !== 'multicall') return undefined
  const unwraps = call.args[1]
    .map(decodeCall)
    .flatMap((inner) => (inner?.functionName === 'unwrapWETH9' ? inner.args[1].toLowerCase() : []))
  return unwraps.length && unwraps.every((recipient) => recipient === account) ? to : undefined
}

/** What the account's own calls paid, and what known contracts paid back. */
function inferPayments(
  draft: Draft,
  account: string,
  calls: Call[],
  known: KnownContracts,
): Payment[] {
  const unwrappers = new Set(calls.flatMap((call) => findUnwrapper(call, account, known) ?? []))
  const unwrapped = [...unwrappers].flatMap((holder) =>
    readTransfers(draft.logs, holder, known.wrapped)
      .filter(({ contract, to }) => known.wrapped.has(contract) && !BigInt(to))
      .map(({ contract, amount }) => ({
        from: holder === account ? contract : holder,
        to: account,
        amount,
      })),
  )
  const paid = calls.flatMap(({ to, value }) => (value ? { from: account, to, amount: value } : []))
  return [...paid, ...unwrapped]
}

/** Whether the transaction is of a kind that pays nobody beyond what its calls say. */
export function isPredictable(draft: Draft, account: string, known: KnownContracts): boolean {
  const isPlain = ({ to, data }: Call): boolean =>
    data === '0x' ||
    known.wrapped.has(to) ||
    /^(transfer|approve|setApprovalForAll)$/.test(`${decodeCall(data)?.functionName}`)
  const { sent, calls, isOwn } = draft
  if (isOwn) return calls.length > 0 && calls.every(isPlain)
  if (!sent?.to) return false
  const to = sent.to.toLowerCase()
  // Bare value to a contract may well be passed on.
  return sent.input === '0x' ? to === account : isPlain({ to, value: 0n, data: sent.input })
}

export function createDraft(
  account: string,
  known: KnownContracts,
  found: { logs: readonly RpcLog[] } | { sent: RpcTransaction; receipt: Receipt },
): Draft {
  const { sent, receipt } = 'sent' in found ? found : {}
  const logs = 'logs' in found ? found.logs : found.receipt.logs
  const place = receipt ?? (logs[0] as RpcLog)
  const operations = sent ? readOperations(sent, logs) : []
  const own = operations.filter(({ sender }) => sender === account)
  const from = sent?.from.toLowerCase()
  const created = sent?.to ? undefined : receipt?.contractAddress?.toLowerCase()
  const to = sent?.to?.toLowerCase() ?? created
  const value = BigInt(sent?.value ?? 0)
  const isSigned = from === account
  const top = sent && to && isSigned ? [{ to, value, data: sent.input }] : []
  // Under EIP-7702 an account batches by calling itself.
  const batch = sent && isSigned && to === account ? decodeExecution(sent.input) : undefined
  const safe = sent && readSafeExecution(sent, logs, account)
  const relayed = safe ? [safe] : own
  const failed =
    receipt?.status === '0x0' || (relayed.length > 0 && relayed.every((one) => one.failed))
  const calls = relayed.length
    ? relayed.flatMap((one) => (failed || !one.failed ? (one.calls ?? []) : []))
    : (batch ?? top)
  const isLogged = logs.some(({ address }) => address.toLowerCase() === systemAddress)
  const draft: Draft = {
    hash: place.transactionHash as string,
    index: Number(place.transactionIndex),
    sent,
    created,
    logs,
    failed,
    isOwn: isSigned || relayed.length > 0,
    calls,
    operations,
    fee: own.reduce(
      (sum, { fee }) => sum + fee,
      sent && receipt && isSigned ? feeOf(receipt, sent) : 0n,
    ),
    payments: [],
    isSettled: receipt?.status === '0x0' || isLogged || receipt?.gasUsed === '0x5208',
  }
  if (receipt?.status === '0x0') return draft
  const inferred = inferPayments(draft, account, failed ? [] : calls, known)
  const logged = readTransfers(logs, account, known.wrapped).filter(
    ({ standard }) => standard === 'native',
  )
  setPayments(
    draft,
    account,
    isLogged
      ? // A transfer to oneself is not logged.
        [
          ...logged.map(({ from, to, amount }) => ({ from, to, amount })),
          ...inferred.filter((one) => one.from === one.to),
        ]
      : [...(value && !isSigned ? [{ from, to, amount: value }] : []), ...inferred],
  )
  return draft
}
