import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { Spinner } from './spinner.tsx'

/**
 * Takes a button out of any form around it, so that it submits nothing. `type="button"` would do
 * the same, but a reset's `[type=button]` weighs as much as our classes and may come later.
 */
export const notSubmit = { form: '' }

type Variant = 'primary' | 'secondary' | 'quiet' | 'danger'

export interface ButtonProps extends ComponentProps<'button'> {
  /** One `primary` a view. */
  variant?: Variant
  /** Ignores clicks, yet keeps focus, which `disabled` would drop. */
  busy?: boolean | undefined
}

export function Button({
  variant = 'secondary',
  type = 'button',
  busy,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      {...(type === 'button' ? notSubmit : type === 'reset' && { type })}
      className="lk-button"
      data-variant={variant}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  )
}

/** A link to an app's own scheme would leave an empty tab behind. */
export const linkTarget = (href = ''): string =>
  /^(?!https?:)[\w+.-]+:/i.test(href) ? '_top' : '_blank'

/** A button that takes its look from where it stands, as in a field. */
export function PlainButton(props: ComponentProps<'button'>): ReactElement {
  return <button {...notSubmit} {...props} />
}

export interface LinkButtonProps extends ComponentProps<'a'> {
  variant?: Variant
}

/** A link that opens in a new tab. The caller checks the scheme of `href`. */
export function LinkButton({ variant = 'secondary', ...rest }: LinkButtonProps): ReactElement {
  return (
    <a
      className="lk-button"
      data-variant={variant}
      target={linkTarget(rest.href)}
      rel="noreferrer"
      {...rest}
    />
  )
}

export interface IconButtonProps {
  label: string
  onClick?: (() => void) | undefined
  /** Makes it a link that opens in a new tab. */
  href?: string | undefined
  children: ReactNode
}

export function IconButton({ label, href, ...rest }: IconButtonProps): ReactElement {
  const shared = { className: 'lk-icon-button', 'aria-label': label, title: label, ...rest }
  if (href) return <a href={href} target="_blank" rel="noreferrer" {...shared} />
  return <button {...notSubmit} {...shared} />
}
