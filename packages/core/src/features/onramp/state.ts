import { parseAmount } from '../../base/amount/parse-amount.ts'
import { LatchkeyError } from '../../base/error.ts'
import type { Immutable } from '../../base/store.ts'
import type { OnrampOptions, OnrampProvider, OnrampQuote } from '../../data/api/schemas/onramp.ts'

/** What the visitor buys, and how they pay. */
export interface OnrampChoice {
  /** A ticker. */
  purchaseCurrency: string
  paymentCurrency: string
  /** Such as `card` or `ach_bank_account`. */
  paymentMethod: string
  /** What to pay, fees included, as the visitor typed it. */
  amount: string
}

/** The visitor's choices in Buy, with the providers and the quote for them. */
export interface OnrampState extends OnrampChoice {
  /** Those that serve the current network. `undefined` until `load` has answered. */
  providers: OnrampProvider[] | undefined
  selectedProvider: OnrampProvider | undefined
  options: OnrampOptions | undefined
  quote: OnrampQuote | undefined
  quotesLoading: boolean
  /** Whether the wallet has signed recently enough for a provider that `needsProof`. */
  proven: boolean
  /** `blocked`: the browser refused the window, so offer `url` as a link. */
  step: 'form' | 'proving' | 'opening' | 'opened' | 'blocked'
  url: string | undefined
  error: LatchkeyError | undefined
}

export const blankState = (): OnrampState => ({
  providers: undefined,
  selectedProvider: undefined,
  options: undefined,
  purchaseCurrency: 'USDC',
  paymentCurrency: 'USD',
  paymentMethod: 'card',
  amount: '',
  quote: undefined,
  quotesLoading: false,
  proven: false,
  step: 'form',
  url: undefined,
  error: undefined,
})

const orFirst = (list: string[], ...wanted: string[]): string =>
  wanted.find((one) => list.includes(one)) ?? list[0] ?? ''

/** The nearest choice that the provider offers. */
export function fitChoice(
  { options, ...choice }: OnrampState,
  usual: string,
): Omit<OnrampChoice, 'amount'> {
  const { purchaseCurrencies = [], paymentCurrencies = [] } = options ?? {}
  const paymentCurrency = orFirst(
    paymentCurrencies.map(({ id }) => id),
    choice.paymentCurrency,
    'USD',
  )
  const methods =
    paymentCurrencies.find(({ id }) => id === paymentCurrency)?.payment_method_limits ?? []
  return {
    purchaseCurrency: orFirst(
      purchaseCurrencies.map(({ symbol }) => symbol),
      choice.purchaseCurrency,
      usual,
    ),
    paymentCurrency,
    paymentMethod: orFirst(
      methods.map(({ id }) => id),
      choice.paymentMethod,
      'card',
    ),
  }
}

/** The least and the most that can be paid with the chosen currency and method. */
export function onrampLimits(
  state: Immutable<OnrampState>,
): { min: string; max: string } | undefined {
  return state.options?.paymentCurrencies
    .find(({ id }) => id === state.paymentCurrency)
    ?.payment_method_limits.find(({ id }) => id === state.paymentMethod)
}

/** The typed amount with two decimals. Throws when it is unreadable or outside the limits. */
export function readAmount(state: OnrampState, locale: string): string {
  const cents = parseAmount(state.amount, { decimals: 2, locale })
  const amount = `${cents / 100n}.${`${cents % 100n}`.padStart(2, '0')}`
  const { min = '0.01', max = '0' } = onrampLimits(state) ?? {}
  if (Number(amount) < Number(min) || Number(amount) > Number(max))
    throw new LatchkeyError(
      'ONRAMP_LIMIT',
      `The amount must be from ${min} to ${max} ${state.paymentCurrency}`,
    )
  return amount
}
