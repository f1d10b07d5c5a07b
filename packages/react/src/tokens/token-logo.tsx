import { Logo } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useNetwork } from '../hooks/use-network.ts'

interface TokenLogoProps {
  /** On the current network. */
  token: {
    name: string
    address?: string | undefined
    iconUrl?: string | undefined
    verified?: boolean
  }
  size?: 'small' | 'large'
}

/** Found by network and address. A fake can copy a symbol, and its own metadata can copy a picture. */
export function TokenLogo({ token, size }: TokenLogoProps): ReactElement {
  const { caipNetworkId } = useNetwork().network
  const { name, address, iconUrl, verified } = token
  return (
    <Logo
      name={name}
      src={verified === false ? undefined : iconUrl}
      kind={address ? 'token' : 'coin'}
      id={address ? `${caipNetworkId}/${address}` : caipNetworkId}
      shape="round"
      size={size}
    />
  )
}
