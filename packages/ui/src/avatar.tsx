import { type Context, createContext, type ReactElement, useContext, useState } from 'react'

export interface AvatarProps {
  address: string
  /** The caller checks its scheme. */
  src?: string | undefined
  size?: 'small' | 'medium' | 'large'
}

type Draw = (address: string, src: string | undefined) => ReactElement

/** An app's own way to draw accounts. */
export const OwnAvatar: Context<Draw | undefined> = createContext<Draw | undefined>(undefined)

/** FNV-1a: enough to make addresses that look alike come out different. */
function hash(text: string): number {
  let value = 0x811c9dc5
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193)
  return value >>> 0
}

/** An account's picture, or else a lock's pins, set by its address. */
export function Avatar({ address, src, size = 'medium' }: AvatarProps): ReactElement {
  const [failed, setFailed] = useState<string>()
  const seed = hash(address.toLowerCase())
  const hue = seed % 360
  const pins = [0, 1, 2, 3].map((pin) => {
    const half = 0.5 + ((seed >>> (9 + pin * 5)) % 4) * 1.5
    return `M${6.6 + pin * 3.6} ${12 - half}v${half * 2}`
  })
  return (
    <span className="lk-logo" data-shape="round" data-size={size} aria-hidden="true">
      {useContext(OwnAvatar)?.(address, src) ??
        (src && src !== failed ? (
          <img src={src} alt="" referrerPolicy="no-referrer" onError={() => setFailed(src)} />
        ) : (
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M0 0h24v24H0z" fill={`hsl(${hue} 42% 72%)`} />
            <path
              d={pins.join('')}
              stroke={`hsl(${hue} 45% 20%)`}
              strokeWidth="2.2"
              strokeLinecap="round"
            />
          </svg>
        ))}
    </span>
  )
}
