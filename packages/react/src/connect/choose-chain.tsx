import type { Views } from '@latchkey/core/internal'
import { connectMessages } from '@latchkey/core/messages/connect'
import { modalMessages } from '@latchkey/core/messages/modal'
import { List, Logo, Row, Tag } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useWallets } from '../hooks/use-wallets.ts'
import { View } from '../modal/view.tsx'
import { useTranslate } from '../provider/use-translate.ts'
import { useChooseWallet } from './use-connect-view.ts'

export function ChooseChain({ walletId }: Views['ChooseChain']): ReactElement {
  const choose = useChooseWallet()
  const t = useTranslate({ ...modalMessages, ...connectMessages })
  const wallet = useWallets().find(({ id }) => id === walletId)
  const name = wallet?.name ?? walletId
  return (
    <View title={name}>
      <p className="lk-text">
        {t(wallet ? 'connect.chain.detail' : 'connect.missing', { wallet: name })}
      </p>
      <List>
        {wallet?.namespaces.map((namespace) => (
          <Row
            key={namespace}
            start={
              <Logo
                kind="network"
                id={namespace}
                name={t(`modal.namespace.${namespace}`)}
                shape="round"
              />
            }
            title={t(`modal.namespace.${namespace}`)}
            end={
              wallet.connectedOn.includes(namespace) && (
                <Tag tone="success">{t('connect.connected')}</Tag>
              )
            }
            chevron
            onClick={() => choose(wallet, namespace)}
          />
        ))}
      </List>
    </View>
  )
}
