import { createLatchkey } from '@latchkey/core'
import { announceEvmWallet, createEvmWallet, type EvmTestWallet } from '@latchkey/devnet/evm-wallet'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { createConfig, createStorage, http } from 'wagmi'
import { connect, reconnect } from 'wagmi/actions'
import { wagmiAdapter } from '../src/index.ts'

// Nothing here asks a node.
const networks = [31337, 31338].map((id) => ({
  id,
  name: `Chain ${id}`,
  nativeCurrency: { name: 'Ether', symbol: 'ETH', decimals: 18 },
  rpcUrls: { default: { http: [] } },
}))
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 5 })
const items = new Map<string, string>()
const storage = {
  getItem: (key) => items.get(key),
  setItem: (key, value) => void items.set(key, value),
  removeItem: (key) => void items.delete(key),
}
beforeEach(() => items.clear())

function newConfig() {
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', new EventTarget())
  const transports = { 31337: http(), 31338: http() }
  return createConfig({ chains: networks, transports, storage: createStorage({ storage }) })
}

function newClient(config, connectors = []) {
  const client = createLatchkey({
    metadata: { name: 'Test', url: 'https://app.example' },
    networks,
    adapters: [wagmiAdapter({ config })],
    connectors,
    storage,
    logLevel: 'silent',
  })
  onTestFinished(client.destroy)
  client.subscribe(() => {})
  return client
}

/** Loads a page, where wagmi reconnects as its provider would. */
async function load(wallets: Record<string, EvmTestWallet>) {
  const config = newConfig()
  for (const [name, { info, provider }] of Object.entries(wallets))
    announceEvmWallet({ provider, info: { ...info, name, rdns: name, uuid: name } })
  const client = newClient(config)
  await reconnect(config)
  await soon(() => client.getAccount().status).not.toBe('reconnecting')
  const held = () => [...config.state.connections.values()].map(({ connector }) => connector.id)
  return { client, config, held }
}

const walletWith = (account: number) => createEvmWallet({ networks, accounts: [account] })

test.each([
  ['disconnected', ({ client }) => client.disconnect()],
  ['locked', (_, wallet) => wallet.setLocked(true)],
])('a wallet that merely allows the site does not replace one that was %s', async (_, leave) => {
  const wallets = { a: walletWith(0), b: walletWith(1) }
  const first = await load(wallets)
  await first.client.connect({ connectorId: 'a' })
  await leave(first, wallets.a)
  first.client.destroy()
  await wallets.b.provider.request({ method: 'eth_requestAccounts' })
  const { client, held } = await load(wallets)
  expect([client.getAccount().status, held()]).toEqual(['disconnected', []])
})

test('nor does it take over when it changes account', async () => {
  const wallets = { a: walletWith(0), b: walletWith(1) }
  const { client, held } = await load(wallets)
  await client.connect({ connectorId: 'a' })
  await wallets.b.provider.request({ method: 'eth_requestAccounts' })
  wallets.b.setAccount(2)
  await client.signMessage({ message: 'Whose?' })
  expect([client.getAccount().address, held()]).toEqual([wallets.a.address, ['a']])
  await client.connect({ connectorId: 'b' })
  expect(client.getAccount().address).toBe(wallets.b.address)
})

test('a wallet that was disconnected and keeps its permission stays so, whatever it emits', async () => {
  const wallet = walletWith(0)
  wallet.override('wallet_revokePermissions', () => null)
  for (const visit of [1, 2, 3]) {
    const { client, held } = await load({ wallet })
    if (visit === 1) {
      await client.connect({ connectorId: 'wallet' })
      await client.disconnect()
    }
    wallet.setAccount(visit)
    // The wallet answers in memory, so one task is the end of all that the event set off.
    await new Promise(setImmediate)
    expect([client.getAccount().status, held()], `visit ${visit}`).toEqual(['disconnected', []])
    client.destroy()
  }
  const { client, config } = await load({ wallet })
  client.destroy()
  await connect(config, { connector: config.connectors[0] })
  expect((await load({ wallet })).held()).toEqual(['wallet'])
})

test('each wallet that the app’s own hooks connected comes back', async () => {
  const wallets = { a: walletWith(0), b: walletWith(1) }
  const { client, config } = await load(wallets)
  for (const connector of config.connectors) await connect(config, { connector })
  client.destroy()
  expect((await load(wallets)).held()).toEqual(['b', 'a'])
})

test('a wallet’s `disconnect` event ends the connection only if its accounts are gone', async () => {
  const wallet = walletWith(0)
  const on = vi.spyOn(wallet.provider, 'on')
  const emitDisconnect = () =>
    Promise.all(
      on.mock.calls.map(([event, listener]) => event === 'disconnect' && listener({ code: 4900 })),
    )
  const { client } = await load({ wallet })
  await client.connect({ connectorId: 'wallet' })
  const seen = new Set<string>()
  client.subscribe(() => seen.add(client.getAccount().status))
  await emitDisconnect()
  wallet.setChain(31338)
  await client.signMessage({ message: 'Still there?' })
  expect([[...seen], client.getNetwork().id]).toEqual([['connected'], 31338])

  wallet.override('eth_accounts', () => [])
  emitDisconnect()
  await soon(() => client.getAccount().status).toBe('disconnected')
})

/** A connector whose link to the wallet lasts as long as its client, as a pairing's does. */
function remote(wallet: { provider: object }, outage?: Error) {
  const request = vi.fn(wallet.provider.request)
  const connect = async () => (outage ? Promise.reject(outage) : { ...wallet.provider, request })
  return {
    id: 'remote',
    name: 'Remote',
    type: 'EXTERNAL',
    namespaces: ['eip155'],
    connect,
    request,
  }
}

test.each([true, false])('a new client takes over (old one destroyed: %s)', async (destroyed) => {
  const config = newConfig()
  const wallet = walletWith(0)
  const old = newClient(config, [remote(wallet)])
  await old.connect({ connectorId: 'remote' })
  if (destroyed) old.destroy()
  const connector = remote(wallet)
  await newClient(config, [connector]).signMessage({ message: 'Who hears this?' })
  expect(connector.request.mock.calls.map(([{ method }]) => method)).toContain('personal_sign')
})

test('a connector that could not be reached is tried again on the next visit', async () => {
  const wallet = walletWith(0)
  await newClient(newConfig(), [remote(wallet)]).connect({ connectorId: 'remote' })
  for (const outage of [new Error('No relay'), undefined]) {
    const client = newClient(newConfig(), [remote(wallet, outage)])
    await soon(() => client.getAccount().status).toBe(outage ? 'disconnected' : 'connected')
    client.destroy()
  }
})

test.each([
  ['_internal.connectors.setup', (config) => delete config._internal.connectors.setup],
  ['_internal.connectors.setup', (config) => delete config._internal],
  ['state.connections.get', (config) => Object.assign(config.state, { connections: {} })],
])('a wagmi without %s is named at once', (path, change) => {
  const config = newConfig()
  change(config)
  expect(() => newClient(config)).toThrow(
    expect.objectContaining({ code: 'INVALID_CONFIG', message: expect.stringContaining(path) }),
  )
})
