import { loaded } from './wait.ts'

/** Code that loads on demand. A failed download is tried again by the next call. */
export interface Lazy<T> {
  /** Kept, since even a cached `import()` answers a task later, and a wallet may need the click. */
  value?: T
  load(): Promise<T>
}

export function lazy<T>(importer: () => Promise<T>): Lazy<T> {
  const module: Lazy<T> = {
    async load() {
      module.value ??= await loaded(importer())
      return module.value
    },
  }
  return module
}
