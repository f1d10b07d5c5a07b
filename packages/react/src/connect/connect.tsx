import { connectMessages } from '@latchkey/core/messages/connect'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Button } from '@latchkey/ui'
import { createElement, Fragment, type ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { LegalCheckbox, LegalNotice } from './legal.tsx'
import { canLogIn, sections } from './methods.ts'
import { useConnectView } from './use-connect-view.ts'
import { WalletList } from './wallet-list.tsx'

const messages = { ...modalMessages, ...connectMessages }

function useTitle(): string {
  const t = useTranslate(messages)
  const namespace = useLatchkeyState((state) => state.modal.namespace)
  return namespace
    ? t('connect.titleOn', { chain: t(`modal.namespace.${namespace}`) })
    : t('connect.title')
}

function HelpButton(): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const onlyWayOn = useLatchkeyState((state) => !state.connectors.length)
  return (
    <Button
      variant={onlyWayOn ? 'primary' : 'quiet'}
      onClick={() => navigation.push({ view: 'GetWallet' })}
    >
      {t('connect.noWallet')}
    </Button>
  )
}

export function Connect(): ReactElement {
  const t = useTranslate(messages)
  const { order, allowed } = useConnectView()
  const logsIn = useLatchkeyState(canLogIn)
  const offered = order.filter((name) => name === 'wallet' || (logsIn && name in sections))

  return (
    <View title={useTitle()}>
      <LegalCheckbox />
      {offered.map((name, index) => (
        <Fragment key={name}>
          {index > 0 && [name, offered[index - 1]].includes('wallet') && (
            <p className="lk-divider">{t('connect.or')}</p>
          )}
          {createElement(sections[name], { disabled: !allowed })}
        </Fragment>
      ))}
      {offered.length === 1 && offered[0] === 'wallet' && <HelpButton />}
      <LegalNotice />
    </View>
  )
}

/** The list that `collapseWallets` puts behind one row. */
export function ConnectWallets(): ReactElement {
  return (
    <View title={useTitle()}>
      <WalletList disabled={false} />
      <HelpButton />
    </View>
  )
}
