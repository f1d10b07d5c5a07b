import { accountMessages } from '@latchkey/core/messages/account'
import { Glyph, Icon, List, Row } from '@latchkey/ui'
import { Users } from 'lucide'
import type { ReactElement } from 'react'
import { SettingsRow } from '../auth/settings-row.tsx'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { ChooseNameRow } from '../names/row.tsx'
import { NetworkLogo } from '../networks/network-logo.tsx'
import { useTranslate } from '../provider/use-translate.ts'
import { LatestTransactions } from '../transactions/latest-transaction.tsx'
import { Balance } from './balance.tsx'
import { DisconnectButton } from './disconnect-button.tsx'
import { Disconnected } from './disconnected.tsx'
import { Holdings } from './holdings.tsx'
import { Identity } from './identity.tsx'
import { WalletActions } from './wallet-actions.tsx'

export function Account(): ReactElement {
  const config = useConfig()
  const navigation = useNavigation()
  const t = useTranslate(accountMessages)
  const { address, namespace } = useAccount()
  const { network, networks } = useNetwork()
  const canSwitch =
    config.options.features?.networkSwitch !== false && networks.some((n) => n !== network)

  if (!address) return <Disconnected title={t('account.title')} />
  return (
    <View title={t('account.title')}>
      <Identity address={address} />
      {config.adapters.get(namespace)?.getBalance && <Balance />}
      <WalletActions />
      <LatestTransactions />
      <List>
        <Row
          start={<NetworkLogo network={network} />}
          title={network.name}
          detail={t('account.network')}
          chevron={canSwitch}
          onClick={canSwitch ? () => navigation.push({ view: 'Networks' }) : undefined}
        />
        <Row
          start={
            <Glyph>
              <Icon of={Users} />
            </Glyph>
          }
          title={t('account.switch')}
          detail={t('account.switchDetail')}
          chevron
          onClick={() => navigation.push({ view: 'Accounts' })}
        />
        <SettingsRow />
        <ChooseNameRow />
      </List>
      <Holdings />
      <div className="lk-footer">
        <DisconnectButton />
      </div>
    </View>
  )
}
