import type { Latchkey } from '@latchkey/core'
import { useLatchkey } from '../provider/context.ts'
import { type ActionState, useAction } from './use-action.ts'

type Name =
  | 'connect'
  | 'disconnect'
  | 'switchNetwork'
  | 'signMessage'
  | 'signTypedData'
  | 'sendTransaction'
  | 'writeContract'

/** The client's method of that name, with the state of its newest call. */
export type ActionHook<N extends Name> = Pick<Latchkey, N> &
  ActionState<Awaited<ReturnType<Latchkey[N]>>>

function useClientAction<N extends Name>(name: N): ActionHook<N> {
  const [run, state] = useAction(useLatchkey()[name] as (params: object) => Promise<unknown>)
  return { [name]: run, ...state } as unknown as ActionHook<N>
}

/** Connects one of the wallets that `useWallets` lists, with no modal. */
export const useConnect = (): ActionHook<'connect'> => useClientAction('connect')

/** Disconnects the active namespace's wallet, or that of the one named. */
export const useDisconnect = (): ActionHook<'disconnect'> => useClientAction('disconnect')

/** Moves to one of the app's networks, and asks the wallet to follow. */
export const useSwitchNetwork = (): ActionHook<'switchNetwork'> => useClientAction('switchNetwork')

/**
 * @example
 * const { signMessage, status, data, error, cancel } = useSignMessage()
 */
export const useSignMessage = (): ActionHook<'signMessage'> => useClientAction('signMessage')

/** Asks for an EIP-712 signature. With `const` types, the message is checked against them. */
export const useSignTypedData = (): ActionHook<'signTypedData'> => useClientAction('signTypedData')

/** Sends a transaction. `data` is its hash, once the wallet has broadcast it. */
export const useSendTransaction = (): ActionHook<'sendTransaction'> =>
  useClientAction('sendTransaction')

/** Calls a contract. With a `const` ABI, the function and its arguments are checked against it. */
export const useWriteContract = (): ActionHook<'writeContract'> => useClientAction('writeContract')
