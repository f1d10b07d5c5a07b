import type { Lazy } from '@latchkey/core/internal'
import { useEffect, useState } from 'react'

export { type Lazy, lazy } from '@latchkey/core/internal'

export function prefetch(module: Lazy<unknown>): void {
  // The failure is shown if and when the code is needed.
  module.load().catch(() => {})
}

export interface LazyState<T> {
  value: T | undefined
  /** How many tries in a row have failed; zero while one is under way. */
  failures: number
  retry(): void
}

/** Unlike `React.lazy` it can be retried, and shows the code the moment it arrives. `false` loads nothing. */
export function useLazy<T>(module: Lazy<T> | false): LazyState<T> {
  const [tries, setTries] = useState(1)
  const [settled, setSettled] = useState<{ module: Lazy<T>; tries: number }>()
  const value = module ? module.value : undefined

  useEffect(() => {
    if (!module || value !== undefined) return
    const settle = (): void => setSettled({ module, tries })
    module.load().then(settle, settle)
  }, [module, tries, value])

  const failed = value === undefined && settled?.module === module && settled.tries === tries
  return { value, failures: failed ? tries : 0, retry: () => setTries(tries + 1) }
}
