import { LatchkeyError } from '../base/error.ts'
import { createStore, type ReadableStore } from '../base/store.ts'
import { bounded } from '../base/wait.ts'
import type { RepeatParams } from '../kernel/connection/requests.ts'
import { contextOf } from '../kernel/context-of.ts'
import { defineFeature } from '../kernel/feature.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { type Next, needsWarning, wouldRepeat } from './earlier.ts'
import { opaque } from './intent.ts'
import { outbox } from './outbox.ts'
import type { Entry } from './record.ts'

declare module '../base/error.ts' {
  interface ErrorCodes {
    /**
     * An earlier request may have done the same, so the wallet was not asked. `cause.earlier` lists
     * those requests: show them, and pass their ids as `despite` if the visitor wants to go on.
     */
    MAY_REPEAT: true
  }
}

/** The requests that a review of `next` has to warn of. */
export const earlierRequests = (client: Latchkey, next: Next): Entry[] =>
  outbox(client)
    .get()
    .list.filter((entry) => needsWarning(entry, next))

/** Starts the time after which the warning of these requests lapses. */
export function noteWarned(client: Latchkey, earlier: readonly { id: string }[]): void {
  const { find, change } = outbox(client)
  for (const { id } of earlier) if (!find(id)?.warnedAt) change(id, { warnedAt: Date.now() })
}

interface Question extends ReadableStore<{ next: Next | undefined }> {
  /** Rejects when the visitor leaves it. */
  ask(next: Next, signal: AbortSignal): Promise<readonly string[]>
  answer(despite: readonly string[] | undefined): void
}

/** The modal's warning for a spend that has no review of its own, such as `sendTransaction`. */
export const repeatQuestion: (client: Latchkey) => Question = /* @__PURE__ */ defineFeature(
  ({ state: app, events, modal, navigation }) => {
    const { state, get, subscribe } = createStore<{ next: Next | undefined }>({ next: undefined })
    let settle: Question['answer'] | undefined
    const isShown = (): boolean => navigation.current().view === 'EarlierRequest'
    return {
      get,
      subscribe,
      answer: (despite) => settle?.(despite),
      async ask(next, signal) {
        if (settle) throw new LatchkeyError('REQUEST_PENDING', 'The visitor has yet to answer')
        state.next = structuredClone(next)
        if (app.modal.open || app.modal.inline) navigation.push({ view: 'EarlierRequest' })
        else modal.open({ route: { view: 'EarlierRequest' } })
        const stop = events.on('navigate', () => isShown() || settle?.(undefined))
        const answered = new Promise<readonly string[] | undefined>((resolve) => {
          settle = resolve
        })
        const despite = await bounded(answered, { signal }).finally(() => {
          settle = undefined
          stop()
          if (isShown()) modal.backOrClose()
        })
        if (despite) return despite
        throw new LatchkeyError('USER_REJECTED', 'The visitor chose not to repeat a request')
      },
    }
  },
)

export interface RepeatCheck extends RepeatParams {
  /** Never opens the modal to warn. */
  quiet?: boolean | undefined
  /** The review or the quote that the request comes from. */
  basis?: object | undefined
}

/**
 * Stops a request that may repeat an earlier one, unless the visitor has accepted that. A caller
 * that gives `despite` shows warnings itself, and has to have shown every one. Gives the ids accepted.
 */
export async function checkRepeat(
  client: Latchkey,
  next: Next,
  { despite, signal, quiet, basis }: RepeatCheck & { signal: AbortSignal },
): Promise<readonly string[]> {
  const { modal } = contextOf(client).state
  const box = outbox(client)
  box.refresh()
  const earlier = earlierRequests(client, next)
  const canAsk = !despite && !quiet && (modal.mounted || modal.inline)
  // Where nobody can be asked, a mere likeness must not stop a program.
  const known = canAsk ? next : { ...next, intents: next.intents.filter((one) => one !== opaque) }
  // An app that heard of a wallet's failure, and has made a new review since, has decided.
  const isDecided = ({ id }: Entry): boolean =>
    !canAsk && !!basis && (box.reported.get(id) ?? basis) !== basis
  const stopped = earlier.some((entry) =>
    despite
      ? !despite.includes(entry.id)
      : wouldRepeat(entry, known) && !box.awaited.has(entry.id) && !isDecided(entry),
  )
  if (!stopped) return despite ?? []
  noteWarned(client, earlier)
  if (canAsk)
    return repeatQuestion(client).ask({ ...next, named: earlier.map(({ id }) => id) }, signal)
  const { askedAt, to } = earlier[0] as Entry
  throw new LatchkeyError(
    'MAY_REPEAT',
    `The request of ${new Date(askedAt).toISOString()}${to ? ` to ${to}` : ''} may have gone through, or may yet. To go on, warn the visitor and pass \`despite\`.`,
    { cause: { earlier } },
  )
}
