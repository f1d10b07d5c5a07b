import type { Wallet, WalletListing } from '@latchkey/core'
import { suggestListings, walletDirectory } from '@latchkey/core/directory'
import { connectMessages } from '@latchkey/core/messages/connect'
import { directoryMessages } from '@latchkey/core/messages/directory'
import { Glyph, Icon, Row, Tag } from '@latchkey/ui'
import { Search } from 'lucide'
import { type ReactElement, useLayoutEffect } from 'react'
import { useConnectView } from '../connect/use-connect-view.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { ListingRow } from './listing-row.tsx'

interface Props {
  group: Wallet['group']
  /** The rows that connectors already have. */
  wallets: readonly Wallet[]
  disabled: boolean
  omit?: ((wallet: WalletListing) => boolean) | undefined
}

/** The directory's rows in one group of the Connect view. */
export function SuggestedRows({ group, wallets, disabled, omit }: Props): ReactElement {
  const client = useLatchkey()
  const t = useTranslate(connectMessages)
  useStore(walletDirectory(client))
  const end = group === 'recent' && <Tag tone="accent">{t('connect.recent')}</Tag>
  return (
    <>
      {suggestListings(client, wallets)
        [group]?.filter((wallet) => !omit?.(wallet))
        .map((wallet) => (
          <ListingRow key={wallet.id} wallet={wallet} end={end} disabled={disabled} />
        ))}
    </>
  )
}

/** Ends the list, and fetches what the rows above it show. */
export function AllWalletsRow({ disabled }: Pick<Props, 'disabled'>): ReactElement | null {
  const { features } = useConfig().options
  const navigation = useNavigation()
  const { offer } = useConnectView()
  const directory = walletDirectory(useLatchkey())
  const t = useTranslate(directoryMessages)
  // An inline modal shows before any click, and until then no other origin is asked.
  const remote = useLatchkeyState(({ modal }) => modal.open)
  const namespace = useLatchkeyState(({ modal }) => modal.namespace)
  // biome-ignore lint/correctness/useExhaustiveDependencies: the directory reads the namespace itself
  useLayoutEffect(() => void directory.suggest({ remote }), [directory, remote, namespace])
  if (offer !== 'all' || features?.allWallets === false) return null
  return (
    <Row
      start={
        <Glyph>
          <Icon of={Search} />
        </Glyph>
      }
      title={t('directory.title')}
      chevron
      disabled={disabled}
      onClick={() => navigation.push({ view: 'AllWallets' })}
    />
  )
}
