import type { Namespace } from '../../base/caip.ts'
import type { LatchkeyError } from '../../base/error.ts'
import type { SiwxPolicy, SiwxSession } from '../../contracts/sign-in.ts'
import type { Account } from '../../kernel/state.ts'
import { namespaceOf, type SessionsState } from './logins.ts'

export interface SignInState extends SessionsState {
  /** `preparing`: fetching a nonce. `signing`: waiting for the wallet. */
  step: 'idle' | 'preparing' | 'signing' | 'verifying'
  /** Why the last attempt failed. */
  error: LatchkeyError | undefined
  /** Whose account the sign-in view asks about. It need not be the active namespace. */
  asking?: Namespace | undefined
}

declare module '../../kernel/events.ts' {
  interface Events {
    signIn: { outcome: 'success' | 'error' | 'cancel'; namespace: Namespace }
  }
}

const canonical = (address: string): string =>
  /^(0x|(bc|tb|bcrt)1)/i.test(address) ? address.toLowerCase() : address

/**
 * The account's login. One made by another address does not count, nor does a signature from
 * another network. An identity token speaks for its user on every network.
 */
export function findSession(
  sessions: readonly SiwxSession[] | undefined,
  { namespace, address, caipAddress }: Pick<Account, 'namespace' | 'address' | 'caipAddress'>,
  { signOutOnNetworkChange = true }: SiwxPolicy,
): SiwxSession | undefined {
  return sessions?.find(
    (session) =>
      namespaceOf(session) === namespace &&
      (!address ||
        (canonical(session.address) === canonical(address) &&
          (!signOutOnNetworkChange ||
            session.user ||
            caipAddress?.startsWith(`${session.chainId}:`)))),
  )
}
