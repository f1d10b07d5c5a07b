import { LatchkeyError } from '@latchkey/core'
import { expect, test, vi } from 'vitest'
import { browserSignIn } from '../src/client/browser-sign-in.ts'
import { customSignIn, type SignInOptions, serverSignIn } from '../src/client/index.ts'
import { evmVerifier } from '../src/evm/index.ts'
import { type SiwxSession, verifySiwxMessage } from '../src/index.ts'
import { memoryStore } from '../src/server/index.ts'
import { createWorld } from './app.ts'
import { evmSigner, origin } from './signers.ts'

const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 5 })
const otherAccount = { accounts: [{ address: `0x${'22'.repeat(20)}`, type: 'eoa' as const }] }

async function connected(options: SignInOptions = {}, handler = {}) {
  const world = createWorld(handler)
  const siwx = serverSignIn({ url: '/auth', ...options })
  const page = world.visit(siwx)
  expect(world.server.calls).toEqual([])
  await page.connect()
  await soon(() => page.flow.get().step).toBe('idle')
  function reload() {
    page.client.destroy()
    return world.visit(siwx)
  }
  return { ...world, ...page, reload }
}

async function signedIn(options?: SignInOptions) {
  const page = await connected(options)
  await page.flow.signIn()
  expect(await page.server.signedIn()).toBe(evmSigner.address)
  return page
}

test('the wallet is asked only on a tap, within that tap, and once for a double tap', async () => {
  const { flow, wallet, view } = await connected({ message: { statement: 'Welcome' } })
  expect([view(), wallet.asked]).toEqual(['SIWXSignMessage', []])
  const taps = [flow.signIn(), flow.signIn()]
  expect(wallet.asked).toEqual([expect.stringContaining('\nWelcome\n')])
  await Promise.all(taps)
  expect([view(), flow.getSession()?.address]).toEqual(['closed', evmSigner.address])
})

test('required: the view cannot be closed or replaced, and cancelling disconnects', async () => {
  const { client, flow, view } = await connected()
  client.close()
  client.open({ view: 'Account' })
  expect(view()).toBe('SIWXSignMessage')
  await flow.cancel()
  expect([view(), client.getAccount().status]).toEqual(['closed', 'disconnected'])
})

test('optional: cancelling keeps the wallet, and a reload does not ask again', async () => {
  const { client, flow, view, reload } = await connected({ required: false })
  await flow.cancel()
  expect([view(), client.getAccount().status]).toEqual(['closed', 'connected'])
  const next = reload()
  await soon(() => next.flow.get().sessions).toEqual([])
  expect([next.view(), next.client.getAccount().status]).toEqual(['closed', 'connected'])
})

test('a refusal reopens the view with its error', async () => {
  const { flow, wallet, view } = await connected({ required: false })
  await flow.cancel()
  wallet.answer = () => Promise.reject(new LatchkeyError('USER_REJECTED', 'No'))
  await expect(flow.signIn()).rejects.toThrow('No')
  expect([view(), flow.get().error?.code]).toEqual(['SIWXSignMessage', 'USER_REJECTED'])
})

test('a signature that comes after the account changed signs nobody in', async () => {
  const { flow, wallet, server } = await connected()
  const late = Promise.withResolvers<string>()
  wallet.answer = () => late.promise
  const attempt = flow.signIn()
  wallet.change(otherAccount)
  late.resolve(await evmSigner.sign(wallet.asked[0]))
  await expect(attempt).rejects.toMatchObject({ code: 'ABORTED' })
  await flow.refresh()
  expect(server.calls).not.toContain('/auth/verify')
})

test('disconnecting while the server verifies leaves no login', async () => {
  const { client, flow, server } = await connected()
  const stop = flow.subscribe(() => flow.get().step === 'verifying' && client.disconnect())
  await flow.signIn().catch(stop)
  await flow.refresh()
  expect(server.calls).toContain('/auth/verify')
  expect([await server.signedIn(), flow.getSession()]).toEqual([undefined, undefined])
})

test('after an outage the same signature is sent again', async () => {
  const { flow, wallet, server } = await connected()
  server.down = /verify/
  await expect(flow.signIn()).rejects.toMatchObject({ code: 'SIWX_UNAVAILABLE' })
  server.down = /^$/
  await flow.signIn()
  expect(wallet.asked).toHaveLength(1)
})

test('a login that the store could not keep is retried with the same signature', async () => {
  const real = memoryStore()
  let down = true
  const add = (key, ...rest) =>
    down && key.includes(':session:') ? Promise.reject(new Error('Down')) : real.add(key, ...rest)
  const onSignIn = vi.fn()
  const handler = { store: { ...real, add }, onSignIn, onError() {} }
  const { flow, wallet, server } = await connected({}, handler)
  await expect(flow.signIn()).rejects.toMatchObject({ code: 'SIWX_UNAVAILABLE' })
  down = false
  await flow.signIn()
  expect([await server.signedIn(), wallet.asked.length]).toEqual([evmSigner.address, 1])
  expect(onSignIn).toHaveBeenCalledOnce()
})

test('a visitor whom the app bars is refused each time, and its reason stays on the server', async () => {
  const reason = new Error('On the secret list')
  const onError = vi.fn()
  const onSignIn = () => Promise.reject(reason)
  const { flow, wallet, server } = await connected({}, { onSignIn, onError })
  const refusal = { code: 'SIWX_REFUSED', message: expect.not.stringContaining('secret') }
  await expect(flow.signIn()).rejects.toMatchObject(refusal)
  await expect(flow.signIn()).rejects.toMatchObject(refusal)
  expect([await server.signedIn(), wallet.asked.length]).toEqual([undefined, 2])
  expect(onError).toHaveBeenCalledWith(reason)
})

