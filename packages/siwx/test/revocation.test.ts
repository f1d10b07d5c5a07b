import { createHash } from 'node:crypto'
import express from 'express'
import { Webhook } from 'standardwebhooks'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { evmVerifier } from '../src/evm/index.ts'
import { idTokenVerifier } from '../src/identity/index.ts'
import { formatSiwxMessage } from '../src/index.ts'
import { createSiwxHandler, memoryStore } from '../src/server/index.ts'
import { toNodeListener } from '../src/server/node.ts'
import { createWebhookReceiver } from '../src/webhooks/index.ts'
import { evmSigner, fieldsFor, origin, solanaSigner } from './signers.ts'
import { accounts, startSite } from './site.ts'

const site = await startSite()
afterAll(site.stop)
const secret = `whsec_${Buffer.alloc(32, 1).toString('base64')}`
const day = 86_400_000

function setUp({ maxAge = 86_400 } = {}) {
  const clock = { time: Date.now() }
  const now = () => clock.time
  const store = memoryStore({ now })
  const idTokens = idTokenVerifier({ url: site.url, projectId: 'app', origin })
  const replica = () =>
    createSiwxHandler({
      origin,
      networks: [{ id: 31337 }],
      verifiers: [evmVerifier()],
      store,
      idTokens,
      maxAge,
      now,
    })
  const auth = replica()

  /** Gets a proof ready in a new browser, and gives the function that sends it. */
  async function prepare(by: 'token' | 'signature', claims = {}) {
    const jar: string[] = []
    const headers = () => ({ 'content-type': 'application/json', cookie: jar.join('; ') })
    async function post(action: string, body: object) {
      const init = { method: 'POST', headers: headers(), body: JSON.stringify(body) }
      const response = await auth.fetch(new Request(`${origin}/${action}`, init))
      jar.push(...response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]))
      return response.json()
    }
    const { nonce } = await post('nonce', {})
    const message = formatSiwxMessage(fieldsFor(evmSigner, { nonce }))
    const idToken = await site.issue({ nonce, iat: Math.floor(now() / 1000), ...claims })
    const proof =
      by === 'token'
        ? { idToken, accounts: [{ chainId: evmSigner.chainId }] }
        : { message, signature: await evmSigner.sign(message) }
    return async () => ({
      error: (await post('verify', proof)).error?.code,
      holds: async () => !!(await replica().getSession({ headers: headers() })),
    })
  }
  const signIn = async (...args: Parameters<typeof prepare>) => (await prepare(...args))()
  return { auth, clock, store, replica, prepare, signIn }
}

test.each([
  [{ userId: 'ann' }, [false, true, true]],
  [{ address: evmSigner.address.toLowerCase() }, [false, false, true]],
  [{ address: [solanaSigner.address] }, [false, true, true]],
  [{ userId: 'ann', before: 1 }, [true, true, true]],
])('revoking %j, on any replica', async (params, left) => {
  const { auth, signIn } = setUp()
  const bob = { sub: 'bob', accounts: [{ ...accounts[0], address: `0x${'44'.repeat(20)}` }] }
  const logins = [await signIn('token'), await signIn('signature'), await signIn('token', bob)]
  await auth.revoke(params)
  expect(await Promise.all(logins.map(({ holds }) => holds()))).toEqual(left)
})

test.each(['token', 'signature'] as const)(
  'a %s from before a revocation is refused, and a later one holds until the next',
  async (by) => {
    const { auth, clock, replica, prepare, signIn } = setUp()
    const { address } = evmSigner
    const send = await prepare(by)
    clock.time += 1_000
    await auth.revoke({ address })
    expect((await send()).error).toBe('SIWX_REVOKED')
    clock.time += 1_000
    const { holds } = await signIn(by)
    expect(await holds()).toBe(true)
    // Two replicas race, and the earlier time must not win.
    const times = [clock.time - 999, clock.time]
    await Promise.all(times.map((before) => replica().revoke({ address, before })))
    expect(await holds()).toBe(false)
  },
)

test('a revocation outlasts the longest login', async () => {
  const { auth, clock, signIn } = setUp({ maxAge: 400 * 86_400 })
  const { holds } = await signIn('signature')
  clock.time += day
  expect(await holds()).toBe(true)
  await auth.revoke({ address: evmSigner.address })
  for (let days = 1; days < 400; days += 21) {
    clock.time += 21 * day
    expect(await holds()).toBe(false)
  }
})

