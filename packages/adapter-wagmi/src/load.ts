import { lazy } from '@latchkey/core/internal'

/** A returning visitor's address does not wait for it: wagmi reconnects by itself. */
export const connecting = lazy(async () => {
  const { prompt, refresh, restore } = await import('./connecting.ts')
  return { prompt, refresh, restore }
})

/** What only Latchkey's own connectors need, such as WalletConnect. */
export const linking = lazy(async () => (await import('./link.ts')).createLink)

export const acting = lazy(async () => (await import('./actions.ts')).run)
