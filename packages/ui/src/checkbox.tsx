import type { ReactElement, ReactNode } from 'react'

export interface CheckboxProps {
  checked: boolean
  onChange(checked: boolean): void
  children: ReactNode
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): ReactElement {
  return (
    <label className="lk-checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  )
}
