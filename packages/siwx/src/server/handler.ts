import { type Namespace, parseCaipNetworkId } from '@latchkey/core'
import type { SiwxSession } from '@latchkey/core/sign-in'
import { refuse } from '../refuse.ts'
import { toSession } from '../session.ts'
import { verifySiwxMessage } from '../verify.ts'
import { createCookies, type WithHeaders } from './cookies.ts'
import { json, readBody, toErrorResponse, withCors } from './http.ts'
import { checkOptions, type SiwxHandlerOptions } from './options.ts'
import { createRecords, nonceLifetime, randomToken } from './records.ts'
import { createRevocations, type RevokeParams } from './revocations.ts'
import { tokenSessions } from './token-sessions.ts'

type Body = Record<string, unknown>

/** The sign-in routes, and the sessions that they keep. */
export interface SiwxHandler {
  /** Serves `nonce`, `verify`, `session` and `sign-out` under whatever path it is mounted on. */
  fetch(request: Request): Promise<Response>
  /** The visitor's login on `namespace`; without one, the latest on any. */
  getSession(
    request: WithHeaders,
    options?: { namespace?: Namespace },
  ): Promise<SiwxSession | undefined>
  /** The visitor's logins, one a namespace at most, latest first. */
  getSessions(request: WithHeaders): Promise<SiwxSession[]>
  /** Ends the logins of a user or an address, in every browser. They may sign in again. */
  revoke(params: RevokeParams): Promise<void>
}

/**
 * The server's half of sign-in.
 *
 * @example
 * const auth = createSiwxHandler({
 *   origin: 'https://app.example', networks: [mainnet], verifiers: [evmVerifier()], store: memoryStore(),
 * })
 * app.all('/api/auth/*', (c) => auth.fetch(c.req.raw))
 */
