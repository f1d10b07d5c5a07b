import { accountMessages } from '@latchkey/core/messages/account'
import { Button, Glyph, Icon, Status } from '@latchkey/ui'
import { Unplug } from 'lucide'
import type { ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useTranslate } from '../provider/use-translate.ts'

/** Stands in for a view that needs an account, when the wallet has gone or locked. */
export function Disconnected({ title }: { title: string }): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(accountMessages)
  const { network } = useNetwork()
  return (
    <View title={title}>
      <Status
        figure={
          <Glyph size="large">
            <Icon of={Unplug} />
          </Glyph>
        }
        heading={t('account.disconnected')}
      />
      <Button variant="primary" onClick={() => navigation.reset({ view: 'Connect' })}>
        {t('account.connectOn', { chain: network.name })}
      </Button>
    </View>
  )
}
