import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

interface Draft {
  readonly fields: {
    /** The token's address; `undefined` for the network's currency. */
    token: string | undefined
    amount: string
    /** The amount is all that the fee leaves, and is worked out again for the review. */
    max: boolean
    to: string
  }
  /** The amount goes with the token that it was for. */
  choose(token: string | undefined): void
}

/** The form, kept while the visitor moves between the views of one transfer. */
export const sendDraft: (client: Latchkey) => Draft = /* @__PURE__ */ defineFeature(
  ({ events }, { onDestroy }) => {
    const fields: Draft['fields'] = { token: undefined, amount: '', max: false, to: '' }
    const choose: Draft['choose'] = (token) =>
      Object.assign(fields, { token, amount: '', max: false })
    // A token and an amount mean something else on another account or network.
    for (const name of ['change', 'network', 'disconnect'] as const)
      onDestroy(events.on(name, () => choose(undefined)))
    onDestroy(
      events.on('navigate', ({ to }) => {
        if (to.view !== 'Account' && to.view !== 'Connect') return
        choose(undefined)
        fields.to = ''
      }),
    )
    return { fields, choose }
  },
)
