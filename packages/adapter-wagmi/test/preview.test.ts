import { createLatchkey } from '@latchkey/core'
import { sendCalls } from '@latchkey/core/calls'
import { previewTransaction } from '@latchkey/core/preview'
import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { createEvmWallet, evmAccount } from '@latchkey/devnet/evm-wallet'
import { deployCollection, deployToken } from '@latchkey/devnet/tokens'
import { createPublicClient, custom, encodeFunctionData, erc20Abi, http, maxUint256 } from 'viem'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { createConfig } from 'wagmi'
import { wagmiAdapter } from '../src/index.ts'

const chain = await startAnvil()
afterAll(() => chain.stop())
const node = createPublicClient({ transport: http(chain.url) })
const [from, friend] = [evmAccount(0).address, evmAccount(1).address]
const token = await deployToken(chain, { name: 'Dollar', symbol: 'USD', decimals: 6, quirky: true })
await token.mint(from, 1_000n)
const asset = { address: token.address, symbol: 'USD', decimals: 6 }
const call = (functionName, args, to = token.address) => ({
  to,
  data: encodeFunctionData({ abi: erc20Abi, functionName, args }),
})
const balances = () =>
  Promise.all([
    node.getBalance({ address: from }),
    node.readContract({ ...asset, abi: erc20Abi, functionName: 'balanceOf', args: [from] }),
  ])

async function connect(transport = http()) {
  const { provider } = createEvmWallet({ networks: [chain.network] })
  const config = createConfig({ chains: [chain.network], transports: { 31337: transport } })
  const connector = { id: 'test', name: 'Test', type: 'EXTERNAL', namespaces: ['eip155'] } as const
  const client = createLatchkey({
    metadata: { name: 'Preview', url: 'https://app.example' },
    networks: [chain.network],
    adapters: [wagmiAdapter({ config })],
    connectors: [{ ...connector, connect: async () => provider }],
  })
  onTestFinished(() => client.destroy())
  await client.connect({ connectorId: 'test' })
  return client
}

test.each([
  ['a native send', [{ to: friend, value: 5n }]],
  ['a token transfer', [call('transfer', [friend, 7n])]],
  [
    'a batch',
    [{ to: friend, value: 3n }, call('transfer', [friend, 2n]), call('transfer', [from, 9n])],
  ],
])('the preview of %s equals what then happens', async (_, calls) => {
  const client = await connect()
  const preview = await previewTransaction(client, calls.length > 1 ? { calls } : calls[0])
  const before = await balances()
  const { hashes } = await sendCalls(client, { calls })
  const after = await balances()
  let fees = 0n
  for (const hash of hashes) {
    const { gasUsed, effectiveGasPrice } = await node.getTransactionReceipt({ hash })
    fees += gasUsed * effectiveGasPrice
  }
  const changes = [
    { asset: {}, amount: after[0] - before[0] + fees },
    { asset, amount: after[1] - before[1] },
  ].filter(({ amount }) => amount)
  expect(changes.length).toBeGreaterThan(0)
  expect(preview).toEqual({ status: 'succeeds', changes, approvals: [], includesFee: false })
})

test.each([
  { transferLogsFrom: 0 },
  { logRange: 10, batchSize: 3, traces: false, stateBlocks: 1 },
  { logRange: 1_000, logResults: 1 },
  { throttleEvery: 2 },
])('a preview is the same through a node with %o', async (behaviour) => {
  const front = await startPublicNode(chain, behaviour)
  onTestFinished(front.stop)
  const client = await connect(http(front.url))
  const calls = [{ to: friend, value: 3n }, { to: from, value: 1n }, call('transfer', [friend, 2n])]
  expect((await previewTransaction(client, { calls })).changes).toEqual([
    { asset: {}, amount: -3n },
    { asset, amount: -2n },
  ])
  expect(front.calls).toContain('eth_simulateV1')
  expect(front.calls.length).toBeLessThan(8)
})

test('a movement that a node both logs and traces counts once', async () => {
  async function request({ method, params }) {
    const result = await chain.rpc(method, params)
    const logs = method === 'eth_simulateV1' && result[0].calls[0].logs
    if (logs) logs.push({ ...logs[0], address: `0x${'f'.repeat(39)}e` })
    return result
  }
  const client = await connect(custom({ request }))
  expect((await previewTransaction(client, { to: friend, value: 5n })).changes).toEqual([
    { asset: {}, amount: -5n },
  ])
})

test('an approval shows what is left of it, and not at all once it is used up', async () => {
  const client = await connect()
  const approvals = async (...calls) => (await previewTransaction(client, { calls })).approvals
  const spend = call('transferFrom', [from, friend, 4n])
  expect(await approvals(call('approve', [friend, maxUint256]))).toEqual([
    { asset, spender: friend, amount: 'unlimited' },
  ])
  expect(await approvals(call('approve', [from, 10n]), spend)).toMatchObject([{ amount: 6n }])
  expect(await approvals(call('approve', [from, 4n]), spend)).toEqual([])
})

test('an item shows by its id', async () => {
  const collection = await deployCollection(chain, { name: 'Keys', symbol: 'KEY' })
  const item = await collection.mint(from, 'ipfs://key')
  const request = call('transferFrom', [from, friend, item], collection.address)
  expect((await previewTransaction(await connect(), request)).changes).toEqual([
    { asset: { address: collection.address, symbol: 'KEY', item }, amount: -1n },
  ])
})

test.each([
  [[{ to: friend }, call('transfer', [friend, 10n ** 9n])], 'balance too low'],
  [[call('approve', [friend, 1n]), call('approve', [friend, 2n])], ''],
  [[{ to: friend, value: 10n ** 30n }], 'insufficient funds'],
])('a failure gives its reason: %#', async (calls, reason) => {
  expect(await previewTransaction(await connect(), { calls })).toEqual({ status: 'fails', reason })
})

test('a node that cannot simulate gives no verdict', async () => {
  const request = () => Promise.reject({ code: -32601, message: 'Method not found' })
  const client = await connect(custom({ request }, { retryCount: 0 }))
  expect(await previewTransaction(client, { to: friend, value: 1n })).toEqual({
    status: 'unavailable',
  })
})
