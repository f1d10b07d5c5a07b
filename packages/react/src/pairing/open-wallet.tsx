import { pairingMessages } from '@latchkey/core/messages/pairing'
import { LinkButton, Logo, Notice, Status } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

/** For a request that waits in a wallet's app, when nothing else is showing. */
export function OpenWallet(): ReactElement | null {
  const t = useTranslate(pairingMessages)
  const prompt = useLatchkeyState((state) => state.walletPrompt)
  if (!prompt) return null
  const values = { wallet: prompt.name }
  return (
    <View title={prompt.name}>
      <Status
        state="waiting"
        figure={<Logo kind="wallet" name={prompt.name} size="large" />}
        heading={t('pairing.continue', values)}
      >
        {t(prompt.blocked ? 'pairing.blockedDetail' : 'pairing.requestDetail', values)}
      </Status>
      <LinkButton variant="primary" href={prompt.href}>
        {t('pairing.open', values)}
      </LinkButton>
    </View>
  )
}

/** The same, below another view that has to stay where it is. */
export function OpenWalletNotice(): ReactElement | null {
  const t = useTranslate(pairingMessages)
  const prompt = useLatchkeyState((state) => state.walletPrompt)
  if (!prompt) return null
  const values = { wallet: prompt.name }
  return (
    <Notice tone={prompt.blocked ? 'warning' : 'info'}>
      <div className="lk-stack" role="status">
        {t(prompt.blocked ? 'pairing.blockedDetail' : 'pairing.requestDetail', values)}
        <LinkButton variant="primary" href={prompt.href}>
          {t('pairing.open', values)}
        </LinkButton>
      </div>
    </Notice>
  )
}
