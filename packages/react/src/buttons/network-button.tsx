import type { ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { NetworkLogo } from '../networks/network-logo.tsx'
import { Trigger, type TriggerProps } from './trigger.tsx'

/** Shows the network, and opens the list of them. */
export function NetworkButton(props: TriggerProps): ReactElement {
  const { features, allowUnsupportedChain } = useConfig().options
  const { network, isSupported } = useNetwork(props)
  return (
    <Trigger
      view="Networks"
      variant={isSupported || allowUnsupportedChain ? 'secondary' : 'danger'}
      disabled={features?.networkSwitch === false}
      {...props}
    >
      <NetworkLogo network={network} size="small" />
      <bdi translate="no">{network.name}</bdi>
    </Trigger>
  )
}
