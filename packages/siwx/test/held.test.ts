import { solana } from '@latchkey/core/networks'
import { expect, test } from 'vitest'
import { evmSigner, solanaSigner } from './signers.ts'
import { accountsOf, createTwoChains, soon } from './two-chains.ts'

const other = `0x${'22'.repeat(20)}`
const held = { code: 'SIWX_REQUIRED' }
const hello = { namespace: 'eip155', message: 'Hello' } as const

async function signedIn(connector = {}, policy = {}) {
  const world = createTwoChains(connector)
  const page = world.load(policy)
  await page.connect()
  await page.flow.signIn()
  function reload(whileClosed = () => {}) {
    page.client.destroy()
    whileClosed()
    return world.load(policy)
  }
  return { ...world, ...page, reload }
}

async function solanaInFront() {
  const page = await signedIn()
  await page.client.connect({ connectorId: 'wallet', namespace: 'solana' })
  await page.flow.signIn()
  expect(page.view()).toBe('closed')
  return page
}

test('an account that changes behind another chain is asked, and cancelling leaves that chain', async () => {
  const { client, flow, evm, view, statuses } = await solanaInFront()
  evm.change(accountsOf(other))
  client.close()
  expect([view(), flow.get().asking]).toEqual(['SIWXSignMessage', 'eip155'])
  await flow.cancel()
  expect([view(), ...statuses()]).toEqual(['closed', 'disconnected', 'connected'])
  expect(flow.getSession('solana')?.address).toBe(solanaSigner.address)
})

test('an account that changed behind another chain while the page was closed is asked', async () => {
  const { evm, reload } = await solanaInFront()
  const next = reload(() => evm.change(accountsOf(other)))
  await soon(next.view).toBe('SIWXSignMessage')
  expect(next.flow.get().asking).toBe('eip155')
})

test.each([{}, { allowUnsupportedChain: true }, { features: { networkSwitch: false } }])(
  'an account on an unlisted network is held, with %j',
  async (options) => {
    const { evm, load } = createTwoChains()
    const { client, connect, view, flow } = load({}, options)
    await connect()
    evm.change({ networkId: 'eip155:5' })
    await flow.refresh()
    client.close()
    client.open({ view: 'Send' })
    expect(view()).toBe('UnsupportedChain')
    evm.change({ networkId: 'eip155:1' })
    await soon(view).toBe('SIWXSignMessage')
  },
)

test('actions refuse a held account without asking its wallet, and serve a signed-in one', async () => {
  const { client, evm } = await solanaInFront()
  evm.change(accountsOf(other))
  evm.asked.length = 0
  for (const action of [
    'signMessage',
    'signTypedData',
    'sendTransaction',
    'writeContract',
    'request',
  ])
    await expect(client[action]({ ...hello, to: other }), action).rejects.toMatchObject(held)
  expect(evm.asked).toEqual([])
  await client.signMessage({ namespace: 'solana', message: 'Hello' })
})

test('an action right after a reload waits for the earlier login', async () => {
  const { reload } = await signedIn()
  expect(await reload().client.signMessage(hello)).toBe(await evmSigner.sign('Hello'))
})

test('optional sign-in holds nobody', async () => {
  const { client, connect } = createTwoChains().load({ required: false })
  await connect()
  expect(await client.signMessage(hello)).toBe(await evmSigner.sign('Hello'))
})

test('one cancel leaves every chain that one pairing connected', async () => {
  const { connect, flow, view, statuses } = createTwoChains({ sharedConnection: true }).load()
  await connect()
  await flow.cancel()
  expect([view(), ...statuses()]).toEqual(['closed', 'disconnected', 'disconnected'])
})

test('a login’s other chain is asked once it is used, and cancelling keeps the first', async () => {
  const auth = { attach() {}, load: async () => ({ getState: () => ({}), subscribe() {} }) }
  const { client, flow, view, server, statuses } = await signedIn({ sharedConnection: true, auth })
  expect(view()).toBe('closed')
  await client.switchNetwork({ network: solana })
  await soon(view).toBe('SIWXSignMessage')
  await flow.cancel()
  await flow.refresh()
  expect([view(), client.getAccount().address]).toEqual(['closed', evmSigner.address])
  expect(await server.signedIn()).toBe(evmSigner.address)
  expect(statuses()).toEqual(['connected', 'connected'])
  await expect(client.signMessage({ ...hello, namespace: 'solana' })).rejects.toMatchObject(held)
  expect([view(), flow.get().asking]).toEqual(['SIWXSignMessage', 'solana'])
})

test('a site revoked in the wallet while the page was closed loses its login', async () => {
  const { evm, server, reload } = await signedIn()
  reload(() => evm.change({ accounts: [] }))
  await soon(server.signedIn).toBeUndefined()
})

test.each([
  ['the wallet could not be reached', {}, { outage: new Error('No relay') }],
  ['the app asked for that', { signOutOnDisconnect: false }, { state: { accounts: [] } }],
])('a login outlasts a wallet that does not come back, if %s', async (_, policy, change) => {
  const { evm, server, reload } = await signedIn({}, policy)
  const next = reload(() => Object.assign(evm, change))
  await soon(() => next.client.getAccount().status).toBe('disconnected')
  await next.flow.refresh()
  expect(await server.signedIn()).toBe(evmSigner.address)
})

test('failed looks at the login on reload are tried again', async () => {
  const { server, reload } = await signedIn()
  let failures = 2
  server.down = { test: (url) => url.endsWith('session') && failures-- > 0 }
  const next = reload()
  await soon(() => next.flow.getSession()?.address).toBe(evmSigner.address)
  expect([next.view(), next.client.getAccount().status]).toEqual(['closed', 'connected'])
})

test('an outage disconnects, and the server’s login serves the next connection', async () => {
  const { server, evm, reload } = await signedIn({ sharedConnection: true })
  server.down = /session/
  const next = reload()
  await soon(next.statuses).toEqual(['disconnected', 'disconnected'])
  server.down = /^$/
  await next.connect()
  await next.flow.refresh()
  expect([next.flow.getSession()?.address, evm.asked.length]).toEqual([evmSigner.address, 1])
})
