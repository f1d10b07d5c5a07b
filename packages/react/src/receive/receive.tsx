import { accountMessages } from '@latchkey/core/messages/account'
import { receiveMessages } from '@latchkey/core/messages/receive'
import { Button, FullAddress, Icon, Notice, QrCode } from '@latchkey/ui'
import { Copy } from 'lucide'
import type { ReactElement } from 'react'
import { Disconnected } from '../account/disconnected.tsx'
import { useAccount } from '../hooks/use-account.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useCopy } from '../modal/use-copy.ts'
import { View } from '../modal/view.tsx'
import { useTranslate } from '../provider/use-translate.ts'
import { SpendNotice } from '../smart-account/spend-notice.tsx'

export function Receive(): ReactElement {
  const t = useTranslate({ ...accountMessages, ...receiveMessages })
  const copy = useCopy()
  const { address } = useAccount()
  const { network } = useNetwork()
  if (!address) return <Disconnected title={t('receive.title')} />
  return (
    <View title={t('receive.title')}>
      <div className="lk-receive">
        <QrCode value={address} label={t('receive.code')} />
        <FullAddress address={address} />
      </div>
      <Notice>{t('receive.network', { network: network.name })}</Notice>
      <SpendNotice />
      <Button variant="primary" onClick={() => copy(address)}>
        <Icon of={Copy} />
        {t('account.copy')}
      </Button>
    </View>
  )
}
