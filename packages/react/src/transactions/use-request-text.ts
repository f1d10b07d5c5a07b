import { shortenAddress } from '@latchkey/core'
import { exactAmount } from '@latchkey/core/internal'
import { outboxMessages } from '@latchkey/core/messages/outbox'
import { type OutboxRequest, transactions } from '@latchkey/core/transactions'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'

/** Names a request: what it was for, and when it was made and what is known of it. */
export function useRequestText(): (request: OutboxRequest) => { what: string; state: string } {
  const t = useTranslate(outboxMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { list } = useStore(transactions(useLatchkey()))

  function describe({ to, amount: moved, bought: symbol }: OutboxRequest): string {
    const amount = moved && exactAmount(BigInt(moved.value), moved, locale)
    if (amount && symbol) return t('outbox.swap', { amount, symbol })
    if (!to) return t('outbox.transaction')
    return t(amount ? 'outbox.transfer' : 'outbox.call', { amount, address: shortenAddress(to) })
  }

  function stageOf({
    status,
    hashes,
  }: OutboxRequest): 'unanswered' | 'pending' | 'waiting' | 'done' {
    if (status === 'settled') return 'done'
    if (status !== 'sent') return 'unanswered'
    return list.some(({ hash, waiting }) => waiting && hash === hashes[0]) ? 'waiting' : 'pending'
  }

  return (request) => {
    const asked = new Date(request.askedAt)
    const today = asked.toDateString() === new Date().toDateString()
    const time = asked.toLocaleString(locale, {
      timeStyle: 'short',
      dateStyle: today ? undefined : 'medium',
    })
    return { what: describe(request), state: `${time} · ${t(`outbox.${stageOf(request)}`)}` }
  }
}
