import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import type { Call, CallsProgress } from '../../contracts/calls.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { outbox } from '../../outbox/outbox.ts'
import { mayHaveSent } from '../../outbox/outcome.ts'
import type { Entry } from '../../outbox/record.ts'
import type { FoundSwapToken } from './find-token.ts'
import { quoteSwap, type SwapQuote } from './quote.ts'
import { readReceived } from './received.ts'
import { isSwapSent, prepareSwap, runSwap } from './swap.ts'

interface Fields {
  /** A token's address, or `native`. */
  from: string | undefined
  to: string | undefined
  amount: string
  slippage: number
  /** Tokens that the visitor added by address. */
  imported: readonly FoundSwapToken[]
}

interface DraftState extends Fields {
  /** What the visitor is asked to confirm. Only they replace it. */
  review: { quote: SwapQuote; calls: Call[] } | undefined
  step: 'idle' | 'checking' | 'sending' | 'cancelled' | 'done'
  progress: CallsProgress | undefined
  hash: string | undefined
  /** What the swap gave, once it is done and the chain has said. */
  received: bigint | undefined
  error: LatchkeyError | undefined
}

interface Draft extends ReadableStore<DraftState> {
  edit(change: Partial<Fields>): void
  /** Gives whether there is now a review to show. */
  review(quote: SwapQuote): Promise<boolean>
  /** `despite` names the earlier requests that the visitor has accepted. */
  confirm(despite: readonly string[]): Promise<void>
  cancel(): void
}

const isSwapView = ({ view }: { view: string }): boolean => view === 'Swap' || view === 'SwapReview'

