import { useEffect } from 'react'
import { avatar } from '../buttons/load-avatar.ts'
import { useConfig } from '../hooks/use-controls.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { prefetch } from './lazy.ts'
import { viewList, viewOf } from './views.ts'

/** A request costs the main thread time, so none starts while something is being drawn. */
const afterOpening = 350
const afterConnecting = 500

/** Whoever sees the list connects next. */
export function usePrefetchedConnecting(): void {
  const { adapters, options } = useConfig()
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const adapter of adapters.values()) adapter.preload?.().catch(() => {})
      prefetch(avatar)
      if (options.connectors?.length || options.siwx) prefetch(viewList)
    }, afterOpening)
    return () => clearTimeout(timer)
  }, [adapters, options])

  // Beside the view's own code, and not after it.
  const pairs = useLatchkeyState(({ navigation }) =>
    navigation.stack.at(-1)?.view.startsWith('ConnectingWalletConnect'),
  )
  useEffect(() => {
    if (pairs)
      for (const { pairing } of options.connectors ?? []) pairing?.preload?.().catch(() => {})
  }, [pairs, options])
}

/** Whoever is connected opens their account next. */
export function usePrefetchedAccount(): void {
  const connected = useLatchkeyState(
    ({ accounts, activeNamespace }) => accounts[activeNamespace]?.status === 'connected',
  )
  useEffect(() => {
    if (!connected) return
    const timer = setTimeout(prefetch, afterConnecting, viewOf('Account'))
    return () => clearTimeout(timer)
  }, [connected])
}
