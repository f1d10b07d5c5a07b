import { type Account, shortenAddress } from '@latchkey/core'
import { accountMessages } from '@latchkey/core/messages/account'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Avatar, Glyph, Icon, List, Row } from '@latchkey/ui'
import { ArrowLeftRight, Plus } from 'lucide'
import type { ReactElement } from 'react'
import { OtherAccountRow } from '../auth/settings-row.tsx'
import { useConnecting } from '../connect/use-connecting.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

const messages = { ...modalMessages, ...accountMessages }

function ChainAccounts({ account }: { account: Account }): ReactElement {
  const navigation = useNavigation()
  const config = useConfig()
  const { offerWallets } = useConnecting()
  const client = useLatchkey()
  const t = useTranslate(messages)
  const { namespace } = account
  const active = useLatchkeyState((current) => current.activeNamespace === namespace)
  const chain = t(`modal.namespace.${namespace}`)

  function pick(address: string): void {
    client.switchAccount({ namespace, address })
    navigation.back()
  }

  return (
    <div className="lk-stack">
      {config.adapters.size > 1 && <h3 className="lk-group-label">{chain}</h3>}
      <List label={chain}>
        {account.allAccounts.map(({ address, type, label }) => (
          <Row
            key={`${address} ${type}`}
            start={<Avatar address={address} />}
            title={<bdi title={address}>{shortenAddress(address)}</bdi>}
            detail={label ?? (type !== 'eoa' && t(`account.type.${type}`))}
            current={active && address === account.address}
            onClick={() => pick(address)}
          />
        ))}
        <OtherAccountRow namespace={namespace} />
        <Row
          start={
            <Glyph>{account.address ? <Icon of={ArrowLeftRight} /> : <Icon of={Plus} />}</Glyph>
          }
          title={account.address ? t('account.otherWallet') : t('account.connectOn', { chain })}
          chevron
          onClick={() => offerWallets(config.adapters.size > 1 ? namespace : undefined)}
        />
      </List>
    </div>
  )
}

export function Accounts(): ReactElement {
  const t = useTranslate(messages)
  const accounts = useLatchkeyState((state) => state.accounts)
  return (
    <View title={t('account.switch')}>
      {Object.values(accounts).map((account) => (
        <ChainAccounts key={account.namespace} account={account} />
      ))}
    </View>
  )
}
