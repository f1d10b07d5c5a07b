import { useEffect, useState } from 'react'

/** Code that loads on demand. Unlike `React.lazy` it can be retried, and shows the moment it arrives. */
export interface Lazy<T> {
  value?: T
  load(): Promise<T>
}

export function lazy<T>(importer: () => Promise<T>): Lazy<T> {
  const module: Lazy<T> = {
    async load() {
      module.value ??= await importer()
      return module.value
    },
  }
  return module
}

/** Code that is there already. */
export const bundled = <T>(value: T): Lazy<T> => ({ value, load: async () => value })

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

export function useLazy<T>(module: Lazy<T>): LazyState<T> {
  const [tries, setTries] = useState(1)
  const [settled, setSettled] = useState<{ module: Lazy<T>; tries: number }>()
  const { value } = module

  useEffect(() => {
    if (value !== undefined) return
    const settle = (): void => setSettled({ module, tries })
    module.load().then(settle, settle)
  }, [module, tries, value])

  const failed = value === undefined && settled?.module === module && settled.tries === tries
  return { value, failures: failed ? tries : 0, retry: () => setTries(tries + 1) }
}
