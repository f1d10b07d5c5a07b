import type { Wallet, WalletListing } from '@latchkey/core'
import { filterListings, isSameWallet } from '@latchkey/core/directory'
import { modalMessages } from '@latchkey/core/messages/modal'
import { List } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { findWallet, isPresent } from '../directory/find-wallet.ts'
import { ListingRow } from '../directory/listing-row.tsx'
import { useConfig } from '../hooks/use-controls.ts'
import { useWallets } from '../hooks/use-wallets.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { DefaultList, WalletRow } from './wallet-list.tsx'

/** The app's own groups, and then every other wallet. None gets two rows. */
export function WalletGroups({ disabled }: { disabled: boolean }): ReactElement {
  const t = useTranslate(modalMessages)
  const { options, networks } = useConfig()
  const namespace = useLatchkeyState((state) => state.modal.namespace)
  const present = useWallets({ namespace })
  const chains = networks
    .filter(({ chainNamespace }) => chainNamespace === (namespace ?? chainNamespace))
    .map(({ caipNetworkId }) => caipNetworkId)
  const shown: (Wallet | WalletListing)[] = []
  const isShown = (wallet: Wallet | WalletListing): boolean =>
    shown.some((other) =>
      isPresent(wallet) && isPresent(other)
        ? other.id === wallet.id && other.name === wallet.name
        : isSameWallet(other, wallet),
    )

  const groups = options.wallets?.groups?.map(({ name, wallets }) => {
    const rows = wallets.flatMap((asked) => {
      const wallet = findWallet(asked, present, options)
      if (!wallet || isShown(wallet)) return []
      if (!isPresent(wallet) && !filterListings([wallet], { chains }).length) return []
      shown.push(wallet)
      return isPresent(wallet) ? (
        <WalletRow key={asked} wallet={wallet} disabled={disabled} />
      ) : (
        <ListingRow key={asked} wallet={wallet} disabled={disabled} />
      )
    })
    return (
      rows.length > 0 && (
        <div key={name} className="lk-stack">
          <h3 className="lk-group-label">{name}</h3>
          <List label={name}>{rows}</List>
        </div>
      )
    )
  })
  if (!shown.length) return <DefaultList disabled={disabled} />
  return (
    <>
      {groups}
      <div className="lk-stack lk-other-wallets">
        <h3 className="lk-group-label">{t('modal.otherWallets')}</h3>
        <DefaultList disabled={disabled} omit={isShown} />
      </div>
    </>
  )
}
