import { type Hex, numberToHex } from 'viem'
import { tokenCall, toUint } from './calls.ts'
import { type Draft, isPredictable, setPayments } from './draft.ts'
import type { Node } from './node.ts'
import type { Payment } from './traces.ts'

export interface Books {
  number: number
  drafts: Draft[]
  /** What the block's transactions did to the balance, if the node has that state. */
  change: bigint | undefined
  /** The hashes of the block's other transactions. */
  others: readonly string[]
  /** Makes drafts of some of those. */
  open(hashes: readonly string[]): Promise<Draft[]>
}

const maxTracesPerBlock = 10

/** How far the block moved the account's deposits at the EntryPoints that ran its operations. */
async function readDepositChange(
  node: Node,
  account: string,
  { number, drafts }: Books,
): Promise<bigint | undefined> {
  const own = drafts
    .flatMap(({ operations }) => operations)
    .filter(({ sender }) => sender === account)
  let change = 0n
  for (const entryPoint of new Set(own.map((one) => one.entryPoint))) {
    const call = tokenCall(entryPoint, 'balanceOf', account)
    const outcomes = await node.chain.rpc.send(
      [number - 1, number].map((block) => ({
        method: 'eth_call',
        params: [call, numberToHex(block)],
      })),
    )
    const [before, after] = outcomes.map((one) =>
      'result' in one ? toUint(one.result as Hex) : undefined,
    )
    if (before === undefined || after === undefined) return undefined
    change += after - before
  }
  return change
}

const netOf = (payments: readonly Payment[], account: string): bigint =>
  payments.reduce(
    (sum, { from, to, amount }) => sum + amount * BigInt(+(to === account) - +(from === account)),
    0n,
  )

/** Another's account may run any code, so what its calls claim counts only if the balance agrees. */
function listClaims({ operations }: Draft, account: string): Payment[] {
  return operations.flatMap(({ sender, failed, calls = [] }) =>
    failed || sender === account
      ? []
      : calls.flatMap(({ to, value }) =>
          to === account && value ? { from: sender, to, amount: value } : [],
        ),
  )
}

async function trace(node: Node, account: string, drafts: readonly Draft[]): Promise<void> {
  for (const draft of drafts.slice(0, maxTracesPerBlock)) {
    const payments = await node.tracer.payments(draft.hash)
    if (!payments) return
    setPayments(draft, account, payments)
    draft.isSettled = true
  }
}

/** Gives what is left of the change to the one transaction that can have caused it. */
function attribute(node: Node, account: string, drafts: readonly Draft[], rest: bigint): boolean {
  const signed = drafts.filter(({ sent }) => sent?.from.toLowerCase() === account)
  const open = drafts.filter(
    (draft) => !draft.isSettled && !draft.failed && !isPredictable(draft, account, node.known),
  )
  const [payer] = signed
  // A key's own transaction takes nothing else from it, so this is a fee that receipts leave out.
  if (rest < 0n && payer && drafts.length === 1 && payer.sent?.to?.toLowerCase() !== account) {
    payer.fee -= rest
    return true
  }
  const [only, rival] = open
  if (!only || rival) return false
  const other = only.calls.at(-1)?.to
  only.payments.push(
    rest > 0n
      ? { from: other, to: account, amount: rest }
      : { from: account, to: other, amount: -rest },
  )
  return true
}

/**
 * Completes the native payments of a block's drafts, until they and the fees add up to the change
 * in the account's balance. Cheap evidence comes first. Tells whether they do add up.
 */
export async function reconcile(node: Node, account: string, books: Books): Promise<boolean> {
  const { drafts, number, others } = books
  const unsettled = (): Draft[] => drafts.filter(({ isSettled }) => !isSettled)
  const deposits =
    books.change === undefined ? undefined : await readDepositChange(node, account, books)
  if (books.change === undefined || deposits === undefined) {
    const doubtful = unsettled().filter(
      (draft) => draft.isOwn && !draft.failed && !isPredictable(draft, account, node.known),
    )
    await trace(node, account, doubtful)
    return false
  }
  const change = books.change + deposits
  const rest = (): bigint =>
    drafts.reduce((left, { payments, fee }) => left - netOf(payments, account) + fee, change)

  const claims = unsettled().map((draft) => [draft, listClaims(draft, account)] as const)
  if (
    rest() ===
    netOf(
      claims.flatMap(([, claimed]) => claimed),
      account,
    )
  )
    for (const [draft, claimed] of claims) draft.payments.push(...claimed)
  if (rest()) await trace(node, account, unsettled())
  if (rest() && others.length) {
    const touching = await node.tracer.touching(number, account, rest() > 0n ? 'to' : 'from')
    const suspects = touching?.filter((hash) => others.includes(hash)) ?? others
    const found: Draft[] = []
    for (const hash of suspects.length > maxTracesPerBlock ? [] : suspects) {
      const payments = await node.tracer.payments(hash)
      if (!payments) break
      if (!netOf(payments, account)) continue
      for (const draft of await books.open([hash])) {
        setPayments(draft, account, payments)
        found.push(Object.assign(draft, { isSettled: true }))
      }
    }
    drafts.push(...found)
  }
  const addsUp = !rest() || attribute(node, account, drafts, rest())
  if (addsUp) for (const draft of drafts) draft.isSettled = true
  return addsUp
}
