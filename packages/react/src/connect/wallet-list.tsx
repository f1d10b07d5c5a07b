import type { Wallet } from '@latchkey/core'
import { groupOrder } from '@latchkey/core/internal'
import { connectMessages } from '@latchkey/core/messages/connect'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Glyph, List, Logo, Row, Status, Tag } from '@latchkey/ui'
import { Wallet as WalletIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useWallets } from '../hooks/use-wallets.ts'
import { bundled, lazy, useLazy } from '../modal/lazy.ts'
import { useConfig, useNavigation } from '../modal/use-controls.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useConnectView } from './use-connect-view.ts'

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
  detail?: ReactNode
  disabled: boolean
}): ReactElement {
  const { choose } = useConnectView()
  const { wallet, ...row } = props
  return (
    <Row
      start={<Logo kind="wallet" name={wallet.name} src={wallet.imageUrl} />}
      {...row}
      title={<bdi>{wallet.name}</bdi>}
      end={<WalletTag wallet={wallet} />}
      onClick={() => choose(wallet)}
    />
  )
}

const directory = lazy(() => import('../directory/suggested.tsx'))
const noDirectory = bundled(false as const)

export function WalletList({ disabled }: { disabled: boolean }): ReactElement {
  const config = useConfig()
  const { offer } = useConnectView()
  const t = useTranslate(messages)
  const wallets = useWallets({ namespace: useLatchkeyState((state) => state.modal.namespace) })
  const { value: listed } = useLazy<typeof directory.value | false>(offer ? directory : noDirectory)
  return (
    <>
      <List label={t('connect.wallets')}>
        {groupOrder(config.options.features).flatMap((group) => [
          ...wallets
            .filter((wallet) => wallet.group === group)
            .map((wallet) => (
              <WalletRow
                key={`${wallet.namespaces} ${wallet.id}`}
                wallet={wallet}
                detail={
                  wallet.installed &&
                  config.adapters.size > 1 &&
                  wallet.namespaces
                    .map((namespace) => t(`modal.namespace.${namespace}`))
                    .join(' · ')
                }
                disabled={disabled}
              />
            )),
          listed && <listed.SuggestedRows key={group} {...{ group, wallets, disabled }} />,
        ])}
        {listed && <listed.AllWalletsRow disabled={disabled} />}
      </List>
      {/* The stylesheet hides this once the directory has put a row in the list. */}
      {!wallets.length && (
        <div className="lk-no-wallets">
          <Status
            figure={
              <Glyph size="large">
                <WalletIcon />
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
            <WalletIcon />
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
