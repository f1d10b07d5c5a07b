import { writeAmount } from '../../base/amount/write-amount.ts'
import { refusal } from '../../base/refusal.ts'
import type { Token } from '../../contracts/ledger.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { type LinkRequest, matchLink } from './recipient.ts'

interface Fields {
  /** The token's address; `undefined` for the network's currency. */
  readonly token: string | undefined
  readonly amount: string
  /** The amount is all that the fee leaves, and is worked out again for the review. */
  readonly max: boolean
  readonly to: string
  /** The link in `to` has been filled in, so that what the visitor changes afterwards stays. */
  readonly filled: boolean
}

interface Draft {
  get(): Fields
  /** Called within the change, since a field that is redrawn later loses its caret. */
  subscribe(listener: () => void): () => void
  edit(change: Partial<Pick<Fields, 'amount' | 'max' | 'to'>>): void
  /** The amount goes with the token that it was for. */
  choose(token: string | undefined): void
  /** Takes the token and the amount from the link in `to`. Throws the reason when it cannot. */
  fill(link: LinkRequest, held: readonly Token[]): void
}

/** The form, kept while the visitor moves between the views of one transfer. */
export const sendDraft: (client: Latchkey) => Draft = /* @__PURE__ */ defineFeature(
  ({ events, state }, { onDestroy }) => {
    const blank = { token: undefined, amount: '', max: false, filled: false }
    let fields: Fields = { ...blank, to: '' }
    const listeners = new Set<() => void>()

    function set(change: Partial<Fields>): void {
      fields = { ...fields, ...change }
      for (const listener of [...listeners]) listener()
    }

    // A token and an amount mean something else on another account or network.
    for (const name of ['change', 'network', 'disconnect'] as const)
      onDestroy(events.on(name, () => set(blank)))
    onDestroy(
      events.on('navigate', ({ to }) => {
        if (to.view === 'Account' || to.view === 'Connect') set({ ...blank, to: '' })
      }),
    )

    return {
      get: () => fields,
      subscribe(listener) {
        listeners.add(listener)
        return () => void listeners.delete(listener)
      },
      edit: (change) => set({ ...change, ...('to' in change && { filled: false }) }),
      choose: (token) => set({ token, amount: '', max: false }),
      fill(link, held) {
        if (fields.filled) return
        const asked = matchLink(link, held)
        if (!asked) throw refusal('INVALID_INPUT', 'tokenNotHeld')
        const { address: token, decimals } = asked.token
        const amount = asked.amount && writeAmount(asked.amount, { decimals, locale: state.locale })
        const keeps = !amount && token === fields.token
        set({ filled: true, ...(!keeps && { token, amount: amount || '', max: false }) })
      },
    }
  },
)
