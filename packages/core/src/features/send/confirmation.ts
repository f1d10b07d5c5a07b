import { type LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { isFrom } from '../../outbox/earlier.ts'
import { outbox } from '../../outbox/outbox.ts'
import { mayHaveSent } from '../../outbox/outcome.ts'
import type { Entry } from '../../outbox/record.ts'
import type { SendReview } from './review.ts'
import { submitTransfer } from './send.ts'

interface State {
  step: 'unasked' | 'sending' | 'cancelled' | 'failed' | 'unknown'
  error: LatchkeyError | undefined
}

interface Confirmation extends ReadableStore<State> {
  review(): SendReview | undefined
  show(review: SendReview): void
  /** `despite` names the earlier requests that the visitor has accepted. */
  confirm(despite: readonly string[]): Promise<void>
  cancel(): void
}

/** Outside the review's view, which comes and goes while a wallet asks for approval in the same modal. */
export const sendConfirmation: (client: Latchkey) => Confirmation = /* @__PURE__ */ defineFeature(
  ({ navigation, state: app }, { client }) => {
    const { state, get, subscribe } = createStore<State>({ step: 'unasked', error: undefined })
    let review: SendReview | undefined
    let attempt: AbortController | undefined

    /** A wallet can still approve after Cancel or Back, and the transfer must not stay on offer. */
    function follow(entry: Entry): void {
      const [hash] = entry.hashes
      const inSend = app.navigation.stack.some(({ view }) => view.startsWith('Send'))
      if (!hash || !inSend || !isFrom(entry, client.getAccount().caipAddress ?? '')) return
      outbox(client).change(entry.id, { told: true })
      navigation.reset({ view: 'Account' })
      navigation.push({ view: 'Transaction', params: { hash } })
    }

    return {
      get,
      subscribe,
      review: () => review,
      show(next) {
        review = next
        attempt = undefined
        Object.assign(state, { step: 'unasked', error: undefined })
        navigation.push({ view: 'SendReview' })
      },
      async confirm(despite) {
        if (!review || state.step === 'sending') return
        const own = new AbortController()
        attempt = own
        Object.assign(state, { step: 'sending', error: undefined })
        function onStatus(entry: Entry): void {
          if (entry.status === 'sent') follow(entry)
          // Declined after all, so there is nothing left to check.
          if (entry.status === 'refused' && attempt === own && state.step === 'cancelled')
            state.step = 'unasked'
        }
        try {
          await submitTransfer(client, review, { signal: own.signal, despite, onStatus })
        } catch (cause) {
          if (attempt !== own || own.signal.aborted) return
          const error = toLatchkeyError(cause)
          if (mayHaveSent(error)) state.step = 'unknown'
          // The review now warns of it.
          else if (error.code === 'MAY_REPEAT') state.step = 'unasked'
          else Object.assign(state, { step: 'failed', error })
        }
      },
      cancel() {
        attempt?.abort()
        state.step = 'cancelled'
      },
    }
  },
)
