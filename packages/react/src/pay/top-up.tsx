import { writeAmount } from '@latchkey/core/internal'
import { payMessages } from '@latchkey/core/messages/pay'
import { findPurchases } from '@latchkey/core/onramp/internal'
import type { Bill } from '@latchkey/core/pay'
import type { SwapQuote } from '@latchkey/core/swap'
import { findTopUp, swapDraft } from '@latchkey/core/swap/internal'
import { Button, Spinner } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useLookup } from '../hooks/use-lookup.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useOffersOnramp } from '../onramp/action.tsx'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useOffersSwap } from '../swap/action.tsx'
import { keyOf } from '../swap/use-choices.ts'
import { useTokenBalances } from '../tokens/use-token-balances.ts'

/** Only the ways that can get what is missing: the bill's token, or the network's currency for the fee. */
export function TopUp({ bill, error }: { bill: Bill; error: Error }): ReactElement {
  const client = useLatchkey()
  const navigation = useNavigation()
  const t = useTranslate(payMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { caipAddress } = useAccount()
  const { network } = useNetwork()
  const { tokens, status } = useTokenBalances()
  const forFee = (error.cause as { reason?: string } | undefined)?.reason === 'noFee'
  const token = forFee ? { ...network.nativeCurrency, address: undefined } : bill.token
  const target = forFee && bill.token.address ? 0n : bill.amount
  const { symbol } = token
  const balance = tokens.find((one) => keyOf(one) === keyOf(token))?.value ?? 0n
  const known = status !== 'idle' && status !== 'loading'
  const key = known ? `${caipAddress} ${keyOf(token)} ${target} ${balance}` : undefined

  const swap = useLookup(useOffersSwap() ? key : undefined, (signal) =>
    findTopUp(client, { token, target, signal, held: tokens.filter((one) => one.verified) }),
  )
  // Of the network's currency a little more is needed for the fee, which the margins cover.
  const missing = target > balance ? target - balance : 1n
  const buy = useLookup(useOffersOnramp() ? key : undefined, (signal) =>
    findPurchases(client, { token, missing, signal }),
  )

  function openSwap({ from, amount }: SwapQuote): void {
    swapDraft(client).edit({
      from: keyOf(from),
      to: keyOf(token),
      amount: writeAmount(amount, { decimals: from.decimals, locale }),
      slippage: 1,
    })
    navigation.push({ view: 'Swap' })
  }

  const purchases = buy.data ?? {}
  const canBuy = Object.keys(purchases).length > 0
  const openBuy = (): void => navigation.push({ view: 'Buy', params: { purchases } })
  const quote = swap.data
  if (!quote && !canBuy)
    return !known || swap.isLoading || buy.isLoading ? (
      <div className="lk-empty">
        <Spinner />
      </div>
    ) : (
      <p className="lk-text">{t('pay.topUp', { symbol, network: network.name })}</p>
    )
  return (
    <div className="lk-actions">
      {canBuy && <Button onClick={openBuy}>{t('pay.buy', { symbol })}</Button>}
      {quote && <Button onClick={() => openSwap(quote)}>{t('pay.swap', { symbol })}</Button>}
    </div>
  )
}
