import { shortenAddress } from '@latchkey/core'
import { modalMessages } from '@latchkey/core/messages/modal'
import { signInMessages } from '@latchkey/core/messages/sign-in'
import { Avatar, Button, Glyph, Icon, List, Row, Status } from '@latchkey/ui'
import { Signature } from 'lucide'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useExplain } from '../provider/use-explain.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { classify } from './failure.ts'
import { useSignInFlow } from './use-sign-in.ts'

export function SIWXSignMessage(): ReactElement {
  const flow = useSignInFlow()
  const explain = useExplain({})
  const t = useTranslate({ ...modalMessages, ...signInMessages })
  const { step, error, asking: namespace } = useStore(flow)
  const { address = '', allAccounts } = useAccount({ namespace })
  const { network } = useNetwork({ namespace })
  const { siwx, metadata } = useConfig().options
  const required = siwx?.required !== false

  const smartAccount = allAccounts.some((a) => a.address === address && a.type === 'smartAccount')
  const waiting = step === 'signing' || step === 'verifying'
  const key = waiting ? step : error ? classify(error, smartAccount) : 'ask'
  // The outcome shows in the view, through the flow's state.
  const run = (action: () => Promise<unknown>) => (): void => void action().catch(() => {})

  return (
    <View title={t('signIn.title')} hideNavigation={required}>
      <Status
        state={waiting ? 'waiting' : error ? 'error' : 'idle'}
        figure={
          <Glyph size="large">
            <Icon of={Signature} />
          </Glyph>
        }
        heading={t(`signIn.${key}`)}
      >
        {key === 'failed'
          ? explain(error)
          : t(`signIn.${key}Detail`, { app: metadata.name, domain: location.host })}
      </Status>
      <List>
        <Row
          start={<Avatar address={address} />}
          title={shortenAddress(address)}
          detail={network.name}
        />
      </List>
      <div className="lk-stack">
        <Button
          variant={step === 'signing' || key === 'cannot' ? 'secondary' : 'primary'}
          busy={step === 'preparing' || step === 'verifying'}
          onClick={(event) => {
            // The second click of a double click must not count as asking again.
            if (event.detail < 2)
              run(step === 'signing' ? flow.askAgain : () => flow.signIn({ namespace }))()
          }}
        >
          {t(step === 'signing' ? 'signIn.askAgain' : error ? 'modal.retry' : 'signIn.sign')}
        </Button>
        <Button variant={key === 'cannot' ? 'primary' : 'quiet'} onClick={run(flow.cancel)}>
          {t(flow.cancelDisconnects() ? 'signIn.cancelRequired' : 'modal.cancel')}
        </Button>
      </div>
    </View>
  )
}
