import type { Views } from '@latchkey/core/internal'
import { connectMessages } from '@latchkey/core/messages/connect'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Button, Logo, Status } from '@latchkey/ui'
import { type ReactElement, useState } from 'react'
import { useConfig, useModalControls } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useConnectView } from './use-connect-view.ts'

const failures = {
  USER_REJECTED: 'declined',
  WALLET_NOT_FOUND: 'missing',
  REQUEST_PENDING: 'pending',
} as const

export function ConnectingExternal(params: Views['ConnectingExternal']): ReactElement {
  const { retry } = useConnectView()
  const modal = useModalControls()
  const t = useTranslate({ ...modalMessages, ...connectMessages })
  const attempt = useLatchkeyState((state) => state.attempt)
  const connectors = useLatchkeyState((state) => state.connectors)
  // Kept, so that a wallet that vanishes still has a name.
  const [wallet] = useState(connectors.find(({ id }) => id === params.connectorId))
  const name = wallet?.name ?? params.connectorId
  const failed = attempt?.status === 'failed'
  const key = failed
    ? (failures[attempt.error?.code as keyof typeof failures] ?? 'failed')
    : attempt?.status === 'pending'
      ? 'pending'
      : 'waiting'
  const values = { wallet: name, app: useConfig().options.metadata.name }

  return (
    <View title={name}>
      <Status
        state={failed ? 'error' : 'waiting'}
        figure={<Logo kind="wallet" name={name} src={wallet?.imageUrl} size="large" />}
        heading={t(`connect.${key}`, values)}
      >
        {t(`connect.${key}Detail`, values)}
      </Status>
      <div className="lk-stack">
        {failed && (
          <Button variant="primary" onClick={() => retry(params)}>
            {t('modal.retry')}
          </Button>
        )}
        <Button variant={failed ? 'quiet' : 'secondary'} onClick={modal.backOrClose}>
          {t(failed ? 'connect.another' : 'modal.cancel')}
        </Button>
      </div>
    </View>
  )
}
