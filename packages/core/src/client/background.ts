import { ledgers } from '../data/ledgers.ts'
import { analytics } from '../features/analytics/analytics.ts'
import { identities } from '../features/profiles/profiles.ts'
import { contextOf } from '../kernel/context-of.ts'
import type { Events } from '../kernel/events.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import type { Account } from '../kernel/state.ts'
import { outbox } from '../outbox/outbox.ts'
import { spending } from '../outbox/shim.ts'
import { transactions } from '../outbox/transactions/tracker.ts'
import { actions } from './later.ts'
import type { WakingEvent } from './wake-features.ts'

const loadWatching = (): Promise<typeof import('../outbox/watch.ts')> =>
  import('../outbox/watch.ts')

function greet(client: Latchkey, { address, namespace }: Account): void {
  // Building them picks up what an earlier visit left open.
  transactions(client)
  outbox(client)
  if (address) identities(client).lookUp({ address, namespace })
}

/** So that the first click on Sign, Send or the account waits for no code, and for one request less. */
function prefetch(client: Latchkey, { namespace }: Account): void {
  const { state, config } = contextOf(client)
  const showsTokens = state.modal.mounted
  Promise.allSettled([
    actions.load(),
    spending.load(),
    loadWatching(),
    config.adapters.get(namespace)?.preload?.(),
    showsTokens && ledgers(client)(namespace),
    showsTokens &&
      config.options.gatewayUrl &&
      import('../data/api/account.ts').then(({ accountApi }) => accountApi(client).networks()),
    import('../data/rpc/request.ts'),
  ])
}

const signInEvents = {
  success: 'SIWX_AUTH_SUCCESS',
  error: 'SIWX_AUTH_ERROR',
  cancel: 'CLICK_CANCEL_SIWX',
} as const

const handlers: { [Name in WakingEvent]: (client: Latchkey, payload: Events[Name]) => void } = {
  connect(client, { account, restored }) {
    greet(client, account)
    prefetch(client, account)
    if (!restored) analytics(client).track('CONNECT_SUCCESS')
  },
  change: (client, { account }) => greet(client, account),
  transaction: (client) => transactions(client),
  // Its failure is the app's own to hear of.
  walletCall: (client, call) =>
    loadWatching()
      .then(({ watchCall }) => watchCall(client, call))
      .catch(() => {}),
  modal: (client, { open }) => analytics(client).track(open ? 'MODAL_OPEN' : 'MODAL_CLOSE'),
  disconnect: (client, { ended }) => ended && analytics(client).track('DISCONNECT_SUCCESS'),
  network: (client) => analytics(client).track('SWITCH_NETWORK'),
  error: (client, { error }) => analytics(client).report(error),
  signIn: (client, { outcome }) => analytics(client).track(signInEvents[outcome]),
  track: (client, { event }) => analytics(client).track(event),
}

export function handleEvent<Name extends WakingEvent>(
  client: Latchkey,
  name: Name,
  payload: Events[Name],
): void {
  handlers[name](client, payload)
}
