import { LatchkeyError, toLatchkeyError } from '../base/error.ts'
import { refusal } from '../base/refusal.ts'
import { abortError, bounded } from '../base/wait.ts'
import type { Ledger, LedgerScope } from '../contracts/ledger.ts'
import { ledgers } from '../data/ledgers.ts'
import { checkListed } from '../kernel/connection/check-listed.ts'
import { checkSignedIn } from '../kernel/connection/check-signed-in.ts'
import type { ActionParams, WalletScope } from '../kernel/connection/requests.ts'
import { runRequest } from '../kernel/connection/run-request.ts'
import { contextOf } from '../kernel/context-of.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { type Answer, outbox } from './outbox.ts'
import { causesOf, isRefusal, lostTrack } from './outcome.ts'
import { type Entry, isUnanswered, movedNothing, type Purpose } from './record.ts'
import { checkRepeat, type RepeatCheck } from './repeat.ts'

interface Subject {
  purpose: Purpose
  /** What the wallet is given, by which it can be found on chain if the answer is lost. */
  sought?: Parameters<NonNullable<Ledger['bookmark']>>[0]['sought'] | undefined
}

export interface SpendParams extends ActionParams, RepeatCheck {
  describe(scope: WalletScope): Subject
  /** The CAIP-10 account that the request was made for. Any other is refused. */
  from?: string | undefined
  /** The intents that must not repeat an earlier request's, or `false`. Default: the purpose's. */
  against?: readonly string[] | false | undefined
  /** The caller says itself when the app has had the result. */
  untold?: boolean | undefined
  /** Default: `sent`. */
  until?: 'sent' | 'settled' | undefined
  ask(scope: WalletScope): Promise<Answer>
  /** Hears each status from `asked` on, also after an abort. */
  onStatus?: ((entry: Entry) => void) | undefined
}

/** Puts the wallet's answer in the outbox, however late it comes. */
export async function recordAnswer(
  client: Latchkey,
  id: string,
  { sought, ...scope }: Omit<LedgerScope, 'signal'> & Pick<Subject, 'sought'>,
  answered: Promise<Answer>,
): Promise<void> {
  const box = outbox(client)
  const isOpen = (): boolean => isUnanswered(box.find(id) ?? ({} as Entry))
  const { kind, to, amount } = box.find(id) as Entry
  const transfer =
    kind === 'transfer' && to && amount ? { to, amount: BigInt(amount.value) } : undefined
  // Beside the prompt and not before it: a wallet may need the click, and a person is slower than a node.
  if (sought)
    ledgers(client)(scope.network.chainNamespace)
      .then((ledger) =>
        ledger.bookmark?.({ ...scope, sought, transfer, signal: new AbortController().signal }),
      )
      .then((bookmark) => (isOpen() || box.find(id)?.batchId) && box.change(id, { bookmark }))
      .catch(() => {})
  try {
    const answer = await answered
    const [given] = Object.values(answer)
    if (!given || typeof given !== 'string')
      throw new LatchkeyError(
        'WALLET_ERROR',
        'The wallet gave no id. Check it before you try again.',
      )
    box.sent(id, answer)
  } catch (cause) {
    const error = toLatchkeyError(cause)
    const hash = causesOf(error).find(({ txid }) => typeof txid === 'string')?.txid as string
    if (isRefusal(error)) box.change(id, { status: 'refused', outcome: undefined, hashes: [] })
    else if (hash) box.sent(id, { hash })
    else if (isOpen()) box.change(id, { status: 'unknown' })
    throw error
  }
}

/**
 * The one way to ask a wallet to move funds. It writes the request down first, and rejects with
 * `outcome: 'unknown'` unless it is certain that nothing moved.
 */
export async function spend(client: Latchkey, params: SpendParams): Promise<Entry> {
  const { until = 'sent', onStatus } = params
  const context = contextOf(client)
  context.start()
  const box = outbox(client)
  let id: string | undefined

  function listen(own: string): void {
    const stop = box.follow(own, (entry) => {
      if (entry.status === 'refused' || entry.status === 'settled') stop()
      onStatus?.(entry)
    })
    const asked = box.find(own) as Entry
    queueMicrotask(() => onStatus?.(asked))
  }

  async function settled(own: string, signal: AbortSignal): Promise<void> {
    let stop: (() => void) | undefined
    const done = new Promise<void>((resolve, reject) => {
      if (box.find(own)?.status === 'settled') resolve()
      stop = box.follow(own, ({ status }) => {
        if (status === 'settled') resolve()
        if (status === 'unknown') reject(lostTrack())
      })
    })
    await bounded(done, { signal }).finally(stop)
  }

  async function work(scope: WalletScope): Promise<Entry> {
    const { network, address, signal } = scope
    const { caipNetworkId: networkId, chainNamespace: namespace } = network
    const from = params.from ?? `${networkId}:${address}`
    const { purpose, sought } = params.describe(scope)
    const { against = purpose.intents } = params
    checkListed(context, networkId)
    const next = { from, intents: against || [], payment: purpose.payment }
    const accepted = against ? await checkRepeat(client, next, { ...params, signal }) : []
    if (signal.aborted) throw abortError(signal)
    if (from !== `${networkId}:${address}` || from !== client.getAccount(namespace).caipAddress)
      throw refusal('WRONG_NETWORK', 'accountChanged')

    const own = box.add({ ...purpose, networkId, address })
    id = own
    if (onStatus) listen(own)
    await recordAnswer(client, own, { network, address, sought }, (async () => params.ask(scope))())
    for (const earlier of accepted) box.change(earlier, { accepted: true })
    if (until === 'settled') await settled(own, signal)
    return box.find(own) as Entry
  }

  try {
    const entry = await runRequest(context, params, work, (namespace) =>
      checkSignedIn(context, namespace),
    )
    if (!params.untold) box.change(entry.id, { told: true })
    return entry
  } catch (error) {
    const entry = box.find(id)
    if (entry && !movedNothing(entry)) (error as LatchkeyError).outcome = 'unknown'
    if (entry?.status === 'unknown' && params.basis) box.reported.set(entry.id, params.basis)
    if (entry?.status === 'asked') box.change(entry.id, { status: 'unknown' })
    throw error
  } finally {
    box.awaited.delete(id as string)
    box.refresh()
  }
}