test('a login stored with no start time holds, and can be revoked', async () => {
  const { auth, clock, store } = setUp()
  const { address, chainId } = evmSigner
  const expiresAt = clock.time + day
  const session = {
    address,
    chainId,
    expiresAt,
    data: fieldsFor(evmSigner),
    message: 'm',
    signature: 's',
  }
  const cookie = 'ab'.repeat(32)
  const key = `siwx:1:latchkey:session:${createHash('sha256').update(cookie).digest('hex')}`
  await store.add(key, JSON.stringify(session), expiresAt)
  const request = { headers: { cookie: `__Host-latchkey.eip155=${cookie}` } }
  expect(await auth.getSession(request)).toEqual(session)
  await auth.revoke({ address })
  expect(await auth.getSession(request)).toBeUndefined()
})

test.each([{}, { userId: '' }, { address: [5] }, { userId: 'ann', before: Number.NaN }])(
  'revoking %j is refused',
  (params) => expect(setUp().auth.revoke(params)).rejects.toMatchObject({ code: 'INVALID_INPUT' }),
)

function delivery(
  type: string,
  { user = {}, at = Date.now(), sentAt = new Date(), key = secret } = {},
) {
  const data = { user: { id: 'ann', email: 'änn@example.com', accounts, deleteAt: null, ...user } }
  const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data }, null, 1)
  const headers = {
    'webhook-id': 'msg_1',
    'webhook-timestamp': `${Math.floor(sentAt.getTime() / 1000)}`,
    'webhook-signature': `v1a,other ${new Webhook(key).sign('msg_1', sentAt, body)}`,
  }
  return { method: 'POST', headers, body }
}

test.each([
  ['user.frozen', {}, false],
  ['user.deleted', {}, false],
  ['user.updated', { user: { deleteAt: '2030-01-01T00:00:00Z' } }, false],
  ['user.updated', {}, true],
  ['user.logged_in', {}, true],
  ['user.frozen', { at: 1 }, true],
])('the webhook %s with %j leaves the logins: %s', async (type, details, left) => {
  const { auth, signIn } = setUp()
  const logins = [await signIn('token'), await signIn('signature')]
  const onEvent = vi.fn()
  const { fetch } = createWebhookReceiver({ secret, signIn: auth, onEvent })
  expect((await fetch(new Request(origin, delivery(type, details)))).status).toBe(204)
  expect(await Promise.all(logins.map(({ holds }) => holds()))).toEqual([left, left])
  expect(onEvent).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ id: 'msg_1', type }))
})

const otherSecret = `whsec_${Buffer.alloc(32, 2).toString('base64')}`

test.each([
  ['another secret', () => delivery('user.frozen', { key: otherSecret }), 401],
  ['an old time', () => delivery('user.frozen', { sentAt: new Date(Date.now() - 310_000) }), 401],
  ['another body', () => ({ ...delivery('user.frozen'), body: '{"type":"user.deleted"}' }), 401],
  ['no headers', () => ({ ...delivery('user.frozen'), headers: {} }), 401],
  ['a huge body', () => ({ ...delivery('user.frozen'), body: ' '.repeat(70_000) }), 413],
  ['no POST', () => ({}), 405],
])('a delivery with %s does nothing', async (_, init, status) => {
  const act = vi.fn()
  const { fetch } = createWebhookReceiver({ secret, signIn: { revoke: act }, onEvent: act })
  expect([(await fetch(new Request(origin, init()))).status, act.mock.calls]).toEqual([status, []])
})

test('under Express, a failure asks for the event again, and either of two secrets will do', async () => {
  const failure = new Error('The database is down')
  const [onEvent, onError] = [vi.fn().mockRejectedValueOnce(failure), vi.fn()]
  const receiver = createWebhookReceiver({ secret: [otherSecret, secret], onEvent, onError })
  const server = express().use(toNodeListener(receiver)).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await new Promise((ready) => server.on('listening', ready))
  const send = async () =>
    (await fetch(`http://127.0.0.1:${server.address().port}`, delivery('user.created'))).status
  expect([await send(), await send(), onError.mock.calls]).toEqual([503, 204, [[failure]]])
})

test.each([undefined, '', [], 'whsec_', 'hunter2'])('the secret %j is refused', (secret) => {
  expect(() => createWebhookReceiver({ secret })).toThrow('`secret`')
})
