import type { Network } from '@latchkey/core'
import { imageOf } from '@latchkey/core/internal'
import { Logo } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'

export function NetworkLogo({
  network,
  size,
}: {
  network: Network
  size?: 'small' | 'large'
}): ReactElement {
  const { options } = useConfig()
  return (
    <Logo
      name={network.name}
      kind="network"
      id={network.caipNetworkId}
      src={imageOf(options, 'public/getAssetImage', network.assets)}
      shape="round"
      size={size}
    />
  )
}
