// One module, so that a switch never waits for a download halfway.

import type { Views } from '@latchkey/core/internal'
import { modalMessages } from '@latchkey/core/messages/modal'
import { networkMessages } from '@latchkey/core/messages/networks'
import { Button, Notice, Status } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { DisconnectButton } from '../account/disconnect-button.tsx'
import { useConnecting } from '../connect/use-connecting.ts'
import { useConfig, useModalControls } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { NetworkList } from './network-list.tsx'
import { NetworkLogo } from './network-logo.tsx'

const messages = { ...modalMessages, ...networkMessages }

export function Networks(): ReactElement {
  const t = useTranslate(messages)
  return (
    <View title={t('networks.title')}>
      <NetworkList namespace={useLatchkeyState((state) => state.modal.namespace)} />
    </View>
  )
}

export function SwitchNetwork({ networkId }: Views['SwitchNetwork']): ReactElement {
  const modal = useModalControls()
  const t = useTranslate(messages)
  const network = useConnecting().describeNetwork(networkId)
  return (
    <View title={t('networks.switch.title')}>
      <Status
        state="waiting"
        figure={<NetworkLogo network={network} size="large" />}
        heading={t('networks.switch.waiting', { network: network.name })}
      >
        {t('networks.switch.detail')}
      </Status>
      <Button onClick={modal.backOrClose}>{t('modal.cancel')}</Button>
    </View>
  )
}

export function SwitchActiveChain({ networkId }: Views['SwitchActiveChain']): ReactElement {
  const { describeNetwork, enterChain } = useConnecting()
  const t = useTranslate(messages)
  const network = describeNetwork(networkId)
  const namespace = network.chainNamespace

  return (
    <View title={t('networks.chain.title')}>
      <Status
        figure={<NetworkLogo network={network} size="large" />}
        heading={t('networks.chain.heading', { network: network.name })}
      >
        {t('networks.chain.detail')}
      </Status>
      <Button variant="primary" onClick={() => enterChain(network)}>
        {t('networks.chain.confirm', { chain: t(`modal.namespace.${namespace}`) })}
      </Button>
    </View>
  )
}

export function UnsupportedChain(): ReactElement {
  const app = useConfig().options.metadata.name
  const t = useTranslate(messages)
  return (
    <View title={t('networks.unsupported.title')}>
      <Notice tone="warning">{t('networks.unsupported.detail', { app })}</Notice>
      <NetworkList namespace={useLatchkeyState((state) => state.activeNamespace)} />
      <DisconnectButton />
    </View>
  )
}
