import type { WalletFeature } from '@latchkey/core'
import type { ComponentType, ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'
import { useRemoteFlags } from '../hooks/use-remote-flags.ts'
import { BuyAction } from '../onramp/action.tsx'
import { ReceiveAction } from '../receive/action.tsx'
import { SendAction } from '../send/action.tsx'
import { SwapAction } from '../swap/action.tsx'

/** A feature adds its button here. Each draws an `ActionButton`, or nothing where it cannot work. */
const actions: { readonly [Feature in WalletFeature]?: ComponentType } = {
  onramp: BuyAction,
  swaps: SwapAction,
  receive: ReceiveAction,
  send: SendAction,
}

const defaultOrder: readonly WalletFeature[] = ['onramp', 'swaps', 'receive', 'send']

/** Leaves out what the app's options or the gateway's project have switched off. */
export function WalletActions(): ReactElement {
  const { features } = useConfig().options
  const flags = useRemoteFlags()
  const order = [...new Set([...(features?.walletFeatureOrder ?? []), ...defaultOrder])]
  return (
    <div className="lk-actions">
      {order.map((feature) => {
        const Action =
          features?.[feature] !== false && flags?.[feature] !== false && actions[feature]
        return Action && <Action key={feature} />
      })}
    </div>
  )
}
