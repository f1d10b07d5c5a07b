import type { IconNode } from 'lucide'
import { createElement, type ReactElement } from 'react'

/** Draws one of lucide's icons. The stylesheet gives it its size and stroke. */
export function Icon({ of, className = '' }: { of: IconNode; className?: string }): ReactElement {
  return createElement(
    'svg',
    { className: `lk-icon ${className}`, viewBox: '0 0 24 24', 'aria-hidden': true },
    ...of.map(([tag, attributes]) => createElement(tag, attributes)),
  )
}
