import type { Auth, AuthLogin, LatchkeyError } from '@latchkey/core'
import type { FrameUser, LoginMethod } from '../schema/entities.ts'
import { awaitedLinkKey } from './awaited-link.ts'
import { checkPayload, createId } from './channel.ts'
import { connectorId, type Host } from './host.ts'

type Login = Pick<
  Auth,
  'connectEmail' | 'connectOtp' | 'connectSocial' | 'connectJwt' | 'cancelLogin'
>

function noteAwaitedLink(projectId: string | undefined): void {
  try {
    if (projectId) sessionStorage.setItem(awaitedLinkKey, projectId)
    else sessionStorage.removeItem(awaitedLinkKey)
  } catch {
    // Without storage, a reload costs another email.
  }
}

export function createLogin(host: Host): Login & { resume(): void } {
  const { channel, state, windows, client, context } = host
  let current: AbortController | undefined

  function begin(): AbortSignal {
    current?.abort()
    current = new AbortController()
    return current.signal
  }

  function update(signal: AbortSignal, change: Partial<AuthLogin>): void {
    if (state.login && !signal.aborted) state.login = { ...state.login, ...change }
  }

  async function finish({ user }: { user: FrameUser }): Promise<void> {
    host.setUser(user)
    await client.connect({ connectorId, namespace: context.state.modal.namespace })
    current?.abort()
    state.login = undefined
  }

  /** Leaves a failure in the state, where a view finds it. */
  function follow(signal: AbortSignal, work: Promise<{ user: FrameUser }>): Promise<void> {
    return work.then(finish).catch((error: LatchkeyError) => {
      update(signal, { error })
      throw error
    })
  }

  function inWindow(provider: string, email?: string): Promise<void> {
    const id = createId()
    const payload = checkPayload('connectSocial', { id, provider: provider as LoginMethod, email })
    const signal = begin()
    const window = windows.describe(id, { login: id })
    const stopVouching = windows.vouchFor(id)
    state.login = {
      method: provider,
      step: 'WINDOW',
      email,
      window: { ...window, blocked: !windows.open(window) },
    }
    const work = channel.call('connectSocial', payload, signal).then(({ matchCode }) => {
      update(signal, { matchCode })
      return channel.call('awaitSocial', { id }, signal)
    })
    return follow(signal, work).finally(stopVouching)
  }

  async function scanInApp(): Promise<void> {
    const signal = begin()
    state.login = { method: 'farcaster', step: 'SCAN' }
    const work = channel.call('connectFarcaster', {}, signal).then(({ uri }) => {
      update(signal, { farcasterUrl: uri })
      return channel.call('awaitFarcaster', {}, signal)
    })
    await follow(signal, work).catch((error: LatchkeyError) => {
      // Someone else's account was scanned, and only the window can verify this browser for it.
      if (error.code !== 'NOT_ENROLLED') throw error
      return inWindow('farcaster')
    })
  }

  function awaitLink(signal: AbortSignal): void {
    noteAwaitedLink(host.site.projectId)
    const forget = (): void => noteAwaitedLink(undefined)
    signal.addEventListener('abort', forget)
    follow(signal, channel.call('awaitDevice', {}, signal)).catch(
      ({ code }) => code === 'EXPIRED' && !signal.aborted && forget(),
    )
  }

  return {
    resume() {
      if (!current) awaitLink(begin())
    },
    async connectEmail({ email: typed, resend, inWindow: chosen }) {
      const { email } = checkPayload('connectEmail', { email: `${typed}`.trim() })
      if (chosen || (host.config ?? (await channel.open())).windowOnly) {
        // The outcome reaches the state, as it does for a login by link.
        inWindow('email', email).catch(() => {})
        return 'WINDOW'
      }
      const before = current
      const { action, resendAfter } = await channel.call('connectEmail', { email, resend })
      if (action === 'CONNECT') {
        await host.refresh()
        if (host.user) await finish({ user: host.user })
        return action
      }
      // Another login began, or this one was cancelled, while the email was on its way.
      if (current !== before) return action
      const signal = begin()
      state.login = {
        method: 'email',
        step: action,
        email,
        resendAt: Date.now() + resendAfter * 1000,
      }
      if (action === 'VERIFY_DEVICE') awaitLink(signal)
      return action
    },
    async connectOtp({ otp }) {
      const login = await channel.call('connectOtp', { otp })
      // The code has used the attempt up, which the wait for its link would report as an expiry.
      begin()
      await finish(login)
    },
    connectSocial: async ({ provider }) =>
      provider === 'farcaster' && host.config?.farcasterInApp ? scanInApp() : inWindow(provider),
    async connectJwt({ jwt }) {
      const signal = begin()
      await finish(await channel.call('connectJwt', checkPayload('connectJwt', { jwt }), signal))
    },
    cancelLogin() {
      const wasFarcaster = state.login?.method === 'farcaster'
      begin()
      state.login = undefined
      if (!wasFarcaster || host.user) return
      // A new frame forgets the channel, so a late scan of the old code logs nobody in.
      channel.close()
      setTimeout(() => channel.open().catch(() => {}), 100)
    },
  }
}
