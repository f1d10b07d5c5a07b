import type { WalletListing } from '@latchkey/core'
import { modalMessages } from '@latchkey/core/messages/modal'
import { pairingMessages } from '@latchkey/core/messages/pairing'
import { browseLink, currentDevice, installLink, pairingLink } from '@latchkey/core/pairing'
import { Button, Icon, LinkButton, Logo, PlainButton, Status } from '@latchkey/ui'
import { ArrowUpRight } from 'lucide'
import { type ReactElement, useState } from 'react'
import { View } from '../modal/view.tsx'
import { useTranslate } from '../provider/use-translate.ts'
import { CopyLink, Failure, Renewal, Scan } from './parts.tsx'
import { usePairing, useWays } from './use-pairing.ts'

/** Connects one wallet of the directory, by whichever way this device can reach it. */
export function ListedWallet({ wallet }: { wallet: WalletListing }): ReactElement {
  const t = useTranslate({ ...modalMessages, ...pairingMessages })
  const { waysTo, follow } = useWays()
  const ways = waysTo(wallet)
  const [chosen, choose] = useState(ways[0])
  const pairs = !!chosen && chosen.way !== 'browse'
  const pairing = usePairing(pairs)
  const { uri, error } = pairing
  const { name } = wallet
  const values = { wallet: name }
  const install = installLink(wallet, currentDevice())
  const logo = <Logo kind="wallet" name={name} src={wallet.image_url} size="large" />

  function content(): ReactElement {
    if (!chosen)
      return (
        <Status figure={logo} heading={t('pairing.getOnly', values)}>
          {t('pairing.getOnlyDetail')}
        </Status>
      )
    if (error) return <Failure {...pairing} />
    if (chosen.way === 'scan') return <Scan uri={uri} wallet={name} image={wallet.image_url} />
    const href = pairs
      ? uri && pairingLink(chosen.link, uri)
      : browseLink(chosen.link, location.href)
    return (
      <>
        <Status
          state={pairs && pairing.link ? 'waiting' : 'idle'}
          figure={logo}
          heading={t('pairing.continue', values)}
        >
          {t(pairs ? 'pairing.continueDetail' : 'pairing.browseDetail', values)}
        </Status>
        {href ? (
          <LinkButton
            variant="primary"
            href={href}
            onClick={() => follow(wallet, pairs ? chosen.link : undefined)}
          >
            {t('pairing.open', values)}
          </LinkButton>
        ) : (
          <Button variant="primary" busy>
            {t('pairing.preparing')}
          </Button>
        )}
      </>
    )
  }

  return (
    <View title={name}>
      {ways.length > 1 && (
        <fieldset className="lk-ways" aria-label={t('pairing.ways')}>
          {ways.map((item) => (
            <PlainButton
              key={item.way}
              aria-pressed={item.way === chosen?.way}
              onClick={() => {
                follow(wallet, undefined)
                choose(item)
              }}
            >
              {t(`pairing.way.${item.way}`)}
            </PlainButton>
          ))}
        </fieldset>
      )}
      <Renewal renewed={pairs ? pairing.renewed : undefined} />
      {content()}
      {pairs && !error && <CopyLink uri={uri} />}
      {install && !error && (
        <LinkButton variant={chosen ? 'quiet' : 'primary'} href={install}>
          {t('pairing.get', values)}
          <Icon of={ArrowUpRight} />
          <span className="lk-hidden">{t('modal.newTab')}</span>
        </LinkButton>
      )}
    </View>
  )
}
