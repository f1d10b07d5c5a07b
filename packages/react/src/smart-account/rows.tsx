import { smartMessages } from '@latchkey/core/messages/smart'
import { Glyph, Icon, Row } from '@latchkey/ui'
import { Layers, TimerReset } from 'lucide'
import type { ReactElement } from 'react'
import { useEmbeddedWallet } from '../auth/use-embedded-wallet.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useSmartSessions } from '../smart-sessions/use-smart-sessions.ts'
import { useSmartAccount } from './use-smart-account.ts'

/** The wallet settings' rows for a smart account. */
export function SmartRows(): ReactElement | null {
  const config = useConfig()
  const navigation = useNavigation()
  const t = useTranslate(smartMessages)
  const { user } = useEmbeddedWallet()
  const networkId = useLatchkeyState((state) => state.networkIds.eip155)
  const { data: account, error } = useSmartAccount()
  const sessions = useSmartSessions()
  // What was granted stays revocable, even once the app has stopped asking.
  const hasSessions = config.options.features?.smartSessions || Boolean(sessions.data?.length)
  // After a failure the rows stay, and their views say what is wrong.
  if (!account && !error) return null
  return (
    <>
      <Row
        start={
          <Glyph>
            <Icon of={Layers} />
          </Glyph>
        }
        title={t('smart.title')}
        detail={t(user?.accountType === 'smartAccount' ? 'smart.smart' : 'smart.plain')}
        chevron
        onClick={() => navigation.push({ view: 'AccountType' })}
      />
      {hasSessions && account?.networkIds.includes(networkId ?? '') !== false && (
        <Row
          start={
            <Glyph>
              <Icon of={TimerReset} />
            </Glyph>
          }
          title={t('smart.permissions')}
          detail={t('smart.permissionsDetail')}
          chevron
          onClick={() => navigation.push({ view: 'SmartSessions' })}
        />
      )}
    </>
  )
}
