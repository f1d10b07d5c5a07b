import type { CaipAddress } from '../../base/caip.ts'
import { addressKey } from '../../base/labels.ts'
import { bounded } from '../../base/wait.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { Account } from '../../kernel/state.ts'
import { transactions } from '../../outbox/transactions/tracker.ts'
import { activity } from '../activity/activity.ts'

const historyWait = 2_500
/** What every address of its kind begins with. */
const commonStart = /^(0x|(bc|tb|bcrt)1[qp])/

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const at = a.findIndex((character, index) => character !== b[index])
  return at < 0 ? a.length : at
}

/** Whether two different addresses agree at the ends, which is all that most people compare. */
function looksLike(one: string, other: string): boolean {
  if (addressKey(one) === addressKey(other)) return false
  const [a = [], b = []] = [one, other].map((text) => [
    ...text.toLowerCase().replace(commonStart, ''),
  ])
  const start = sharedStart(a, b)
  const end = sharedStart(a.reverse(), b.reverse())
  // Many contracts start with a run of zeros.
  return (start >= 3 && end >= 3) || (one.startsWith('0x0000') ? 0 : start) + end >= 7
}

/**
 * An address from the visitor's past that `to` could be mistaken for. Being in the history proves
 * nothing, since that is where a poisoner plants it; having been paid from this browser does.
 */
export async function findLookalike(
  client: Latchkey,
  account: Account,
  to: string,
): Promise<string | undefined> {
  const key = account.caipAddress as CaipAddress
  const trusted = [
    ...account.allAccounts.map(({ address }) => address),
    ...transactions(client)
      .get()
      .list.flatMap(({ status, transfer }) => (status === 'confirmed' && transfer?.to) || []),
  ]
  if (trusted.some((address) => addressKey(address) === addressKey(to))) return undefined
  const history = activity(client)
  await bounded(history.fetch(key), { timeout: historyWait }).catch(() => {})
  const met = (history.get()[key]?.items ?? []).flatMap(({ transfers, counterparty }) => [
    counterparty,
    ...transfers.flatMap(({ from, to }) => [from, to]),
  ])
  return [...trusted, ...met].find((address) => address && looksLike(address, to))
}
