import { formatAmount, shortenAddress } from '@latchkey/core'
import { holdingsMessages } from '@latchkey/core/messages/holdings'
import { fiatValue, type HeldToken } from '@latchkey/core/tokens'
import { Row } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenLogo } from './token-logo.tsx'

export function formatDollars(value: number | undefined, locale: string): string | undefined {
  if (value === undefined) return undefined
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' })
  return value > 0 && value < 0.01 ? `<${format.format(0.01)}` : format.format(value)
}

interface TokenRowProps {
  token: HeldToken
  onClick?: (() => void) | undefined
}

export function TokenRow({ token, onClick }: TokenRowProps): ReactElement {
  const t = useTranslate(holdingsMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { name, symbol, value, decimals, verified, address = '' } = token
  return (
    <Row
      start={<TokenLogo token={token} />}
      title={<bdi>{name}</bdi>}
      detail={
        <bdi>{verified ? symbol : `${t('holdings.unverified')} · ${shortenAddress(address)}`}</bdi>
      }
      end={
        <span className="lk-figures">
          <bdi>{formatAmount(value, { decimals, locale })}</bdi>{' '}
          <bdi className="lk-row-detail">{formatDollars(fiatValue(token), locale)}</bdi>
        </span>
      }
      onClick={onClick}
    />
  )
}
