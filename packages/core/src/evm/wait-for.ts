import { bounded } from '../base/wait.ts'
import type { Eip1193Provider } from '../contracts/providers.ts'
import { toAddresses } from './provider.ts'

/** Resolves once `check` passes. It looks on the event, and twice a second for wallets with none. */
export function waitForProvider(
  provider: Eip1193Provider,
  event: string,
  check: () => Promise<boolean>,
  limits: Parameters<typeof bounded>[1],
): Promise<void> {
  let look!: () => void
  const passed = new Promise<void>((resolve) => {
    look = () =>
      void check().then(
        (ok) => ok && resolve(),
        () => {},
      )
  })
  const timer = setInterval(look, 500)
  provider.on(event, look)
  look()
  return bounded(passed, limits).finally(() => {
    clearInterval(timer)
    provider.removeListener(event, look)
  })
}

/** For a wallet that is still showing an earlier connection request: waits for that one's yes. */
export function waitForAccounts(provider: Eip1193Provider, signal: AbortSignal): Promise<void> {
  const shared = async (): Promise<boolean> =>
    toAddresses(await provider.request({ method: 'eth_accounts' })).length > 0
  return waitForProvider(provider, 'accountsChanged', shared, { signal })
}
