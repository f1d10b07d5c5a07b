import { OwnAvatar } from '@latchkey/ui'
import { type ComponentType, type ReactElement, type ReactNode, useCallback } from 'react'

interface AvatarProviderProps {
  /** Fills a round box. `src` is the picture of the account's name, where it has one. */
  avatar: ComponentType<{ address: string; src: string | undefined }>
  children?: ReactNode
}

/**
 * Draws every account's picture with the app's own component. It goes around `LatchkeyProvider`.
 *
 * @example
 * <AvatarProvider avatar={Blockie}><LatchkeyProvider client={latchkey}>…</LatchkeyProvider></AvatarProvider>
 */
export function AvatarProvider({ avatar: Avatar, children }: AvatarProviderProps): ReactElement {
  const draw = useCallback(
    (address: string, src: string | undefined) => (
      <span className="lk-own">
        <Avatar address={address} src={src} />
      </span>
    ),
    [Avatar],
  )
  return <OwnAvatar.Provider value={draw}>{children}</OwnAvatar.Provider>
}
