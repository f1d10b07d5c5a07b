import { loaded } from '@latchkey/core/adapter'

/** Keeps the module, since even a cached `import()` answers a task later, and a wallet may need the click. */
function kept<T>(importer: () => Promise<T>): () => Promise<T> {
  let module: T | undefined
  return async () => {
    module ??= await loaded(importer())
    return module
  }
}

/** What only a visitor who connects needs. A returning one's extension reconnects without it. */
export const loadConnecting = kept(() => import('./connecting.ts'))

/** What only Latchkey's own connectors need, such as WalletConnect. */
export const loadLink = kept(() => import('./link.ts'))
