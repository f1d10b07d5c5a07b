import { Check, ChevronRight } from 'lucide'
import type { ReactElement, ReactNode } from 'react'
import { linkTarget, notSubmit } from './button.tsx'
import { Icon } from './icon.tsx'

export function List({ label, children }: { label?: string; children: ReactNode }): ReactElement {
  return (
    <ul className="lk-list" aria-label={label}>
      {children}
    </ul>
  )
}

export interface RowProps {
  /** A `Logo`, an `Avatar` or a `Glyph`. */
  start?: ReactNode
  title: ReactNode
  detail?: ReactNode
  /** A `Tag`, or a figure. */
  end?: ReactNode
  /** Marks the one in use. */
  current?: boolean | undefined
  /** It leads to another view. */
  chevron?: boolean | undefined
  disabled?: boolean | undefined
  /** It gets focus when its view opens. */
  focused?: boolean | undefined
  /** Without this or `href`, the row only shows something. */
  onClick?: (() => void) | undefined
  /** Opens in a new tab. The caller checks its scheme. */
  href?: string | undefined
}

export function Row(props: RowProps): ReactElement {
  const { start, title, detail, end, current, chevron, disabled, focused, onClick, href } = props
  const shared = {
    className: 'lk-row',
    'aria-current': current || undefined,
    'data-autofocus': focused || undefined,
    onClick,
    children: (
      <>
        {start}
        <span className="lk-row-text">
          <span className="lk-row-title">{title}</span>{' '}
          {detail && <span className="lk-row-detail">{detail}</span>}
        </span>{' '}
        {end}
        {current && <Icon of={Check} className="lk-row-check" />}
        {chevron && <Icon of={ChevronRight} className="lk-forward" />}
      </>
    ),
  }
  if (href && !disabled)
    return (
      <li>
        <a href={href} target={linkTarget(href)} rel="noreferrer" {...shared} />
      </li>
    )
  return (
    <li>
      {onClick || href ? (
        <button {...notSubmit} disabled={disabled} {...shared} />
      ) : (
        <div {...shared} />
      )}
    </li>
  )
}

export function Tag({
  tone,
  children,
}: {
  tone?: 'accent' | 'success' | 'danger'
  children: ReactNode
}): ReactElement {
  return (
    <span className="lk-tag" data-tone={tone}>
      {children}
    </span>
  )
}

/** An icon in the place and at the size of a logo. */
export function Glyph({
  size = 'medium',
  children,
}: {
  size?: 'medium' | 'large'
  children: ReactNode
}): ReactElement {
  return (
    <span className="lk-logo lk-glyph" data-size={size} aria-hidden="true">
      {children}
    </span>
  )
}
