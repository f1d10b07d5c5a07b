import { type ReactElement, useState } from 'react'
import type { MarkKind } from './marks/key.ts'
import { useMark } from './marks/use-mark.ts'

export interface LogoProps {
  name: string
  /** The caller checks its scheme. */
  src?: string | undefined
  /** Where to look for a built-in mark. */
  kind?: MarkKind | undefined
  /** What the mark goes by. Default: `name`. */
  id?: string | undefined
  /** Wallets are square; networks and tokens are round. */
  shape?: 'square' | 'round'
  size?: 'small' | 'medium' | 'large'
}

/** A picture. If there is none or it cannot load, as under a strict CSP, a mark, or else a monogram. */
export function Logo(props: LogoProps): ReactElement {
  const { name, src, kind, id = name, shape = 'square', size = 'medium' } = props
  const [failed, setFailed] = useState<string>()
  const shown = src !== failed && src
  const mark = useMark(shown ? undefined : kind, id)
  return (
    <span
      className="lk-logo"
      data-shape={shape}
      data-size={size}
      data-mark={mark === null ? undefined : mark ? 'drawn' : 'loading'}
      // Drawn by CSS, so that it is no part of the row's text.
      data-monogram={shown || mark !== null ? undefined : [...name.trim()][0]}
      aria-hidden="true"
    >
      {mark}
      {shown && (
        <img
          src={src}
          alt=""
          referrerPolicy="no-referrer"
          loading="lazy"
          onError={() => setFailed(src)}
        />
      )}
    </span>
  )
}