test.each([otherAccount, { networkId: 'eip155:8453' as const }])(
  'a change to %j ends the login and asks again',
  async (change) => {
    const { flow, wallet, server, view } = await signedIn()
    wallet.change(change)
    expect([flow.getSession(), view()]).toEqual([undefined, 'SIWXSignMessage'])
    await soon(server.signedIn).toBeUndefined()
  },
)

test('an account that changed while the page was closed loses the login', async () => {
  const { client, wallet, server, reload } = await signedIn()
  client.destroy()
  wallet.change(otherAccount)
  const next = reload()
  await soon(server.signedIn).toBeUndefined()
  await soon(next.view).toBe('SIWXSignMessage')
})

test('an unsupported network is left before signing in', async () => {
  const { wallet, view } = await connected()
  wallet.change({ networkId: 'eip155:5' })
  await Promise.resolve()
  expect(view()).toBe('UnsupportedChain')
  wallet.change({ networkId: 'eip155:1' })
  expect(view()).toBe('SIWXSignMessage')
})

test('a login can be made to outlast a network change and a disconnect', async () => {
  const { client, flow, wallet, view } = await signedIn({
    signOutOnNetworkChange: false,
    signOutOnDisconnect: false,
  })
  wallet.change({ networkId: 'eip155:8453' })
  await client.disconnect()
  await flow.refresh()
  expect([view(), flow.getSession()?.chainId]).toEqual(['closed', 'eip155:1'])
})

test('a sign-out that the server missed is repeated on the next visit', async () => {
  const { client, flow, server, reload } = await signedIn()
  server.down = /sign-out/
  await client.disconnect()
  await flow.refresh().catch(() => {})
  expect([flow.getSession(), await server.signedIn()]).toEqual([undefined, evmSigner.address])
  server.down = /^$/
  reload()
  await soon(server.signedIn).toBeUndefined()
})

test('an expired login is asked for again', async () => {
  const { flow, view } = await connected()
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  await flow.signIn()
  await vi.advanceTimersByTimeAsync(3_500_000)
  expect(flow.getSession()).toBeDefined()
  await vi.advanceTimersByTimeAsync(200_000)
  expect(flow.getSession()).toBeUndefined()
  await soon(view).toBe('SIWXSignMessage')
})

test('required: a server that is down at connection disconnects, back to Connect', async () => {
  const { server, visit } = createWorld()
  server.down = /./
  const { client, connect, view } = visit(serverSignIn({ url: '/auth' }))
  await connect()
  await soon(view).toBe('Connect')
  expect(client.getAccount().status).toBe('disconnected')
  expect(client.getState().toast?.message).toBe(
    'A problem occurred while trying to initialize authentication',
  )
})

test('optional: a server that is down takes away only sign-in', async () => {
  const { server, visit } = createWorld()
  server.down = /./
  const { client, connect, flow } = visit(serverSignIn({ url: '/auth', required: false }))
  await connect()
  await soon(() => flow.get().error?.code).toBe('SIWX_UNAVAILABLE')
  await flow.refresh().catch(() => {})
  expect(client.getAccount().status).toBe('connected')
})

test('in the browser alone, a login survives a reload and junk in storage is no login', async () => {
  const { server, stored, visit } = createWorld()
  const siwx = browserSignIn({ verifiers: async () => [evmVerifier()] })
  const first = visit(siwx)
  await first.connect()
  await first.flow.signIn()
  first.client.destroy()

  const second = visit(siwx)
  await soon(() => second.flow.getSession()?.address).toBe(evmSigner.address)
  expect([second.view(), server.calls]).toEqual(['closed', []])
  stored.set('latchkey.logins', '{"version":1,"data":{"eip155":{"message":5},"solana":null}}')
  await second.flow.refresh()
  expect(second.view()).toBe('SIWXSignMessage')
})

test('a statement that breaks the grammar is logged for the developer', async () => {
  const { client, flow } = await connected({ message: { statement: 'Two\nlines' } })
  expect(flow.get().error?.code).toBe('SIWX_MALFORMED_MESSAGE')
  expect(JSON.stringify(client.getLogs())).toContain('statement must be one line')
})

test('signing in during a reload waits for the wallet, and finds the earlier login', async () => {
  const { wallet, reload } = await signedIn()
  expect((await reload().flow.signIn()).address).toBe(evmSigner.address)
  expect(wallet.asked).toHaveLength(1)
})

test('a remembered wallet that has gone does not leave the login loading', async () => {
  const { client, visit } = await connected()
  client.destroy()
  const { flow } = visit(serverSignIn({ url: '/auth' }), {
    adapters: [{ namespace: 'eip155', type: 'empty', attach() {}, connect: async () => undefined }],
  })
  await soon(() => flow.get().sessions).toEqual([])
})

test('a backend of the app’s own runs the same flow', async () => {
  const { visit } = createWorld()
  let sessions: SiwxSession[] = []
  const { connect, flow, client } = visit(
    customSignIn({
      getNonce: async () => ({ nonce: 'abcdefgh12' }),
      async addSession(proof) {
        const rules = {
          origin,
          nonce: 'abcdefgh12',
          networks: [{ id: 1 }],
          verifiers: [evmVerifier()],
        }
        const data = await verifySiwxMessage({ ...proof, ...rules })
        const { accountAddress: address, chainId } = data
        sessions = [{ ...proof, data, address, chainId, expiresAt: Date.now() + 3_600_000 }]
        return sessions[0]
      },
      getSessions: async () => sessions,
      async removeSession() {
        sessions = []
      },
    }),
  )
  await connect()
  expect((await flow.signIn()).address).toBe(evmSigner.address)
  await flow.signOut()
  expect([sessions, client.getAccount().status]).toEqual([[], 'disconnected'])
})
