import type { Namespace } from '@latchkey/core'
import { accountMessages } from '@latchkey/core/messages/account'
import { Glyph, Icon, Row } from '@latchkey/ui'
import { KeyRound } from 'lucide'
import type { ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { type Lazy, lazy, useLazy } from '../modal/lazy.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'

const otherAccount: Lazy<typeof import('../smart-account/other-account.tsx')> = lazy(
  () => import('../smart-account/other-account.tsx'),
)

function LoadedOtherAccount(): ReactElement | undefined {
  const { value } = useLazy(otherAccount)
  return value && <value.OtherAccount />
}

const useIsEmbedded = (namespace: Namespace): boolean =>
  useLatchkeyState(({ accounts, connectors }) =>
    connectors.some(({ id, type }) => type === 'AUTH' && id === accounts[namespace]?.connectorId),
  )

/** For an embedded wallet with two EVM addresses: the one that is not in use, and what it holds. */
export function OtherAccountRow({ namespace }: { namespace: Namespace }): ReactElement | null {
  return useIsEmbedded(namespace) && namespace === 'eip155' ? <LoadedOtherAccount /> : null
}

/** The Account view's rows for an embedded wallet. */
export function SettingsRow(): ReactElement | null {
  const navigation = useNavigation()
  const t = useTranslate(accountMessages)
  const { user } = useEmbeddedWallet()
  const namespace = useLatchkeyState((state) => state.activeNamespace)
  const active = useIsEmbedded(namespace)
  if (!active || !user) return null
  return (
    <>
      <Row
        start={
          <Glyph>
            <Icon of={KeyRound} />
          </Glyph>
        }
        title={t('account.walletSettings')}
        detail={user.userName ?? user.email}
        chevron
        onClick={() => navigation.push({ view: 'WalletSettings' })}
      />
      <OtherAccountRow namespace={namespace} />
    </>
  )
}
