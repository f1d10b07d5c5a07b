import type { Namespace } from '@latchkey/core'
import { getWalletMessages } from '@latchkey/core/messages/get-wallet'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Glyph, Icon, LinkButton } from '@latchkey/ui'
import { ArrowUpRight, Download, PenLine, RotateCw } from 'lucide'
import type { ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

/** Each chain's own guide, so that the modal favours no wallet. */
const guides: Partial<Record<Namespace, string>> = {
  eip155: 'https://ethereum.org/wallets/find-wallet/',
  solana: 'https://solana.com/solana-wallets',
  bip122: 'https://bitcoin.org/en/choose-your-wallet',
}

const steps = [
  ['install', Download],
  ['backUp', PenLine],
  ['return', RotateCw],
] as const

export function GetWallet(): ReactElement {
  const { adapters } = useConfig()
  const t = useTranslate({ ...modalMessages, ...getWalletMessages })
  const only = useLatchkeyState((state) => state.modal.namespace)
  const namespaces = (only ? [only] : [...adapters.keys()]).filter((namespace) => guides[namespace])
  return (
    <View title={t('connect.help.title')}>
      <p className="lk-text">{t('connect.help.intro')}</p>
      <ol className="lk-steps">
        {steps.map(([step, icon]) => (
          <li key={step}>
            <Glyph>
              <Icon of={icon} />
            </Glyph>
            <div className="lk-row-text">
              <span className="lk-row-title">{t(`connect.help.${step}`)}</span>
              <span className="lk-row-detail">{t(`connect.help.${step}Detail`)}</span>
            </div>
          </li>
        ))}
      </ol>
      <div className="lk-stack">
        {namespaces.map((namespace, index) => (
          <LinkButton
            key={namespace}
            variant={index ? 'secondary' : 'primary'}
            href={guides[namespace]}
          >
            {t('connect.help.find', { chain: t(`modal.namespace.${namespace}`) })}
            <Icon of={ArrowUpRight} />
            <span className="lk-hidden">{t('modal.newTab')}</span>
          </LinkButton>
        ))}
      </div>
    </View>
  )
}
