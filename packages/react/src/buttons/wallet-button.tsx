import { connectMessages } from '@latchkey/core/messages/connect'
import { Logo, Tag } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useChooseWallet, useConnectView } from '../connect/use-connect-view.ts'
import { findWallet, isPresent } from '../directory/find-wallet.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useWallets } from '../hooks/use-wallets.ts'
import { useLatchkey } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { Trigger, type TriggerProps } from './trigger.tsx'

/** The props of `WalletButton`. It also takes those of a `<button>`. */
export interface WalletButtonProps extends TriggerProps {
  /** A name, id or rdns: `MetaMask`, `metamask` or `io.metamask`. */
  wallet: string
}

/**
 * Connects one wallet, skipping the list. If that wallet is not in this browser, it shows how to
 * reach or get it. Once it is connected, the button opens the account.
 *
 * @example
 * <WalletButton wallet="MetaMask" />
 */
export function WalletButton({
  wallet: asked,
  onClick,
  ...props
}: WalletButtonProps): ReactElement {
  const { open, getState } = useLatchkey()
  const navigation = useNavigation()
  const t = useTranslate(connectMessages)
  const { allowed } = useConnectView()
  const choose = useChooseWallet()
  const { namespace } = props
  const wallet = findWallet(asked, useWallets({ namespace }), useConfig().options)
  const name = wallet?.name ?? asked
  const connectedOn = wallet && isPresent(wallet) ? wallet.connectedOn : []

  function connect(): void {
    const { activeNamespace } = getState()
    if (connectedOn.length)
      return void open({
        namespace: connectedOn.includes(activeNamespace) ? activeNamespace : connectedOn[0],
      })
    open({ view: 'Connect', namespace })
    // The list stays up for terms that are yet to be accepted, and a view that is held open stays too.
    if (!wallet || !allowed || !navigation.current().view.startsWith('Connect')) return
    if (isPresent(wallet)) choose(wallet)
    else navigation.push({ view: 'ConnectingWalletConnect', params: { wallet } })
  }

  return (
    <Trigger
      variant="secondary"
      {...props}
      onClick={(event) => {
        onClick?.(event)
        if (event.defaultPrevented) return
        event.preventDefault()
        event.currentTarget.focus()
        connect()
      }}
    >
      <Logo
        kind="wallet"
        name={name}
        src={wallet && (isPresent(wallet) ? wallet.imageUrl : wallet.image_url)}
        size="small"
      />
      <bdi translate="no">{name}</bdi>
      {connectedOn.length > 0 && <Tag tone="success">{` ${t('connect.connected')}`}</Tag>}
    </Trigger>
  )
}
