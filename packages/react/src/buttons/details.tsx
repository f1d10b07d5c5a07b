import { formatAmount } from '@latchkey/core'
import type { ReactElement } from 'react'
import type { NamespaceParams } from '../hooks/use-account.ts'
import { useBalance } from '../hooks/use-balance.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { NetworkLogo } from '../networks/network-logo.tsx'
import { useLatchkeyState } from '../provider/context.ts'

// Children and not props of `ConnectButton`, so that an app without them ships none of their code.

/** The native balance, inside a `ConnectButton`. It shows nothing while that is unknown. */
export function ButtonBalance(params: NamespaceParams): ReactElement | null {
  const { balance } = useBalance(params)
  const locale = useLatchkeyState((state) => state.locale)
  if (balance?.status !== 'ready') return null
  return (
    <span className="lk-trigger-detail" dir="ltr" translate="no">
      {`${formatAmount(balance.value, { decimals: balance.decimals, locale })} ${balance.symbol} `}
    </span>
  )
}

/** The network's mark, inside a `ConnectButton`. */
export function ButtonNetwork(params: NamespaceParams): ReactElement {
  const { network } = useNetwork(params)
  return (
    <span className="lk-trigger-detail" role="img" aria-label={network.name} title={network.name}>
      <NetworkLogo network={network} size="small" />
    </span>
  )
}
