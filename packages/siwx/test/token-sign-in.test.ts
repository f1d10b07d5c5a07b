import { solana } from '@latchkey/core/networks'
import { afterAll, expect, test, vi } from 'vitest'
import { idTokenVerifier } from '../src/identity/index.ts'
import { evmSigner, origin, solanaSigner } from './signers.ts'
import { accounts, smartAddress, startSite } from './site.ts'
import { accountsOf, createTwoChains, soon } from './two-chains.ts'

const site = await startSite()
afterAll(site.stop)

/** An app whose visitor has logged in by email. */
function setUp({ verifier = {}, handler = {}, policy = {} } = {}) {
  const claims = { email: 'ann@example.com' }
  const listeners = new Set<() => void>()
  const getIdToken = vi.fn(({ nonce }) => site.issue({ nonce, ...claims }))
  const login = {
    getIdToken,
    getState: () => ({ user: claims }),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
  const idTokens = idTokenVerifier({ url: site.url, projectId: 'app', origin, ...verifier })
  const world = createTwoChains(
    { sharedConnection: true, auth: { attach() {}, load: async () => login } },
    { idTokens, onError() {}, ...handler },
  )
  const page = world.load(policy)
  const shown = new Set<string>()
  page.client.subscribe(() => shown.add(page.view()))
  const prompts = () =>
    [...shown, ...world.evm.asked, ...world.sol.asked].filter((v) => v !== 'closed')
  return { ...world, ...page, claims, listeners, getIdToken, prompts }
}

async function signedIn(options = {}) {
  const page = setUp(options)
  await page.connect()
  await soon(() => page.flow.getSession()).toBeDefined()
  await page.flow.refresh()
  return page
}

const addresses = (sessions) => sessions.map(({ address }) => address).sort()

test('one token signs in on both chains and every network, with no prompt', async () => {
  const { client, flow, evm, server, getIdToken, prompts } = await signedIn()
  const user = { id: 'ann', email: 'ann@example.com', accounts }
  expect(await server.sessions()).toMatchObject([
    { address: evmSigner.address, user },
    { address: solanaSigner.address, user },
  ])
  evm.change({ networkId: 'eip155:8453' })
  await client.switchNetwork({ network: solana })
  await flow.refresh()
  expect([flow.getSession('eip155')?.user?.id, flow.getSession()?.user?.id]).toEqual(['ann', 'ann'])
  expect([prompts(), getIdToken.mock.calls.length]).toEqual([[], 1])
})

test('an action at the moment of connecting waits for the token', async () => {
  const { client, connect } = setUp()
  await connect()
  expect(await client.signMessage({ message: 'Hello' })).toBe(await evmSigner.sign('Hello'))
})

test.each([{}, { required: false, promptOnConnect: false }])(
  'with %j, the login follows the account type and the email, and never lapses',
  async (policy) => {
    const { connect, flow, evm, server, claims, listeners, prompts } = setUp({ policy })
    await connect()
    await flow.signIn()
    await flow.refresh()
    evm.change(accountsOf(smartAddress))
    await soon(() => flow.getSession()?.address).toBe(smartAddress)
    await flow.refresh()
    claims.email = 'new@example.com'
    for (const listener of listeners) listener()
    await soon(server.sessions).toMatchObject([
      { address: smartAddress, user: { id: 'ann', email: claims.email } },
      { user: { email: claims.email } },
    ])
    expect([prompts(), server.calls.includes('/auth/sign-out')]).toEqual([[], false])
  },
)

test.each([true, false])(
  'signing out ends both chains’ logins (required: %s)',
  async (required) => {
    const { flow, server, getIdToken } = await signedIn({ policy: { required } })
    await flow.signOut()
    await flow.refresh()
    expect([await server.sessions(), getIdToken.mock.calls.length]).toEqual([[], 1])
  },
)

test.each([
  ['has not opted in', { handler: { idTokens: undefined } }],
  ['wants a verified browser', { verifier: { requireVerifiedBrowser: true } }],
])('a server that %s gets a signature', async (_, options) => {
  const { connect, flow, view, claims, evm } = setUp(options)
  Object.assign(claims, { browser_verified: false })
  await connect()
  await soon(view).toBe('SIWXSignMessage')
  const session = await flow.signIn()
  expect([session.address, session.user, evm.asked.length]).toEqual([
    evmSigner.address,
    undefined,
    1,
  ])
})

test('a failure shows in the view, and trying again needs no signature', async () => {
  const { connect, flow, view, server, evm } = setUp()
  server.down = /verify/
  await connect()
  await soon(view).toBe('SIWXSignMessage')
  expect(flow.get().error?.code).toBe('SIWX_UNAVAILABLE')
  server.down = /^$/
  expect((await flow.signIn()).user?.id).toBe('ann')
  expect([view(), evm.asked]).toEqual(['closed', []])
})

test('an app that bars one of the user’s addresses gives no login', async () => {
  const onSignIn = ({ address }) => address === solanaSigner.address && Promise.reject(new Error())
  const { connect, flow, server } = setUp({ handler: { onSignIn } })
  await connect()
  await soon(() => flow.get().error?.code).toBe('SIWX_REFUSED')
  expect(await server.sessions()).toEqual([])
})

test('disconnecting while the token is on its way leaves no login', async () => {
  const { client, connect, flow, server, getIdToken } = setUp()
  const late = Promise.withResolvers<string>()
  getIdToken.mockReturnValueOnce(late.promise)
  await connect()
  await soon(() => getIdToken.mock.calls).toHaveLength(1)
  await Promise.all(['eip155', 'solana'].map((namespace) => client.disconnect({ namespace })))
  late.resolve(await site.issue({ nonce: getIdToken.mock.calls[0][0].nonce }))
  await flow.refresh()
  expect([await server.sessions(), flow.get().step]).toEqual([[], 'idle'])
})

test('the server takes a token once, with its own nonce, and only for the token’s accounts', async () => {
  const { server } = setUp({ verifier: { origin: [origin, 'https://other.example'] } })
  const post = async (action, body) => {
    const headers = { 'content-type': 'application/json' }
    const init = { method: 'POST', headers, body: JSON.stringify(body) }
    const answer = await (await fetch(`/auth/${action}`, init)).json()
    return answer.error?.code ?? answer
  }
  const { nonce } = await post('nonce', {})
  const send = async (claims, accounts = [{ chainId: 'eip155:1' }]) =>
    post('verify', { idToken: await site.issue(claims), accounts })
  const stranger = { chainId: 'eip155:1', address: `0x${'44'.repeat(20)}` }
  expect(await send({})).toBe('SIWX_WRONG_NONCE')
  expect(await send({ nonce, origin: 'https://other.example' })).toBe('ID_TOKEN_WRONG_ORIGIN')
  expect(await send({ nonce }, [stranger, null, { chainId: 'eip155:5' }])).toBe('SIWX_WRONG_CHAIN')
  expect(await send({ nonce }, 'all')).toBe('INVALID_INPUT')
  expect(await server.sessions()).toEqual([])
  expect(addresses((await send({ nonce })).sessions)).toEqual([evmSigner.address])
  expect(await send({ nonce })).toBe('SIWX_NONCE_USED')
})
