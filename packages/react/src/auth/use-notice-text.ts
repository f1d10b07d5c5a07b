import { authMessages } from '@latchkey/core/messages/auth'
import { useNetwork } from '../hooks/use-network.ts'
import { useAuthText } from './use-auth-text.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'

/** The embedded wallet's latest notice, in words. */
export function useNoticeText(): string | undefined {
  const { t } = useAuthText()
  const { notice, user } = useEmbeddedWallet()
  const { network } = useNetwork()
  if (notice?.type === 'newWallet')
    return t('auth.newWallet', { login: user?.userName ?? user?.email })
  if (notice?.type === 'addressChanged')
    return t(`auth.nowOn.${notice.accountType}`, { network: network.name })
  if (!notice) return undefined
  const key = `auth.signedOut.${notice.reason}`
  return t(key in authMessages ? (key as keyof typeof authMessages) : 'auth.signedOut.expired')
}
