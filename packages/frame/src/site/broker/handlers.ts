import type { Failure, FrameUser, SiteConfig, Theme } from '../../schema/entities.ts'
import { hasCode, SiteError } from '../../schema/failure.ts'
import type { CallType, Payload, Result } from '../../schema/messages.ts'
import { poll, post } from './api.ts'
import { createMemory } from './memory.ts'

export type Handlers = {
  [Type in Exclude<CallType, 'abort'>]: (
    payload: Payload<Type>,
    signal: AbortSignal,
  ) => Promise<Result<Type>>
}

interface Scope {
  projectId: string
  /** As the browser reported it, never as the app did. */
  origin: string
  chainId: string | undefined
  config: SiteConfig
  log(message: string): void
  /** Called whenever a user turns out to be able to approve in the modal. */
  onApprovesInFrame: (() => void) | undefined
}

type Login = { token?: string; user?: FrameUser }
type Sent = { attempt: string; action: 'VERIFY_DEVICE' | 'VERIFY_OTP'; resendAfter: number }
type Outcome = { settled: boolean; result?: unknown; error?: Failure }

/** An unanswered request has expired before this, and an answered one only after it. */
const unansweredWithinMs = 45 * 60_000

export function createHandlers({ projectId, origin, config, log, ...scope }: Scope): Handlers {
  const memory = createMemory(projectId, origin)
  /** The secrets that collect a login. The app knows a login's id, but never these. */
  const claims = new Map<string, string>()
  /** Each request is followed with the login that made it, which may end before the request does. */
  const requests = new Map<string, { token: string | undefined; at: number }>()
  let theme: Theme | undefined

  async function api<Answer>(
    path: string,
    body: object = {},
    signal?: AbortSignal,
  ): Promise<Answer> {
    const { token, chainId = scope.chainId } = memory.read()
    const sent = { projectId, origin, token, chainId, ...body }
    const answer = await post<Answer & Login>(`frame/${path}`, sent, signal)
    if (answer.user?.approvesInFrame) scope.onApprovesInFrame?.()
    return answer
  }

  function about<Answer>(id: string, step: string, signal?: AbortSignal): Promise<Answer> {
    const { token, at } = requests.get(id) ?? { ...memory.read(), at: Date.now() }
    return api<Answer>(`request/${step}`, { id, token }, signal).catch((error) => {
      const late = Date.now() - at > unansweredWithinMs
      throw late && hasCode(error, 'EXPIRED', 'SESSION_EXPIRED')
        ? new SiteError('OUTCOME_UNKNOWN')
        : error
    })
  }

  async function collect(
    path: string,
    body: object,
    signal?: AbortSignal,
  ): Promise<{ user: FrameUser } | undefined> {
    const { token, user } = await api<Login>(path, body, signal)
    if (!user) return undefined
    memory.write({ token, attempt: undefined })
    return { user }
  }

  async function getUser(chainId?: string): Promise<Result<'getUser'>> {
    if (!memory.read().token) return { user: null }
    try {
      return await api('user', chainId ? { chainId } : {})
    } catch (error) {
      if (!hasCode(error, 'SESSION_EXPIRED', 'ACCOUNT_FROZEN', 'ACCOUNT_CLOSING')) throw error
      memory.write({ token: undefined, chainId: undefined })
      const { reason = error.failure.code === 'ACCOUNT_FROZEN' ? 'frozen' : undefined } =
        error.failure
      return { user: null, reason }
    }
  }

  return {
    async connectEmail({ email, resend }) {
      const { user } = await getUser()
      if (user?.loginMethod === 'email' && user.email === email.toLowerCase())
        return { action: 'CONNECT', resendAfter: 0 }
      const { attempt } = memory.read()
      const wait = attempt?.email === email ? (attempt.resendAt - Date.now()) / 1000 : 0
      if (attempt && wait > 0 && !resend) return { action: attempt.action, resendAfter: wait }
      const {
        attempt: token,
        action,
        resendAfter,
      } = await api<Sent>('email/send', {
        email,
        replaces: attempt?.token,
      })
      memory.write({ attempt: { token, email, action, resendAt: Date.now() + resendAfter * 1000 } })
      return { action, resendAfter }
    },
    async connectOtp({ otp }) {
      const login = await collect('email/code', {
        attempt: memory.read().attempt?.token ?? '',
        otp,
      })
      if (!login) throw new SiteError('EXPIRED')
      return login
    },
    awaitDevice(_, signal) {
      const attempt = memory.read().attempt?.token ?? ''
      return poll(() => collect('email/poll', { attempt }), signal)
    },
    async connectSocial(payload) {
      const { claim, matchCode } = await api<{ claim: string; matchCode: string }>('login/start', {
        ...payload,
        theme,
      })
      claims.set(payload.id, claim)
      return { matchCode }
    },
    awaitSocial: ({ id }, signal) =>
      poll(() => collect('login/poll', { id, claim: claims.get(id) ?? '' }), signal),
    async connectFarcaster() {
      const { claim, uri } = await api<{ claim: string; uri: string }>('farcaster/start')
      claims.set('farcaster', claim)
      return { uri }
    },
    awaitFarcaster(_, signal) {
      const claim = claims.get('farcaster') ?? ''
      return poll(() => collect('farcaster/poll', { claim }), signal)
    },
    async connectJwt(payload) {
      const login = await collect('jwt/login', payload)
      if (!login) throw new SiteError('LOGIN_FAILED')
      return login
    },
    getIdToken: (payload, signal) => api('id-token', payload, signal),
    getUser: ({ chainId }) => getUser(chainId),
    async signOut() {
      const ending = api('sign-out')
      memory.write({ token: undefined, chainId: undefined, attempt: undefined })
      await ending
      return {}
    },
    updateEmail: (payload) => api('email-update/start', payload),
    awaitEmailUpdate: ({ id, after }, signal) =>
      poll(async () => {
        const step = await api<Result<'updateEmail'>>('email-update/poll', { id }, signal)
        return step.action === after ? undefined : step
      }, signal),
    async switchNetwork({ chainId }) {
      if (!config.networkIds.includes(chainId)) throw new SiteError('UNSUPPORTED_CHAIN')
      memory.write({ chainId })
      return { chainId }
    },
    setPreferredAccount: (payload) => api('account-type', payload),
    getSmartAccountNetworks: () => api('smart-account-networks'),
    async syncTheme(payload) {
      theme = payload
      return {}
    },
    // The pages name the app as its operator registered it, so this is checked and never shown.
    async syncDappData({ metadata }) {
      if (metadata && !`${metadata.url}/`.startsWith(`${origin}/`))
        log(`metadata.url is ${metadata.url}, but the app runs on ${origin}`)
      return {}
    },
    rpc: (payload, signal) => api('rpc', payload, signal),
    submitRequest(payload) {
      requests.set(payload.id, { token: memory.read().token, at: Date.now() })
      return api('request/submit', { ...payload, theme })
    },
    async awaitRequest({ id }, signal) {
      const { result, error } = await poll(async () => {
        const outcome = await about<Outcome>(id, 'poll', signal)
        return outcome.settled ? outcome : undefined
      }, signal)
      // If this is lost, the request's expiry deletes the result instead.
      about(id, 'delivered').catch(() => log('A delivered result was not cleared'))
      if (error) throw SiteError.from(error)
      return { result }
    },
    cancelRequest: ({ id }) => about(id, 'cancel'),
  }
}
