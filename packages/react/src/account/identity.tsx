import { shortenAddress } from '@latchkey/core'
import { explorerUrl } from '@latchkey/core/internal'
import { accountMessages } from '@latchkey/core/messages/account'
import { Avatar, Icon, IconButton } from '@latchkey/ui'
import { ArrowUpRight, Copy } from 'lucide'
import { type ReactElement, useState } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useCopy } from '../modal/use-copy.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function Identity({ address }: { address: string }): ReactElement {
  const t = useTranslate(accountMessages)
  const copy = useCopy()
  const { connectorId, allAccounts } = useAccount()
  const label = allAccounts.find((account) => account.address === address)?.label
  const profile = useLatchkeyState(({ profiles }) => profiles[address])
  const { network } = useNetwork()
  const wallet = useLatchkeyState(
    ({ connectors }) => connectors.find(({ id }) => id === connectorId)?.name,
  )
  const [spelledOut, setSpelledOut] = useState(false)
  const explorer = explorerUrl(network, 'address', address)
  return (
    <>
      <div className="lk-identity">
        <Avatar address={address} src={profile?.avatar} />
        <div className="lk-row-text">
          <span className="lk-row-title" title={address}>
            <bdi>{profile?.name ?? shortenAddress(address)}</bdi>
          </span>
          <span className="lk-row-detail">
            <bdi>
              {[profile && shortenAddress(address), label ?? wallet].filter(Boolean).join(' · ')}
            </bdi>
          </span>
        </div>
        <IconButton
          label={t('account.copy')}
          onClick={async () => setSpelledOut(!(await copy(address)))}
        >
          <Icon of={Copy} />
        </IconButton>
        {explorer && (
          <IconButton
            label={t('account.explorer', { explorer: network.blockExplorers?.default.name })}
            href={explorer}
          >
            <Icon of={ArrowUpRight} />
          </IconButton>
        )}
      </div>
      {spelledOut && (
        <p className="lk-text" dir="ltr" translate="no">
          {address}
        </p>
      )}
    </>
  )
}
