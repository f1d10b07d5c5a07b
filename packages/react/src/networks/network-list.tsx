import type { Namespace, Network } from '@latchkey/core'
import { networkMessages } from '@latchkey/core/messages/networks'
import { Field, Icon, List, Row, Tag } from '@latchkey/ui'
import { Search } from 'lucide'
import { type ReactElement, useState } from 'react'
import { useConnecting } from '../connect/use-connecting.ts'
import { useConfig } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { NetworkLogo } from './network-logo.tsx'

/** More than fit without scrolling. */
const searchFrom = 8

export function NetworkList({ namespace }: { namespace: Namespace | undefined }): ReactElement {
  const { chooseNetwork } = useConnecting()
  const { features } = useConfig().options
  const t = useTranslate(networkMessages)
  const { network: current, networks } = useNetwork()
  const accounts = useLatchkeyState((state) => state.accounts)
  const [query, setQuery] = useState('')

  const approved = ({ chainNamespace, caipNetworkId }: Network): boolean =>
    accounts[chainNamespace]?.approvedNetworkIds?.includes(caipNetworkId) ?? true
  const offered = networks.filter((network) => !namespace || network.chainNamespace === namespace)
  const shown = offered
    .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))
    .sort((a, b) => Number(approved(b)) - Number(approved(a)))

  return (
    <>
      {offered.length >= searchFrom && (
        <Field
          type="search"
          label={t('networks.search')}
          hideLabel
          start={<Icon of={Search} />}
          maxLength={100}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      <List label={t('networks.title')}>
        {shown.map((network) => (
          <Row
            key={network.caipNetworkId}
            start={<NetworkLogo network={network} />}
            title={network.name}
            detail={!approved(network) && t('networks.notApproved')}
            end={network.testnet && <Tag>{t('networks.testnet')}</Tag>}
            current={network === current}
            disabled={features?.networkSwitch === false}
            onClick={() => chooseNetwork(network)}
          />
        ))}
      </List>
      {!shown.length && (
        <p className="lk-small" role="status">
          {t('networks.noMatch', { query })}
        </p>
      )}
    </>
  )
}
