import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react'
import { notSubmit } from './button.tsx'

export interface TabsProps<Id extends string> {
  label: string
  tabs: readonly { id: Id; label: string }[]
  current: Id
  onChange(id: Id): void
  /** The current tab's panel. */
  children: ReactNode
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactElement {
  const { label, tabs, current, onChange, children } = props
  const prefix = useId()

  function move(event: KeyboardEvent<HTMLElement>): void {
    const at = tabs.findIndex(({ id }) => id === current)
    const step = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1
    const index = { ArrowRight: at + step, ArrowLeft: at - step, Home: 0, End: -1 }[event.key]
    const next = index === undefined ? undefined : tabs.at(index % tabs.length)
    if (!next) return
    event.preventDefault()
    onChange(next.id)
    event.currentTarget.querySelectorAll('button')[tabs.indexOf(next)]?.focus()
  }

  return (
    <div className="lk-tabs">
      <div role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            {...notSubmit}
            role="tab"
            aria-selected={tab.id === current}
            aria-controls={prefix}
            tabIndex={tab.id === current ? 0 : -1}
            onClick={() => onChange(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div
        key={current}
        id={prefix}
        role="tabpanel"
        aria-labelledby={prefix + current}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel of plain rows has to scroll by keyboard
        tabIndex={0}
      >
        {children}
      </div>
    </div>
  )
}
