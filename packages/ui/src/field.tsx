import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react'

export interface FieldProps extends ComponentProps<'input'> {
  label: string
  /** Leaves the label to screen readers, and shows it as the placeholder. */
  hideLabel?: boolean
  start?: ReactNode
  end?: ReactNode
  hint?: ReactNode
  error?: ReactNode
}

export function Field({
  label,
  hideLabel,
  start,
  end,
  hint,
  error,
  ...input
}: FieldProps): ReactElement {
  const id = useId()
  const note = error || hint
  return (
    <div className="lk-field">
      <label htmlFor={id} className={hideLabel ? 'lk-hidden' : undefined}>
        {label}
      </label>
      <div className="lk-input">
        {start}
        <input
          id={id}
          placeholder={hideLabel ? label : undefined}
          aria-invalid={error ? true : undefined}
          aria-describedby={note ? `${id}-note` : undefined}
          {...input}
        />
        {end}
      </div>
      {note && (
        <p id={`${id}-note`} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  )
}
