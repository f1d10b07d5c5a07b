import type { ComponentType, ReactElement } from 'react'
import { type Lazy, useLazy } from './lazy.ts'

/** Draws nothing until the part's code has arrived. */
export function OnDemand({ part }: { part: Lazy<ComponentType> }): ReactElement | null {
  const { value: Part } = useLazy(part)
  return Part ? <Part /> : null
}
