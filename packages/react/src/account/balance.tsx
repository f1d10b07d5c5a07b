import { formatAmount } from '@latchkey/core'
import { accountMessages } from '@latchkey/core/messages/account'
import { modalMessages } from '@latchkey/core/messages/modal'
import { fiatValue, type HeldToken } from '@latchkey/core/tokens'
import { Notice, Skeleton } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useBalance } from '../hooks/use-balance.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { formatDollars } from '../tokens/token-row.tsx'
import { useTokenBalances } from '../tokens/use-token-balances.ts'

/** Anyone can mint a token and give it a price, so only verified ones count. */
function totalValue(tokens: readonly HeldToken[]): number | undefined {
  const values = tokens.flatMap((token) => (token.verified ? (fiatValue(token) ?? []) : []))
  // A total that left out the network's own currency would mislead.
  const unpriced = tokens.some(
    ({ address, value, price }) => !address && value && price === undefined,
  )
  return values.length && !unpriced ? values.reduce((sum, value) => sum + value) : undefined
}

export function Balance(): ReactElement {
  const t = useTranslate({ ...modalMessages, ...accountMessages })
  const locale = useLatchkeyState((state) => state.locale)
  const { balance } = useBalance()
  const { status, tokens } = useTokenBalances()
  if (balance?.status === 'unavailable')
    return (
      <Notice tone="warning">
        <strong>{t('account.balanceUnavailable')}</strong>
        <p>{t('account.balanceRetry')}</p>
      </Notice>
    )
  const total = status === 'ready' ? formatDollars(totalValue(tokens), locale) : undefined
  const Figure = total ? 'small' : 'span'
  return (
    <dl className="lk-balance">
      <dt>{t(total ? 'account.total' : 'account.balance')}</dt>
      <dd className="lk-balance-figure" data-total={total && ''}>
        {total && <bdi>{total}</bdi>}{' '}
        <Figure>
          {balance?.status === 'ready' ? (
            <bdi>
              {formatAmount(balance.value, { decimals: balance.decimals, locale })}{' '}
              <small>{balance.symbol}</small>
            </bdi>
          ) : (
            <Skeleton label={t('modal.loading')} />
          )}
        </Figure>
      </dd>
    </dl>
  )
}
