import { shortenAddress } from '@latchkey/core'
import { sessionMessages } from '@latchkey/core/messages/sessions'
import { type ListedSession, revokeSession } from '@latchkey/core/sessions'
import { Button, Glyph, Icon, Notice, Skeleton, Status, Tag } from '@latchkey/ui'
import { TimerReset } from 'lucide'
import { type ReactElement, useId } from 'react'
import { useToasts } from '../hooks/use-feedback.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useReportFailure } from '../smart-account/use-report-failure.ts'
import { Limits } from './limits.tsx'
import { useSmartSessions } from './use-smart-sessions.ts'

function Session({ session }: { session: ListedSession }): ReactElement {
  const toasts = useToasts()
  const reportFailure = useReportFailure()
  const client = useLatchkey()
  const t = useTranslate(sessionMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const heading = useId()
  const { pci, status, origin, expiry, signer } = session
  const time = new Date(expiry * 1000).toLocaleString(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })

  const revoke = (): Promise<void> =>
    revokeSession(client, { pci }).then(
      () => toasts.show({ variant: 'success', message: t('sessions.done') }),
      reportFailure,
    )

  return (
    <article className="lk-session" aria-labelledby={heading}>
      <header>
        <h3 id={heading}>
          <bdi>{origin.replace(/^https:\/\//, '')}</bdi>
        </h3>
        <Tag {...(status === 'active' && { tone: 'success' })}>{t(`sessions.${status}`)}</Tag>
      </header>
      <Limits session={session} />
      <small>
        {status !== 'revoked' && `${t('sessions.until', { time })} · `}
        {t('sessions.key', { address: shortenAddress(signer.data.address) })}
      </small>
      {status === 'active' && (
        <Button variant="danger" aria-describedby={heading} onClick={revoke}>
          {t('sessions.revoke')}
        </Button>
      )}
    </article>
  )
}

export function SmartSessions(): ReactElement {
  const t = useTranslate(sessionMessages)
  const { network } = useNetwork({ namespace: 'eip155' })
  const { status, data, refetch } = useSmartSessions()
  const activeFirst = data?.toSorted((a, b) => +(b.status === 'active') - +(a.status === 'active'))
  return (
    <View title={t('sessions.title')}>
      {status === 'loading' && (
        <div className="lk-loading">
          <Skeleton label={t('sessions.loading')} />
        </div>
      )}
      {!data && status !== 'loading' && (
        <>
          <Notice tone="error">{t('sessions.failed')}</Notice>
          <Button onClick={refetch}>{t('sessions.retry')}</Button>
        </>
      )}
      {data?.length === 0 && (
        <Status
          figure={
            <Glyph size="large">
              <Icon of={TimerReset} />
            </Glyph>
          }
          heading={t('sessions.empty', { network: network.name })}
        >
          {t('sessions.emptyDetail')}
        </Status>
      )}
      {activeFirst?.map((session) => (
        <Session key={session.pci} session={session} />
      ))}
    </View>
  )
}
