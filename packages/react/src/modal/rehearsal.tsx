import { connectMessages } from '@latchkey/core/messages/connect'
import { Button, Card, List, Logo, Offstage } from '@latchkey/ui'
import { type ReactElement, type ReactNode, Suspense, version } from 'react'
import { WalletRow } from '../connect/wallet-list.tsx'
import { useWallets } from '../hooks/use-wallets.ts'
import { useThemeProps } from '../provider/use-theme-props.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { View } from './view.tsx'

/** A legacy root, which React 18 still has, would commit them all the same. */
const holdsBack = !version.startsWith('18.')
const never = new Promise(() => {})

/** Its siblings render but never commit, so none of their effects runs. */
function Hold(): never {
  throw never
}

/**
 * Renders the modal (`children`) and lays out its first view once, unseen. Much of a first opening
 * goes on compiling code and loading glyphs, and this moves that to when the page is idle. It
 * requests nothing.
 */
export function Rehearsal({
  onDone,
  children,
}: {
  onDone(): void
  children: ReactNode
}): ReactElement {
  const t = useTranslate(connectMessages)
  const wallets = useWallets()
  return (
    <Offstage onDone={onDone} {...useThemeProps()}>
      <Suspense>
        {holdsBack && children}
        <Hold />
      </Suspense>
      <Card>
        <View title={t('connect.title')}>
          <List>
            {wallets.map((wallet) => (
              <WalletRow
                key={`${wallet.namespaces} ${wallet.id}`}
                wallet={wallet}
                start={<Logo name={wallet.name} />}
                disabled={false}
              />
            ))}
          </List>
          <Button variant="quiet">{t('connect.noWallet')}</Button>
        </View>
      </Card>
    </Offstage>
  )
}
