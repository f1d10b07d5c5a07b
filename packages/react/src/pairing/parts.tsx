import { connectMessages } from '@latchkey/core/messages/connect'
import { modalMessages } from '@latchkey/core/messages/modal'
import { pairingMessages } from '@latchkey/core/messages/pairing'
import { Button, Field, Glyph, Icon, Logo, Notice, QrCode, Status } from '@latchkey/ui'
import { Copy, Unplug } from 'lucide'
import { type ReactElement, useState } from 'react'
import { useConfig, useModalControls, useNavigation } from '../hooks/use-controls.ts'
import { useCopy } from '../modal/use-copy.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import type { Pairing } from './use-pairing.ts'

const messages = { ...modalMessages, ...connectMessages, ...pairingMessages }

export function Renewal({ renewed }: Pick<Pairing, 'renewed'>): ReactElement {
  const t = useTranslate(messages)
  return (
    <div role="status" className="lk-renewal">
      {renewed && <Notice tone="warning">{t(`pairing.${renewed}`)}</Notice>}
    </div>
  )
}

export function CopyLink({ uri }: Pick<Pairing, 'uri'>): ReactElement {
  const t = useTranslate(messages)
  const copy = useCopy()
  const [failed, setFailed] = useState(false)
  return (
    <>
      <Button disabled={!uri} onClick={async () => setFailed(!(await copy(uri as string)))}>
        <Icon of={Copy} />
        {t('pairing.copy')}
      </Button>
      {failed && uri && (
        <Field label={t('pairing.link')} value={uri} readOnly onFocus={(e) => e.target.select()} />
      )}
    </>
  )
}

export function Scan({
  uri,
  wallet,
  image,
}: Pick<Pairing, 'uri'> & {
  wallet?: string | undefined
  image?: string | undefined
}): ReactElement {
  const t = useTranslate(messages)
  return (
    <>
      <QrCode
        value={uri}
        label={t(uri ? 'pairing.code' : 'pairing.preparing')}
        mark={<Logo kind="wallet" name={wallet ?? 'WalletConnect'} src={image} />}
      />
      <p className="lk-text lk-caption">
        {wallet ? t('pairing.scanWith', { wallet }) : t('pairing.scan')}
      </p>
    </>
  )
}

export function Failure({ error, retry }: Pairing): ReactElement {
  const modal = useModalControls()
  const navigation = useNavigation()
  const config = useConfig()
  const t = useTranslate(messages)
  const canGoBack = useLatchkeyState((state) => state.navigation.stack.length > 1)
  const key = error?.code === 'INVALID_CONFIG' ? 'refused' : 'failed'
  return (
    <>
      <Status
        state="error"
        figure={
          <Glyph size="large">
            <Icon of={Unplug} />
          </Glyph>
        }
        heading={t(`pairing.${key}`)}
      >
        {t(`pairing.${key}Detail`)}
      </Status>
      <div className="lk-stack">
        <Button variant="primary" onClick={retry}>
          {t('modal.retry')}
        </Button>
        {config.options.adapters?.length ? (
          <Button
            variant="quiet"
            onClick={() =>
              canGoBack ? navigation.backTo(0) : modal.open({ route: { view: 'Connect' } })
            }
          >
            {t('connect.another')}
          </Button>
        ) : null}
      </div>
    </>
  )
}
