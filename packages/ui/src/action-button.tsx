import type { ReactElement, ReactNode } from 'react'
import { notSubmit } from './button.tsx'

export interface ActionButtonProps {
  label: string
  onClick(): void
  /** An icon. */
  children: ReactNode
}

/** One of a row of equal buttons, in a `div.lk-actions`. */
export function ActionButton({ label, onClick, children }: ActionButtonProps): ReactElement {
  return (
    <button {...notSubmit} className="lk-button lk-action" onClick={onClick}>
      {children}
      {label}
    </button>
  )
}
