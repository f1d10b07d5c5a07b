import { createEvmWallet } from '@latchkey/devnet/evm-wallet'
import { expect, test } from 'vitest'
import { enterChain } from '../src/internal.ts'
import { bitcoin, solana } from '../src/networks/index.ts'
import { connectorFor, memoryStorage, network, plainAdapter, setUp } from './client.ts'

const otherChain = (namespace) => ({
  namespace,
  type: 'scripted',
  attach() {},
  connect: async ({ connector }) => ({
    connectorId: connector.id,
    getState: () => ({ accounts: [{ address: `${namespace}Address`, type: 'eoa' }] }),
    subscribe: () => () => {},
    disconnect: async () => {},
  }),
})

function load({
  sharedConnection = false,
  wallet = createEvmWallet({ networks: [network(1)] }),
  ...options
} = {}) {
  const namespaces = ['eip155', 'solana', 'bip122']
  return setUp({
    wallet,
    networks: [network(1), solana, bitcoin],
    adapters: [plainAdapter(), otherChain('solana'), otherChain('bip122')],
    connectors: [{ ...connectorFor(wallet), namespaces, sharedConnection }],
    ...options,
  })
}

test('the end of a connection to three chains leaves the app on the one that it was on', async () => {
  const { client, connect } = load({ sharedConnection: true })
  await connect()
  for (const namespace of ['eip155', 'solana', 'bip122']) await client.disconnect({ namespace })
  expect(client.getState().activeNamespace).toBe('eip155')
})

test('a reload at another chain’s wallets shows the wallet that is connected', async () => {
  const storage = memoryStorage()
  const { client, core, wallet, connect } = load({ storage })
  const { address } = await connect()
  client.open({ view: 'Networks' })
  await enterChain(core, solana)
  const next = load({ storage, wallet }).client
  next.subscribe(() => {})
  expect(next.getState().activeNamespace).toBe('eip155')
  await expect.poll(() => next.getAccount().address).toBe(address)
})

test('picking an account on another chain takes the modal to that chain', async () => {
  const { client, connect } = load({ sharedConnection: true })
  await connect()
  client.open({ namespace: 'eip155' })
  client.switchAccount({ namespace: 'solana', address: 'solanaAddress' })
  expect(client.getState().modal.namespace).toBe('solana')
})

test('inline, leaving one of two chains shows the other’s account', async () => {
  const { client, core, connect, views } = load()
  core.state.modal.inline = true
  await connect()
  await client.connect({ connectorId: 'test', namespace: 'solana' })
  await client.disconnect()
  expect([views(), client.getState().activeNamespace]).toEqual([['Account'], 'eip155'])
})

test.each([
  ['Swap', 'swaps'],
  ['Buy', 'onramp'],
  ['Send', 'send'],
  ['Receive', 'receive'],
  ['Networks', 'networkSwitch'],
])('%s does not open while `%s` is off', async (view, feature) => {
  const { client, connect, views } = setUp({ features: { [feature]: false } })
  await connect()
  client.open({ view })
  expect(views()).toEqual(['Account'])
})
