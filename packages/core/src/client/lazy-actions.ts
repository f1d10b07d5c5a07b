import { loaded } from '../base/wait.ts'
import type { ActionParams } from '../kernel/connection/requests.ts'
import type { Context } from '../kernel/context.ts'
import type { Latchkey } from '../kernel/latchkey.ts'

type Actions = typeof import('./actions.ts').actions

/** Kept, since even a cached `import()` answers a task later, and a wallet may need the click. */
let actions: Actions | undefined

export async function loadActions(): Promise<Actions> {
  actions ??= (await loaded(import('./actions.ts'))).actions
  return actions
}

const names = [
  'signMessage',
  'signTypedData',
  'sendTransaction',
  'writeContract',
  'estimateGas',
  'request',
  'getProvider',
  'switchNetwork',
] as const

/** Each notes its chain and account at the call, since the visitor may change them while it loads. */
export function lazyActions(
  { state, start }: Context,
  getClient: () => Latchkey,
): Pick<Latchkey, keyof Actions> {
  const forward =
    (name: keyof Actions) =>
    async (params: ActionParams = {}): Promise<unknown> => {
      start()
      const { namespace = state.activeNamespace } = params
      const account = state.accounts[namespace]
      const from = account?.status === 'connected' ? account.caipAddress : undefined
      const action = (actions ?? (await loadActions()))[name]
      return action(getClient(), { ...params, namespace } as never, from)
    }
  return Object.fromEntries(names.map((name) => [name, forward(name)])) as never
}
