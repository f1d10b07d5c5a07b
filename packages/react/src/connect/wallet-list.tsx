import type { Wallet, WalletListing } from '@latchkey/core'
import { groupOrder } from '@latchkey/core/internal'
import { connectMessages } from '@latchkey/core/messages/connect'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Glyph, Icon, List, Logo, Row, Status, Tag } from '@latchkey/ui'
import { Wallet as WalletIcon } from 'lucide'
import { type ReactElement, type ReactNode, useEffect } from 'react'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useWallets } from '../hooks/use-wallets.ts'
import { lazy, prefetch, useLazy } from '../modal/lazy.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useChooseWallet, useConnectView } from './use-connect-view.ts'

const messages = { ...modalMessages, ...connectMessages }

function WalletTag({ wallet }: { wallet: Wallet }): ReactElement | null {
  const t = useTranslate(messages)
  if (wallet.connectedOn.length) return <Tag tone="success">{t('connect.connected')}</Tag>
  if (wallet.group === 'recent') return <Tag tone="accent">{t('connect.recent')}</Tag>
  return wallet.installed ? <Tag>{t('connect.installed')}</Tag> : null
}

export function WalletRow(props: {
  wallet: Wallet
  start?: ReactNode
  disabled: boolean
}): ReactElement {
  const choose = useChooseWallet()
  const { adapters } = useConfig()
  const t = useTranslate(messages)
  const { wallet, ...row } = props
  return (
    <Row
      start={<Logo kind="wallet" name={wallet.name} src={wallet.imageUrl} />}
      {...row}
      title={<bdi>{wallet.name}</bdi>}
      detail={
        wallet.installed &&
        adapters.size > 1 &&
        wallet.namespaces.map((namespace) => t(`modal.namespace.${namespace}`)).join(' · ')
      }
      end={<WalletTag wallet={wallet} />}
      onClick={() => choose(wallet)}
    />
  )
}

const directory = lazy(() => import('../directory/suggested.tsx'))
const groups = lazy(() => import('./wallet-groups.tsx'))

/** Rows that arrived after the first paint would move the email field under the visitor's pointer. */
export function usePrefetchedRows(): void {
  const { offer } = useConnectView()
  const grouped = useConfig().options.wallets?.groups?.length
  useEffect(() => {
    if (offer) prefetch(directory)
    if (grouped) prefetch(groups)
  }, [offer, grouped])
}

interface DefaultListProps {
  disabled: boolean
  /** Says which wallets have a row elsewhere. */
  omit?: ((wallet: Wallet | WalletListing) => boolean) | undefined
}

export function DefaultList({ disabled, omit }: DefaultListProps): ReactElement {
  const config = useConfig()
  const { offer } = useConnectView()
  const t = useTranslate(messages)
  const wallets = useWallets({ namespace: useLatchkeyState((state) => state.modal.namespace) })
  const { value: listed } = useLazy(!!offer && directory)
  return (
    <>
      <List label={t('connect.wallets')}>
        {groupOrder(config.options.features).flatMap((group) => [
          ...wallets
            .filter((wallet) => wallet.group === group && !omit?.(wallet))
            .map((wallet) => (
              <WalletRow
                key={`${wallet.namespaces} ${wallet.id}`}
                wallet={wallet}
                disabled={disabled}
              />
            )),
          listed && <listed.SuggestedRows key={group} {...{ group, wallets, disabled, omit }} />,
        ])}
        {listed && <listed.AllWalletsRow disabled={disabled} />}
      </List>
      {/* The stylesheet hides this once the directory has put a row in the list. */}
      {!wallets.length && !omit && (
        <div className="lk-no-wallets">
          <Status
            figure={
              <Glyph size="large">
                <Icon of={WalletIcon} />
              </Glyph>
            }
            heading={t('connect.empty')}
          >
            {t('connect.emptyDetail')}
          </Status>
        </div>
      )}
    </>
  )
}

export function WalletList({ disabled }: { disabled: boolean }): ReactElement | null {
  const grouped = useConfig().options.wallets?.groups?.length
  const { value, failures } = useLazy(!!grouped && groups)
  if (value) return <value.WalletGroups disabled={disabled} />
  return grouped && !failures ? null : <DefaultList disabled={disabled} />
}

export function WalletSection({ disabled }: { disabled: boolean }): ReactElement {
  const config = useConfig()
  const navigation = useNavigation()
  const t = useTranslate(messages)
  if (!config.options.features?.collapseWallets) return <WalletList disabled={disabled} />
  return (
    <List>
      <Row
        start={
          <Glyph>
            <Icon of={WalletIcon} />
          </Glyph>
        }
        title={t('connect.showWallets')}
        chevron
        disabled={disabled}
        onClick={() => navigation.push({ view: 'ConnectWallets' })}
      />
    </List>
  )
}