export function createSiwxHandler(options: SiwxHandlerOptions): SiwxHandler {
  const origins = checkOptions(options)
  const { networks, verifiers, store, idTokens, now = Date.now, onError = console.error } = options
  const lifetime = (options.maxAge ?? 86_400) * 1000
  const name = options.cookie?.name ?? 'latchkey'
  const secure = options.cookie?.secure ?? origins.every((origin) => origin.startsWith('https:'))
  const cookies = createCookies({ ...options.cookie, name, secure })
  const records = createRecords(store, name, now)
  const revocations = createRevocations(store, name, now)
  const namespaces = [...new Set(verifiers.map(({ namespace }) => namespace))]

  async function readSessions(request: WithHeaders, from: Namespace[]): Promise<SiwxSession[]> {
    const found = await Promise.all(
      from.map(async (namespace) => {
        const token = cookies.read(request, namespace)
        const login = token ? await records.readSession(token) : undefined
        if (!login?.chainId.startsWith(`${namespace}:`)) return []
        const { startedAt = 0, ...session } = login
        return startedAt > (await revocations.latest(session)) ? [session] : []
      }),
    )
    return found.flat().sort((a, b) => Date.parse(b.data.issuedAt) - Date.parse(a.data.issuedAt))
  }

  async function endSession(request: Request, namespace: Namespace): Promise<void> {
    const token = cookies.read(request, namespace)
    if (token) await records.deleteSession(token)
  }

  async function askApp(session: SiwxSession): Promise<void> {
    try {
      await options.onSignIn?.(session)
    } catch (error) {
      onError(error)
      refuse('SIWX_REFUSED', 'The app refused this sign-in')
    }
  }

  /** A proof from before a revocation is refused, though it has not lapsed. */
  async function save(session: SiwxSession, provedAt: number): Promise<string> {
    const revokedAt = await revocations.latest(session)
    if (provedAt < revokedAt) refuse('SIWX_REVOKED', 'This login has been ended. Sign in again.')
    return records.saveSession({ ...session, startedAt: Math.max(provedAt, revokedAt + 1) })
  }

  /**
   * Gives the logins' cookies. They are stored before the nonce is spent, so that the same proof can
   * be sent again after an outage. Until a cookie is given out, it signs nobody in.
   */
  async function admit(
    request: Request,
    { sessions, nonce, provedAt }: { sessions: SiwxSession[]; nonce: string; provedAt: number },
  ): Promise<string[]> {
    const tokens: string[] = []
    try {
      for (const session of sessions) tokens.push(await save(session, provedAt))
      await records.spendNonce(nonce)
      for (const session of sessions) await askApp(session)
    } catch (error) {
      for (const token of tokens) await records.deleteSession(token).catch(onError)
      throw error
    }
    return Promise.all(
      sessions.map(async ({ chainId, expiresAt }, index) => {
        const { namespace } = parseCaipNetworkId(chainId)
        // The nonce is spent, so a failure here could not be tried again.
        await endSession(request, namespace).catch(onError)
        return cookies.write(namespace, tokens[index] as string, expiresAt - now())
      }),
    )
  }

  const openNonce = (request: Request, nonce: string): Promise<number | undefined> =>
    records.openNonce(nonce, cookies.read(request, 'browser'))

  async function takeSignature(request: Request, { message, signature }: Body): Promise<Response> {
    if (typeof message !== 'string' || typeof signature !== 'string')
      refuse('INVALID_INPUT', '`message` and `signature` must be strings')
    let provedAt: number | undefined
    const data = await verifySiwxMessage({
      message,
      signature,
      origin: request.headers.get('origin') ?? origins,
      async nonce(nonce) {
        provedAt = await openNonce(request, nonce)
        return provedAt !== undefined
      },
      networks,
      verifiers,
      now: now(),
    })
    const session = toSession({ data, message, signature }, now() + lifetime)
    const proof = { sessions: [session], nonce: data.nonce, provedAt: provedAt as number }
    const given = await admit(request, proof)
    return json({ session, now: now() }, given)
  }

  async function takeToken(request: Request, { idToken, accounts }: Body): Promise<Response> {
    if (!idTokens) refuse('INVALID_INPUT', 'This server takes no identity token. Set `idTokens`.')
    const identity = await idTokens.verify(idToken as string)
    const { nonce = '', origin, issuedAt } = identity
    if (!origins.includes(origin) || origin !== (request.headers.get('origin') ?? origin))
      refuse('ID_TOKEN_WRONG_ORIGIN', `The token was given to another site: ${origin}`)
    if ((await openNonce(request, nonce)) === undefined)
      refuse('SIWX_WRONG_NONCE', "The token's nonce was not issued here, or has lapsed")
    const sessions = tokenSessions(identity, { accounts, networks, now: now(), lifetime })
    const given = await admit(request, { sessions, nonce, provedAt: issuedAt })
    return json({ sessions, now: now() }, given)
  }

  const routes: Record<string, (request: Request) => Promise<Response>> = {
    'POST nonce': async (request) => {
      await readBody(request)
      // A nonce works only in the browser that asked, so a leaked signature is of no use elsewhere.
      const browser = cookies.read(request, 'browser') ?? randomToken()
      const body = {
        nonce: await records.issueNonce(browser),
        issuedAt: new Date(now()).toISOString(),
        expirationTime: new Date(now() + lifetime).toISOString(),
        ...(idTokens && { takesIdToken: true }),
      }
      return json(body, [cookies.write('browser', browser, nonceLifetime)])
    },

    'POST verify': async (request) => {
      const body = await readBody(request)
      return ('idToken' in body ? takeToken : takeSignature)(request, body)
    },

    'GET session': async (request) =>
      json({ sessions: await readSessions(request, namespaces), now: now() }),

    'POST sign-out': async (request) => {
      const { namespace } = await readBody(request)
      const ended = namespaces.filter((other) => namespace === undefined || other === namespace)
      await Promise.all(ended.map((other) => endSession(request, other)))
      return json(
        {},
        ended.map((other) => cookies.write(other, '', 0)),
      )
    },
  }

  async function route(request: Request): Promise<Response> {
    if (request.method === 'OPTIONS') return new Response(null, { status: 204 })
    const action = `${request.method} ${new URL(request.url).pathname.split('/').findLast(Boolean)}`
    const message = `Sign-in serves ${Object.keys(routes).join(', ')}`
    return routes[action]?.(request) ?? json({ error: { code: 'INVALID_INPUT', message } }, [], 404)
  }

  return {
    async fetch(request): Promise<Response> {
      const origin = request.headers.get('origin') ?? undefined
      const allowed = origin === undefined || origins.includes(origin)
      try {
        if (!allowed) refuse('SIWX_ORIGIN_NOT_ALLOWED', `Sign-in is not set up for ${origin}`)
        return withCors(await route(request), origin)
      } catch (error) {
        const response = toErrorResponse(error)
        if (response.status >= 500) onError(error)
        return withCors(response, allowed ? origin : undefined)
      }
    },
    getSession: async (request, { namespace } = {}) =>
      (await readSessions(request, namespace ? [namespace] : namespaces))[0],
    getSessions: (request) => readSessions(request, namespaces),
    revoke: revocations.revoke,
  }
}
