import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { accountCache } from '../../data/account/cache.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { createOnrampApi, type Order, type Proof, usualAsset } from './api.ts'
import { blankState, fitChoice, type OnrampChoice, type OnrampState, readAmount } from './state.ts'

/** No method rejects: a failure goes to `error`. A change of account or network resets it. */
export interface Onramp extends ReadableStore<OnrampState> {
  /** Finds the providers for the active network. */
  load(): Promise<void>
  /**
   * Picks a provider and fetches what it sells. With `choice` it fills the form in, and fails with
   * `UNSUPPORTED` rather than sell another token.
   */
  select(name: string, choice?: OnrampChoice): Promise<void>
  set(choice: Partial<OnrampChoice>): void
  /** Checks the amount, and asks for a quote where the provider gives one. */
  getQuote(): Promise<OnrampState['quote']>
  /** Has the wallet sign that it is the visitor's, for a provider that `needsProof`. */
  prove(): Promise<void>
  /** Opens the provider's window. Call it in a click handler, before any `await`. */
  open(): Promise<void>
  /** Stops waiting, and goes back to the form. */
  cancel(): void
  reset(): void
}

/** The gateway accepts one for 15 minutes. */
const proofLifetime = 12 * 60_000
/** How long balances are read more often, once the provider's page has been opened. */
const purchaseTime = 15 * 60_000

/** Gives the client's Buy feature. */
export const onramp: (client: Latchkey) => Onramp = /* @__PURE__ */ defineFeature(
  (context, { client, onDestroy }) => {
    const api = createOnrampApi(client)
    const { state, get, subscribe } = createStore(blankState())
    let proof: Proof | undefined
    let current = new AbortController()
    const networkId = (): string => client.getNetwork().caipNetworkId

    function cancel(): void {
      current.abort()
      current = new AbortController()
      Object.assign(state, { step: 'form', quotesLoading: false, url: undefined, error: undefined })
    }

    function reset(): void {
      cancel()
      proof = undefined
      Object.assign(state, blankState())
    }
    for (const name of ['change', 'network', 'disconnect'] as const)
      onDestroy(context.events.on(name, reset))

    /** Only the newest piece of work may change the state. */
    async function attempt(
      work: (signal: AbortSignal) => Promise<Partial<OnrampState>>,
    ): Promise<boolean> {
      cancel()
      const { signal } = current
      const change = await work(signal).catch((cause): Partial<OnrampState> => {
        const error = toLatchkeyError(cause)
        return {
          error,
          step: 'form',
          ...(error.code === 'ONRAMP_PROOF_REQUIRED' && { proven: false }),
        }
      })
      if (!signal.aborted) Object.assign(state, change, { quotesLoading: false })
      return !signal.aborted && !change.error
    }

    function readOrder(): Order {
      const { caipAddress: account, status } = client.getAccount()
      if (!account || status !== 'connected')
        throw new LatchkeyError('NOT_CONNECTED', 'No wallet is connected')
      const { selectedProvider, purchaseCurrency, paymentCurrency, paymentMethod } = state
      if (!selectedProvider) throw new LatchkeyError('INVALID_INPUT', 'Select a provider first')
      const amount = readAmount(state, context.state.locale)
      return {
        account,
        provider: selectedProvider.name,
        purchaseCurrency,
        paymentCurrency,
        paymentMethod,
        amount,
      }
    }

    async function openWindow(signal: AbortSignal): Promise<Partial<OnrampState>> {
      const order = readOrder()
      if (
        state.selectedProvider?.needsProof &&
        !(proof && Date.now() - proof.issuedAt < proofLifetime)
      )
        throw new LatchkeyError('ONRAMP_PROOF_REQUIRED', 'Call prove() first')
      // Browsers allow a window only during the click, and the URL takes a round trip.
      const popup = window.open('', '_blank', 'popup,width=480,height=760')
      state.step = 'opening'
      let url: string | undefined
      try {
        if (popup) popup.opener = null
        url = await api.url(order, proof)
      } finally {
        if (!url || signal.aborted) popup?.close()
      }
      accountCache(client).expectFunds(purchaseTime)
      if (!popup || popup.closed) return { step: 'blocked', url }
      popup.location.replace(url)
      return { step: 'opened' }
    }

    return {
      get,
      subscribe,
      cancel,
      reset,
      load: async () =>
        void (await attempt(async () => ({ providers: await api.providers(networkId()) }))),
      async select(name, choice) {
        const selectedProvider = state.providers?.find((provider) => provider.name === name)
        Object.assign(state, choice, { selectedProvider, options: undefined, quote: undefined })
        await attempt(async () => {
          if (!selectedProvider)
            throw new LatchkeyError('UNSUPPORTED', `${name} is not on offer here`)
          const options = await api.options(networkId(), name)
          const fitted = fitChoice({ ...state, options }, usualAsset(networkId()))
          if (!choice || fitted.purchaseCurrency === choice.purchaseCurrency)
            return { options, ...fitted }
          const message = `${name} does not sell ${choice.purchaseCurrency} here`
          return {
            options,
            ...fitted,
            amount: '',
            error: new LatchkeyError('UNSUPPORTED', message),
          }
        })
      },
      set(choice) {
        Object.assign(state, choice, { quote: undefined })
        if (!state.options) return
        cancel()
        Object.assign(state, fitChoice(state, usualAsset(networkId())))
      },
      async getQuote() {
        const answered = await attempt(async () => {
          state.quote = undefined
          const order = readOrder()
          if (!state.selectedProvider?.quotes) return {}
          state.quotesLoading = true
          return { quote: await api.quote(order) }
        })
        return answered ? get().quote : undefined
      },
      async prove() {
        await attempt(async (signal) => {
          const { account } = readOrder()
          state.step = 'proving'
          proof = await api.prove(account, signal)
          return { step: 'form', proven: true }
        })
      },
      open: async () => void (await attempt(openWindow)),
    }
  },
)
