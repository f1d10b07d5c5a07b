import type { Namespace, OpenParams } from '@latchkey/core'
import { themeAttributes } from '@latchkey/ui'
import type { ComponentPropsWithoutRef, ReactElement } from 'react'
import { prefetchModal } from '../modal/modal-host.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useThemeProps } from '../provider/use-theme-props.ts'

export interface TriggerProps extends Omit<ComponentPropsWithoutRef<'button'>, 'children'> {
  /** Ties the button to one namespace. Default: the active one. */
  namespace?: Namespace | undefined
}

interface OwnProps extends TriggerProps, OpenParams {
  variant: 'primary' | 'secondary' | 'danger'
  children: React.ReactNode
}

/** A button in the app's page that opens the modal. */
export function Trigger({
  namespace,
  view,
  variant,
  className = '',
  style,
  onClick,
  ...rest
}: OwnProps): ReactElement {
  const { open } = useLatchkey()
  const theme = themeAttributes(`lk-button lk-trigger ${className}`.trim(), useThemeProps())
  return (
    <button
      // Submits no form, like `type="button"`, which a page's reset may select.
      form=""
      aria-haspopup="dialog"
      data-variant={variant}
      onPointerEnter={prefetchModal}
      onFocus={prefetchModal}
      {...theme}
      {...rest}
      style={style ? { ...theme.style, ...style } : theme.style}
      onClick={(event) => {
        onClick?.(event)
        if (event.defaultPrevented) return
        // Safari does not focus a clicked button, and focus has to have somewhere to return to.
        event.currentTarget.focus()
        open({ view, namespace })
      }}
    />
  )
}