/** Outside the views, which come and go while a wallet asks for approval in the same modal. */
export const swapDraft: (client: Latchkey) => Draft = /* @__PURE__ */ defineFeature(
  ({ state: app, events, navigation }, { client, onDestroy }) => {
    const noReview = {
      review: undefined,
      step: 'idle',
      progress: undefined,
      error: undefined,
    } as const
    const inDoubt = { step: 'cancelled', progress: undefined } as const
    const blank = { ...noReview, from: undefined, to: undefined, amount: '' }
    const { state, get, subscribe } = createStore<DraftState>({
      ...blank,
      slippage: 1,
      imported: [],
      hash: undefined,
      received: undefined,
    })
    let current = new AbortController()
    /** The swap ended while the visitor was elsewhere. */
    let unseen = false
    /** The visitor stopped waiting for a swap that was sent, and its result is still to come. */
    let unwatched = false

    function begin(change: Partial<DraftState>): AbortSignal {
      current.abort()
      current = new AbortController()
      unseen = false
      unwatched = false
      Object.assign(state, change)
      return current.signal
    }

    // A swap under way outlives the modal, and so does its result until it has been shown.
    function clear(): void {
      const awaited = unseen && state.review?.quote.account === client.getAccount().caipAddress
      if (state.step !== 'sending' && !awaited) begin({ ...blank, imported: [] })
    }
    function showResult(): void {
      if (unseen && navigation.current().view === 'Account') navigation.push({ view: 'SwapReview' })
    }
    for (const name of ['change', 'network', 'disconnect'] as const)
      onDestroy(events.on(name, clear))
    onDestroy(
      events.on('navigate', ({ to }) => {
        if (isSwapView(to)) unseen = false
        if (['Account', 'Connect', 'Pay'].includes(to.view)) clear()
        // Later, so that every listener hears of the two moves in order.
        queueMicrotask(showResult)
      }),
    )

    const prepare = async (
      quote: SwapQuote,
      signal: AbortSignal,
    ): Promise<DraftState['review']> => ({
      quote,
      calls: await prepareSwap(client, { quote, signal }),
    })

    const prepareAnew: typeof prepare = async (old, signal) =>
      prepare(await quoteSwap(client, { ...old, signal }), signal)

    async function review(quote: SwapQuote): Promise<boolean> {
      const signal = begin({ ...noReview, step: 'checking' })
      // A form that was left open is not quoted often.
      const first =
        Date.now() > quote.expiresAt ? prepareAnew(quote, signal) : prepare(quote, signal)
      const outcome = await first
        .catch((error) => {
          if (error.code !== 'SWAP_PRICE_MOVED') throw error
          return prepareAnew(quote, signal)
        })
        .then(
          (made) => ({ review: made }),
          (error) => ({ error: toLatchkeyError(error) }),
        )
      if (!signal.aborted) Object.assign(state, outcome, { step: 'idle' })
      return !signal.aborted && 'review' in outcome
    }

    function complete(quote: SwapQuote, hash: string | undefined, signal: AbortSignal): void {
      Object.assign(state, { step: 'done', hash, received: undefined, error: undefined })
      if (hash)
        readReceived(client, { quote, hash, signal }).then(
          (received) => signal.aborted || Object.assign(state, { received }),
          // The view gives the minimum instead.
          () => {},
        )
    }

    function finish(): void {
      unwatched = false
      if (app.navigation.stack.some(isSwapView)) return
      unseen = true
      // The account may have changed meanwhile.
      clear()
      showResult()
    }

    /** After Cancel or a lost answer the swap can still go out, and must not stay on offer. */
    function followLate(quote: SwapQuote, { id, status, outcome, hashes }: Entry): void {
      if (get().review?.quote !== quote) return
      if (status === 'refused' && state.step === 'cancelled') state.step = 'idle'
      if (status === 'unknown' && isSwapSent(state.progress)) begin(inDoubt)
      if (status === 'sent') {
        const progress = { mode: 'atomic', step: 'pending', hashes, done: 0, total: 1 } as const
        begin({ step: 'sending', progress, error: undefined })
      }
      if (status !== 'settled') return
      outbox(client).change(id, { told: true })
      const signal = begin({})
      if (outcome === 'confirmed') complete(quote, hashes.at(-1), signal)
      else
        Object.assign(state, {
          step: 'idle',
          error: new LatchkeyError('CALLS_FAILED', 'The swap failed'),
        })
      finish()
    }

    async function confirm(despite: readonly string[]): Promise<void> {
      const quote = get().review?.quote
      if (!quote || state.step === 'sending' || state.step === 'done') return
      if (unwatched) return void Object.assign(state, { step: 'sending' })
      const signal = begin({ step: 'sending', progress: undefined, error: undefined })
      const onProgress = (progress: CallsProgress): unknown =>
        signal.aborted || Object.assign(state, { progress })
      let lost = false
      const onStatus = (entry: Entry): unknown =>
        (lost || signal.aborted) && followLate(quote, entry)
      try {
        const { hashes } = await runSwap(client, { quote, signal, despite, onProgress }, onStatus)
        if (!signal.aborted) complete(quote, hashes.at(-1), signal)
      } catch (cause) {
        let error = toLatchkeyError(cause)
        let next = state.review
        lost = mayHaveSent(cause)
        if (error.code === 'SWAP_QUOTE_EXPIRED' || error.code === 'SWAP_PRICE_MOVED')
          try {
            next = await prepareAnew(quote, signal)
          } catch (failure) {
            error = toLatchkeyError(failure)
          }
        // The review warns of a repeat by itself.
        const shown = error.code === 'MAY_REPEAT' ? undefined : error
        const outcome = lost ? inDoubt : { step: 'idle', error: shown, review: next }
        if (!signal.aborted) Object.assign(state, outcome)
      }
      if (!signal.aborted) finish()
    }

    return {
      get,
      subscribe,
      review,
      confirm,
      edit: (change) => void begin({ ...noReview, ...change }),
      cancel() {
        if (state.step !== 'sending') return
        if (isSwapSent(state.progress)) unwatched = true
        else begin({})
        state.step = 'cancelled'
      },
    }
  },
)
