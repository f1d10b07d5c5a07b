import { nameMessages } from '@latchkey/core/messages/names'
import { walletFeatureMessages } from '@latchkey/core/messages/wallet-features'
import { Glyph, Icon, Row } from '@latchkey/ui'
import { AtSign } from 'lucide'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useRemoteFlags } from '../hooks/use-remote-flags.ts'
import { useCore, useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { nameDraft } from './draft.ts'
import { useOwnName } from './use-own-name.ts'

const messages = { ...nameMessages, ...walletFeatureMessages }

/** The Account view's way in, for an embedded wallet that has no name on this network yet. */
export function ChooseNameRow(): ReactElement | null {
  const { navigation, config } = useCore()
  const t = useTranslate(messages)
  const draft = nameDraft(useLatchkey())
  const { namespace, connectorId, address = '' } = useAccount()
  const embedded = useLatchkeyState(({ connectors }) =>
    connectors.some(({ id, type }) => id === connectorId && type === 'AUTH'),
  )
  const named = useLatchkeyState(({ profiles }) => Boolean(profiles[address]))
  const offered = useRemoteFlags()?.names && config.options.features?.names !== false
  const eligible = Boolean(offered) && embedded && namespace === 'eip155'
  const own = useOwnName(eligible)
  if (!eligible || (own ? own.holdsHere : named)) return null

  function open(): void {
    if (own) draft.edit(own.name.split('.')[0] ?? '')
    navigation.push({ view: 'RegisterAccountName' })
  }

  return (
    <Row
      start={
        <Glyph>
          <Icon of={AtSign} />
        </Glyph>
      }
      title={t(own ? 'names.extend' : 'account.chooseName')}
      detail={own ? <bdi>{own.name}</bdi> : t('account.chooseNameDetail')}
      chevron
      onClick={open}
    />
  )
}
