import {
  type Auth,
  type AuthState,
  type CaipNetworkId,
  type Connector,
  type Latchkey,
  LatchkeyError,
  type Namespace,
} from '@latchkey/core'
import { bounded } from '@latchkey/core/adapter'
import { contextOf, createStore } from '@latchkey/core/internal'
import type { EmbeddedWalletOptions } from '../index.ts'
import { createApprovals } from './approvals.ts'
import { createEvmSide } from './evm-provider.ts'
import { connectorId, type Host, type Mutable } from './host.ts'
import { createLogin } from './login.ts'
import { followModal } from './modal.ts'
import { openChannel } from './open-channel.ts'
import { createSolanaSide } from './solana-wallet.ts'
import { createUpdateEmail } from './update-email.ts'
import { accountTask, createWindows } from './windows.ts'

export type Wallet = Required<
  Pick<Connector, 'connect' | 'disconnect' | 'describeAccount' | 'getApprovedNetworkIds'>
> & {
  auth: Auth
  resumeLogin(): void
}

const signOutWait = 3_000
const withdrawWait = 1_000

export function createWallet(client: Latchkey, { url, projectId }: EmbeddedWalletOptions): Wallet {
  const context = contextOf(client)
  const site = { origin: new URL(url).origin, projectId }
  const store = createStore<Mutable<AuthState>>({ status: 'idle', methods: [], approvals: [] })
  const { state } = store
  const windows = createWindows(site)
  const channel = openChannel(context, site, {
    onOpen(config) {
      host.config = config
      const { methods, passkeyLogin } = config
      Object.assign(state, { status: 'ready', error: undefined, methods, passkeyLogin })
    },
    onLoginEnded(reason) {
      if (!host.user) return
      context.alert('sessionExpired')
      endLogin()
      state.notice = { type: 'signedOut', reason }
    },
  })

  let clock = 0
  let knownAt = 0
  const host: Host = {
    client,
    context,
    site,
    channel,
    windows,
    state,
    config: undefined,
    user: undefined,
    setUser(user) {
      knownAt = ++clock
      const same = user !== undefined && user.id === host.user?.id
      if (!same) state.notice = user?.isNew ? { type: 'newWallet' } : undefined
      host.user = user
      state.user = user && {
        email: user.email ?? undefined,
        emailFromProvider: user.emailFromProvider,
        isNew: same ? state.user?.isNew : user.isNew,
        userName: user.userName,
        loginMethod: user.loginMethod,
        accountType: user.preferredAccountType,
        accountWindow: windows.describe('account', accountTask(user)),
      }
      evm.announce()
      solana.announce()
    },
    async refresh() {
      const askedAt = ++clock
      const { user, reason } = await channel.call('getUser', {})
      // A login, a sign-out or a later question's answer that came meanwhile is newer than this one.
      if (askedAt < knownAt) return
      if (user) host.setUser(user)
      else endLogin()
      if (reason) state.notice = { type: 'signedOut', reason }
      knownAt = askedAt
    },
  }
  const approvals = createApprovals(host)
  const evm = createEvmSide(host, approvals)
  const solana = createSolanaSide(host, approvals)
  const { resume, ...login } = createLogin(host)

  const listHeld = (): Namespace[] =>
    (['eip155', 'solana'] as const).filter(
      (one) => context.connections.get(one)?.connectorId === connectorId,
    )

  function endLogin(leaving?: Namespace): void {
    if (!host.user) return
    const held = listHeld().filter((namespace) => namespace !== leaving)
    approvals.cancelAll()
    host.user = undefined
    for (const namespace of held) client.disconnect({ namespace }).catch(() => {})
    host.setUser(undefined)
  }

  const auth: Auth = {
    ...login,
    getState: store.get as Auth['getState'],
    subscribe: store.subscribe,
    async prepare() {
      if (state.status === 'ready') return
      Object.assign(state, { status: 'loading', error: undefined })
      await channel.open().catch((error) => Object.assign(state, { status: 'failed', error }))
    },
    async getIdToken({ nonce, signal } = {}) {
      if (!host.user) await bounded(host.refresh(), { signal })
      if (!host.user)
        throw new LatchkeyError('NOT_CONNECTED', 'Log in with an email or a social account first')
      return (await channel.call('getIdToken', { nonce }, signal)).idToken
    },
    updateEmail: createUpdateEmail(host),
    cancelApproval: ({ id }) => approvals.cancel(id),
    openWindow: windows.open,
    async setAccountType({ type }) {
      const answer = await channel
        .call('setPreferredAccount', { type })
        .catch(() => ({ type: 'eoa' as const }))
      await host.refresh().catch(() => {})
      return answer.type
    },
    getSmartAccountNetworks: () =>
      channel.call('getSmartAccountNetworks', {}).then(
        ({ networkIds }) => networkIds,
        () => [],
      ),
  }

  followModal(context, auth, approvals.cancelAll)
  // The user may have changed their email, or signed out everywhere, in another window.
  context.events.on('focus', () => host.user && host.refresh().catch(() => {}))
  context.events.on('destroy', () => {
    state.login = undefined
    login.cancelLogin()
    approvals.cancelAll()
    channel.close()
  })

  return {
    auth,
    resumeLogin: resume,
    describeAccount(address) {
      // One address can be both, and then the network decides.
      const entries = [evm.account(), ...(host.user?.accounts ?? [])]
      const type = entries.find((one) => one?.address === address)?.type
      return type && { type }
    },
    getApprovedNetworkIds: (namespace) =>
      host.config?.networkIds.filter((id): id is CaipNetworkId => id.startsWith(`${namespace}:`)),
    async connect({ namespace, network, silent, signal }) {
      if (!host.user) await bounded(host.refresh(), { signal })
      if (!host.user && silent) return undefined
      if (!host.user)
        throw new LatchkeyError('NOT_CONNECTED', 'Log in with an email or a social account first')
      if (namespace === 'solana') return solana.wallet
      evm.start(network.caipNetworkId)
      return evm.provider
    },
    async disconnect({ namespace }) {
      // Another wallet took this namespace over, and the login still serves the other.
      const holder = context.connections.get(namespace)?.connectorId ?? connectorId
      if (!host.user || (holder !== connectorId && listHeld().length)) return
      // Otherwise it is one login for both, and whoever leaves a shared computer means all of it.
      const withdrawing = state.approvals.length > 0 && approvals.cancelAll()
      endLogin(namespace)
      // Once signed out, the site could no longer say whether a request was still unanswered.
      if (withdrawing) await bounded(withdrawing, { timeout: withdrawWait }).catch(() => {})
      await bounded(channel.call('signOut', {}), { timeout: signOutWait }).catch(() => {})
    },
  }
}
