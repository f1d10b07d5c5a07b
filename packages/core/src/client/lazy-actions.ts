import type { ActionParams } from '../kernel/connection/requests.ts'
import type { Context } from '../kernel/context.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { later } from './load-later.ts'

type Actions = typeof import('./actions.ts').actions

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
      const { actions } = later.value ?? (await later.load())
      const action = (actions.value ?? (await actions.load()))[name]
      return action(getClient(), { ...params, namespace } as never, from)
    }
  return Object.fromEntries(names.map((name) => [name, forward(name)])) as never
}
