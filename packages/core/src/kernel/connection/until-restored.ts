import type { Namespace } from '../../base/caip.ts'
import type { Context } from '../context.ts'

/** Resolves when the namespace has left "reconnecting". */
export function untilRestored({ state, store }: Context, namespace: Namespace): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (state.accounts[namespace]?.status === 'reconnecting') return
      unsubscribe()
      resolve()
    }
    const unsubscribe = store.subscribe(check)
    check()
  })
}
