import type { WalletListing } from '@latchkey/core'
import { Logo, Row } from '@latchkey/ui'
import type { ReactElement, ReactNode } from 'react'
import { useConnectView } from '../connect/use-connect-view.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useWalletLink } from './wallet-link.ts'

interface Props {
  wallet: WalletListing
  end?: ReactNode
  disabled?: boolean | undefined
  /** A pairing that is ready, which makes the row a link straight into the wallet's app. */
  uri?: string | undefined
}

export function ListingRow({ wallet, end, disabled, uri }: Props): ReactElement {
  const navigation = useNavigation()
  const { allowed } = useConnectView()
  const { name } = wallet
  const link = useWalletLink(uri)(wallet)

  function choose(): void {
    if (!allowed) return
    link?.onClick()
    // A task later: a browser does not follow a link that has left the page.
    setTimeout(() => navigation.push({ view: 'ConnectingWalletConnect', params: { wallet } }))
  }

  return (
    <Row
      start={<Logo kind="wallet" name={name} src={wallet.image_url} />}
      title={<bdi>{name}</bdi>}
      end={end}
      disabled={disabled}
      href={link?.href}
      onClick={choose}
    />
  )
}
