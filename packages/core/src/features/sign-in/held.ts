import type { Namespace } from '../../base/caip.ts'
import type { SiwxSession } from '../../contracts/sign-in.ts'
import type { Context } from '../../kernel/context.ts'

/** Which accounts have yet to sign in. */
export interface Held {
  /** Connected and not signed in. Polkadot and Cosmos have no sign-in message, and never are. */
  has(namespace: Namespace): boolean
  /** The namespaces that one pairing or login serves, this one among them. */
  siblings(namespace: Namespace): Namespace[]
  /** One of those that has signed in. */
  signedInSibling(namespace: Namespace): Namespace | undefined
  /** The connected wallet's connector. */
  connector(namespace: Namespace): ReturnType<Context['connectors']['find']>
}

const signable = ['eip155', 'solana', 'bip122']

export function createHeld(
  { config, state, connectors }: Context,
  getSession: (namespace: Namespace) => SiwxSession | undefined,
): Held {
  const connector: Held['connector'] = (namespace) =>
    connectors.find(state.accounts[namespace]?.connectorId, namespace)
  const siblings = (namespace: Namespace): Namespace[] =>
    [...config.adapters.keys()].filter(
      (other) =>
        other === namespace ||
        (connector(other)?.sharedConnection && connector(other) === connector(namespace)),
    )
  return {
    connector,
    siblings,
    has: (namespace) =>
      signable.includes(namespace) &&
      state.accounts[namespace]?.status === 'connected' &&
      !getSession(namespace),
    signedInSibling: (namespace) => siblings(namespace).find(getSession),
  }
}
