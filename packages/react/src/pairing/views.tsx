import type { Views } from '@latchkey/core/internal'
import { directoryMessages } from '@latchkey/core/messages/directory'
import { pairingMessages } from '@latchkey/core/messages/pairing'
import { Button } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { LegalCheckbox, LegalNotice } from '../connect/legal.tsx'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { ListedWallet } from './listed-wallet.tsx'
import { CopyLink, Failure, Renewal, Scan } from './parts.tsx'
import { usePairing } from './use-pairing.ts'

function AnyWallet({ basic }: { basic?: boolean }): ReactElement {
  const navigation = useNavigation()
  const config = useConfig()
  const t = useTranslate({ ...pairingMessages, ...directoryMessages })
  const pairing = usePairing()
  // When the Connect view was skipped, the terms have to be shown here.
  const first = useLatchkeyState((state) => state.navigation.stack.length === 1)
  const title = config.options.connectors?.find((connector) => connector.pairing)?.name ?? ''
  return (
    <View title={title}>
      {(first || !pairing.allowed) && <LegalCheckbox />}
      {!pairing.allowed ? (
        <p className="lk-text lk-caption">{t('pairing.accept')}</p>
      ) : pairing.error ? (
        <Failure {...pairing} />
      ) : (
        <>
          <Renewal renewed={pairing.renewed} />
          <Scan uri={pairing.uri} />
          <CopyLink uri={pairing.uri} />
        </>
      )}
      {basic && pairing.allowed && config.options.features?.allWallets !== false && (
        <Button variant="quiet" onClick={() => navigation.push({ view: 'AllWallets' })}>
          {t('directory.title')}
        </Button>
      )}
      {first && <LegalNotice />}
    </View>
  )
}

export function ConnectingWalletConnect({
  wallet,
}: NonNullable<Views['ConnectingWalletConnect']>): ReactElement {
  return wallet ? <ListedWallet key={wallet.id} wallet={wallet} /> : <AnyWallet />
}

export function ScanOnly(): ReactElement {
  return <AnyWallet basic />
}
