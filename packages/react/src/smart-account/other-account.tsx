import { smartMessages } from '@latchkey/core/messages/smart'
import { Avatar, Row } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { Held } from './held.tsx'
import { useSmartAccount } from './use-smart-account.ts'

export function OtherAccount(): ReactElement | null {
  const navigation = useNavigation()
  const t = useTranslate(smartMessages)
  const { address } = useAccount({ namespace: 'eip155' })
  const account = useSmartAccount().data
  if (!account || account.address === account.owner) return null
  const smart = address === account.owner
  const other = smart ? account.address : account.owner
  return (
    <Row
      start={<Avatar address={other} />}
      title={t(smart ? 'smart.other.smartAccount' : 'smart.other.eoa')}
      detail={<Held address={other} />}
      chevron
      onClick={() => navigation.push({ view: 'AccountType' })}
    />
  )
}
