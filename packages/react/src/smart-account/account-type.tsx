import { shortenAddress } from '@latchkey/core'
import { smartMessages } from '@latchkey/core/messages/smart'
import { moveEverything, type SmartAccount } from '@latchkey/core/smart'
import { Avatar, Button, List, Notice, Row, Skeleton, Tag } from '@latchkey/ui'
import { type ReactElement, useState } from 'react'
import { useEmbeddedWallet } from '../auth/use-embedded-wallet.ts'
import { useToasts } from '../hooks/use-feedback.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { Held } from './held.tsx'
import { useReportFailure } from './use-report-failure.ts'
import { useSmartAccount } from './use-smart-account.ts'

function Choice({ account }: { account: SmartAccount }): ReactElement {
  const toasts = useToasts()
  const reportFailure = useReportFailure()
  const client = useLatchkey()
  const t = useTranslate(smartMessages)
  const { auth, user } = useEmbeddedWallet()
  const { network } = useNetwork({ namespace: 'eip155' })
  const [moving, setMoving] = useState(false)
  const here = account.networkIds.includes(network.caipNetworkId)
  const { deployed, fixedType, movable } = account
  const single = account.address === account.owner
  const named = { network: network.name }

  async function choose(type: 'eoa' | 'smartAccount'): Promise<void> {
    await auth?.setAccountType({ type })
    if (auth?.getState().user?.accountType !== type)
      toasts.show({ variant: 'error', message: t('smart.switchFailed') })
  }

  function move(): void {
    setMoving(true)
    moveEverything(client)
      .then(
        async ({ complete }) => {
          if (!complete) return toasts.show({ variant: 'error', message: t('smart.movedPartly') })
          toasts.show({ variant: 'success', message: t('smart.moved', named) })
          // Elsewhere this was only a rescue, and the smart account stays in use where it works.
          if (here && !fixedType) await choose('eoa')
        },
        (error) => {
          if (error.code === 'NOTHING_TO_MOVE')
            toasts.show({ variant: 'success', message: t('smart.nothingToMove', named) })
          else if (error.code === 'UNSUPPORTED' || error.code === 'RPC_UNAVAILABLE')
            toasts.show({ variant: 'error', message: t('smart.notMoved') })
          else reportFailure(error)
        },
      )
      .finally(() => setMoving(false))
  }

  const row = (type: 'eoa' | 'smartAccount', address: string, end?: ReactElement): ReactElement => (
    <Row
      start={<Avatar address={address} />}
      title={t(type === 'eoa' ? 'smart.plain' : 'smart.smart')}
      detail={
        <>
          <bdi title={address}>{shortenAddress(address)}</bdi>
          {!single && (
            <>
              <br />
              <Held address={address} />
            </>
          )}
        </>
      }
      disabled={fixedType !== undefined && fixedType !== type && user?.accountType !== type}
      end={end}
      current={user?.accountType === type}
      onClick={() => choose(type)}
    />
  )
  return (
    <>
      <p className="lk-text">{t(single ? 'smart.explainedOne' : 'smart.explained')}</p>
      <List label={t('smart.title')}>
        {row(
          'smartAccount',
          account.address,
          deployed === undefined || single ? undefined : (
            <Tag>{t(deployed ? 'smart.deployed' : 'smart.notDeployed')}</Tag>
          ),
        )}
        {row('eoa', account.owner)}
      </List>
      {fixedType && <p className="lk-small">{t('smart.fixed')}</p>}
      {!here && <Notice>{t(single ? 'smart.notHereOne' : 'smart.notHere', named)}</Notice>}
      {!single &&
        (here || movable ? (
          <Button busy={moving} onClick={move}>
            {t('smart.move')}
          </Button>
        ) : (
          movable === false && <p className="lk-small">{t('smart.noContracts', named)}</p>
        ))}
    </>
  )
}

export function AccountType(): ReactElement {
  const t = useTranslate(smartMessages)
  const { status, data, refetch } = useSmartAccount()
  // Both addresses stay while a switch reloads them, so that the pressed row keeps its focus.
  const [shown, setShown] = useState(data)
  if (data && data !== shown) setShown(data)
  const account = status === 'loading' ? shown : data
  return (
    <View title={t('smart.title')}>
      {account && <Choice account={account} />}
      {!account && status === 'loading' && (
        <div className="lk-loading">
          <Skeleton label={t('smart.loading')} />
        </div>
      )}
      {!account && status !== 'loading' && (
        <>
          <Notice tone="error">{t('smart.failed')}</Notice>
          <Button onClick={refetch}>{t('smart.retry')}</Button>
        </>
      )}
    </View>
  )
}
