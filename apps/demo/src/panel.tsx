import { type ReactElement, type ReactNode, useId } from 'react'

export interface PanelProps {
  title: string
  note?: string
  wide?: boolean
  heading?: 'h2' | 'h3'
  children: ReactNode
}

export function Panel({
  title,
  note,
  wide,
  heading: Heading = 'h3',
  children,
}: PanelProps): ReactElement {
  const id = useId()
  return (
    <section className={wide ? 'panel wide' : 'panel'} aria-labelledby={id}>
      <Heading id={id}>{title}</Heading>
      {note && <p>{note}</p>}
      {children}
    </section>
  )
}

export interface OutcomeProps {
  /** The state of one of Latchkey's action hooks. */
  action: { status: string; error: Error | undefined; cancel(): void }
  /** Shown on success. */
  children: ReactNode
}

export function Outcome({ action, children }: OutcomeProps): ReactElement {
  return (
    <output data-status={action.status}>
      {action.status === 'pending' && (
        <>
          Waiting for your wallet…{' '}
          <button type="button" onClick={action.cancel}>
            Cancel
          </button>
        </>
      )}
      {action.status === 'error' && action.error?.message}
      {action.status === 'success' && children}
    </output>
  )
}

export interface ChoiceProps<T extends string> {
  label: string
  options: readonly T[]
  value: T
  onChange(value: T): void
}

export function Choice<T extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<T>): ReactElement {
  const name = useId()
  return (
    <fieldset className="choice">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {option}
        </label>
      ))}
    </fieldset>
  )
}
