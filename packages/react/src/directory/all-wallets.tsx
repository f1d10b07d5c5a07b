import { isSameWallet, listingAt, walletDirectory } from '@latchkey/core/directory'
import { directoryMessages } from '@latchkey/core/messages/directory'
import { modalMessages } from '@latchkey/core/messages/modal'
import { currentDevice } from '@latchkey/core/pairing'
import {
  Button,
  Field,
  Glyph,
  Icon,
  IconButton,
  Notice,
  Row,
  Skeleton,
  Status,
  VirtualList,
} from '@latchkey/ui'
import { QrCode, RotateCw, Search } from 'lucide'
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from 'react'
import { LegalCheckbox, LegalNotice } from '../connect/legal.tsx'
import { WalletRow } from '../connect/wallet-list.tsx'
import { useNavigation } from '../hooks/use-controls.ts'
import { useWallets } from '../hooks/use-wallets.ts'
import { View } from '../modal/view.tsx'
import { usePairing } from '../pairing/use-pairing.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { ListingRow } from './listing-row.tsx'

const searchWait = 300
const placeholders = 7

/** Asks for its page as it comes near the screen. */
function MissingRow({ index }: { index: number }): ReactElement {
  const t = useTranslate(modalMessages)
  const directory = walletDirectory(useLatchkey())
  useEffect(() => directory.need(index))
  return <Row title={<Skeleton label={t('modal.loading')} />} />
}

export function AllWallets(): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate({ ...modalMessages, ...directoryMessages })
  const directory = walletDirectory(useLatchkey())
  const list = useStore(directory)
  const wallets = useWallets({ namespace: useLatchkeyState((state) => state.modal.namespace) })
  const first = useLatchkeyState((state) => state.navigation.stack.length === 1)
  // A phone opens an app only from the tap itself, so the link has to exist before it.
  const { uri, allowed } = usePairing(currentDevice() !== 'desktop')
  const [text, setText] = useState('')

  useLayoutEffect(() => {
    directory.suggest({ remote: true })
    directory.search('')
  }, [directory])
  useEffect(() => {
    if (text.trim() === list.search) return
    const timer = setTimeout(directory.search, searchWait, text)
    return () => clearTimeout(timer)
  }, [directory, text, list.search])

  function renderRow(index: number): ReactElement {
    const wallet = listingAt(list, index)
    if (!wallet) return <MissingRow key={index} index={index} />
    const own = wallets.find((other) => other.installed && isSameWallet(other, wallet))
    if (own) return <WalletRow key={index} wallet={own} disabled={!allowed} />
    return <ListingRow key={index} wallet={wallet} uri={uri} disabled={!allowed} />
  }

  const showCode = (): void => navigation.push({ view: 'ConnectingWalletConnect' })
  const count = list.pinned.length + (list.count ?? placeholders)
  const indexes = useMemo(() => Array.from({ length: count }, (_, index) => index), [count])
  return (
    <View
      title={t('directory.title')}
      action={
        <IconButton label={t('directory.showCode')} onClick={showCode}>
          <Icon of={QrCode} />
        </IconButton>
      }
    >
      {first && <LegalCheckbox />}
      <Field
        type="search"
        label={t('directory.search')}
        hideLabel
        start={<Icon of={Search} />}
        maxLength={100}
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {list.failure && (
        <Notice
          tone="warning"
          action={
            <IconButton label={t('modal.retry')} onClick={directory.retry}>
              <Icon of={RotateCw} />
            </IconButton>
          }
        >
          {t(`directory.${list.failure}`)}
        </Notice>
      )}
      <p className="lk-hidden" role="status">
        {list.count !== undefined && t('directory.count', { count })}
      </p>
      {count ? (
        <div className="lk-scroll" key={list.search}>
          <VirtualList label={t('directory.title')} items={indexes}>
            {renderRow}
          </VirtualList>
        </div>
      ) : (
        <div className="lk-scroll-space">
          <Status
            figure={
              <Glyph size="large">
                <Icon of={Search} />
              </Glyph>
            }
            heading={t(list.search ? 'directory.none' : 'directory.empty', { query: list.search })}
          >
            {t('directory.noneDetail')}
          </Status>
          <Button variant="primary" onClick={showCode}>
            {t('directory.showCode')}
          </Button>
        </div>
      )}
      {first && <LegalNotice />}
    </View>
  )
}
