import { type CaipAddress, formatAmount } from '@latchkey/core'
import { smartMessages } from '@latchkey/core/messages/smart'
import { tokenBalances } from '@latchkey/core/tokens'
import { Skeleton } from '@latchkey/ui'
import { type ReactElement, useEffect } from 'react'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'

const named = 2

/** One line on what an address holds on the current EVM network. */
export function Held({ address }: { address: string }): ReactElement {
  const t = useTranslate(smartMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { network } = useNetwork({ namespace: 'eip155' })
  const balances = tokenBalances(useLatchkey())
  const key = `${network.caipNetworkId}:${address}` as CaipAddress
  const { status = 'loading', tokens = [] } = useStore(balances)[key] ?? {}
  useEffect(() => {
    // Someone who looks here may be looking for money that has just arrived.
    balances.fetch(key, { force: true })
    return balances.watch(key)
  }, [balances, key])

  if (status === 'loading') return <Skeleton label={t('smart.loading')} />
  const held = tokens.filter(({ value }) => value > 0n)
  if (!held.length)
    return (
      <>
        {status === 'ready'
          ? t('smart.holdsNothing', { network: network.name })
          : t('smart.holdsUnknown')}
      </>
    )
  const parts = held
    .slice(0, named)
    .map(({ value, decimals, symbol }) => `${formatAmount(value, { decimals, locale })} ${symbol}`)
  if (held.length > named) parts.push(t('smart.holdsMore', { count: held.length - named }))
  return <>{t('smart.holds', { funds: new Intl.ListFormat(locale).format(parts) })}</>
}
