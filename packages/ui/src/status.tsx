import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide'
import type { ReactElement, ReactNode } from 'react'
import { Icon } from './icon.tsx'
import { Spinner } from './spinner.tsx'

export interface StatusProps {
  /** A large `Logo` or `Glyph`. */
  figure: ReactNode
  state?: 'idle' | 'waiting' | 'error' | 'success'
  heading: ReactNode
  children?: ReactNode
}

/** The middle of a view that waits, has failed, has finished or is empty. */
export function Status({ figure, state = 'idle', heading, children }: StatusProps): ReactElement {
  return (
    <div className="lk-status" data-state={state}>
      <span className="lk-status-figure">{figure}</span>
      <span className="lk-pins" aria-hidden="true">
        <i />
        <i />
        <i />
        <i />
        <i />
      </span>
      <div role="status">
        <h3>{heading}</h3>
        {children && <p>{children}</p>}
      </div>
    </div>
  )
}

const icons = { info: Info, warning: TriangleAlert, error: CircleAlert, success: CircleCheck }

export interface NoticeProps {
  tone?: keyof typeof icons
  action?: ReactNode
  children: ReactNode
}

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactElement {
  return (
    <div className="lk-notice" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon of={icons[tone]} />
      <div>{children}</div>
      {action}
    </div>
  )
}

export interface ToastProps {
  toast: { variant: 'success' | 'error' | 'loading'; message: string } | undefined
}

/** Always mounted, since a screen reader announces only changes to a region that it already knows. */
export function ToastRegion({ toast }: ToastProps): ReactElement {
  return (
    <div aria-live="polite">
      {toast && (
        <div className="lk-notice lk-toast" data-tone={toast.variant}>
          {toast.variant === 'loading' ? <Spinner /> : <Icon of={icons[toast.variant]} />}
          <div>{toast.message}</div>
        </div>
      )}
    </div>
  )
}

/** Stands in for a figure that is loading. */
export function Skeleton({ label }: { label: string }): ReactElement {
  return <span className="lk-skeleton" role="img" aria-label={label} />
}
