import { formatAmount, shortenAddress } from '@latchkey/core'
import { sessionMessages } from '@latchkey/core/messages/sessions'
import type { ListedSession } from '@latchkey/core/sessions'
import type { ReactElement } from 'react'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

/** What a session may do, and how much of it is used. */
export function Limits({ session }: { session: ListedSession }): ReactElement {
  const t = useTranslate(sessionMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { nativeCurrency } = useNetwork({ namespace: 'eip155' }).network
  return (
    <ul className="lk-limits">
      {session.permissions.map(({ type, data }, at) => {
        const { decimals, symbol = 'address' in data ? shortenAddress(data.address) : '' } =
          session.tokens[at] ?? nativeCurrency
        const write = (hex = '0x0'): string =>
          decimals === undefined
            ? t('sessions.baseUnits', { amount: `${BigInt(hex)}` })
            : `${formatAmount(BigInt(hex), { decimals, locale, maxFractionDigits: decimals })} ${symbol}`
        const amount = write(data.allowance)
        const pays = BigInt(data.allowance ?? 0) > 0n
        const [what, where] =
          type === 'contract-call'
            ? [
                t(pays ? 'sessions.callWith' : 'sessions.call', {
                  amount,
                  functions: data.functions.join(', '),
                }),
                t('sessions.on', { address: shortenAddress(data.address) }),
              ]
            : [
                t('sessions.send', { amount }),
                data.to
                  ? t('sessions.to', { address: shortenAddress(data.to) })
                  : t('sessions.anyone'),
              ]
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a session never changes
          <li key={at}>
            {what}{' '}
            <small>
              {where}
              {pays && ` · ${t('sessions.used', { amount: write(session.spent[at]) })}`}
            </small>
          </li>
        )
      })}
    </ul>
  )
}
