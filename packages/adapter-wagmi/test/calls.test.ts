import { createLatchkey, LatchkeyError } from '@latchkey/core'
import { getCallsMode, sendCalls } from '@latchkey/core/calls'
import { transactions } from '@latchkey/core/transactions'
import { startAnvil } from '@latchkey/devnet/evm'
import { createEvmWallet, evmAccount } from '@latchkey/devnet/evm-wallet'
import { deployToken } from '@latchkey/devnet/tokens'
import { encodeFunctionData, erc20Abi, http, toHex } from 'viem'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { createConfig } from 'wagmi'
import { wagmiAdapter } from '../src/index.ts'

const chain = await startAnvil()
afterAll(() => chain.stop())
const token = await deployToken(chain, { name: 'Test', symbol: 'TST' })
const from = evmAccount(0).address
const fresh = () => toHex(crypto.getRandomValues(new Uint8Array(20)))
const balance = async (address) => BigInt(await chain.rpc('eth_getBalance', [address, 'latest']))

async function connect(atomic?: string) {
  const wallet = createEvmWallet({ networks: [chain.network] })
  if (atomic)
    wallet.override('wallet_getCapabilities', () => ({ '0x7a69': { atomic: { status: atomic } } }))
  const config = createConfig({ chains: [chain.network], transports: { 31337: http() } })
  const connector = { id: 'test', name: 'Test', type: 'EXTERNAL', namespaces: ['eip155'] } as const
  const client = createLatchkey({
    metadata: { name: 'Calls', url: 'https://app.example' },
    networks: [chain.network],
    adapters: [wagmiAdapter({ config })],
    connectors: [{ ...connector, connect: async () => wallet.provider }],
  })
  onTestFinished(() => client.destroy())
  await client.connect({ connectorId: 'test' })
  return { client, wallet }
}

test('a wallet that cannot batch goes call by call, and the result says so', async () => {
  const { client } = await connect()
  const to = fresh()
  const steps = []
  expect(await getCallsMode(client)).toBe('sequential')
  const calls = [1n, 2n].map((value) => ({ to, value }))
  const result = await sendCalls(client, {
    calls,
    onProgress: ({ step, done }) => steps.push(`${step} ${done}`),
  })
  expect(result).toMatchObject({ mode: 'sequential', hashes: { length: 2 } })
  expect(steps).toEqual(['signing 0', 'pending 0', 'signing 1', 'pending 1'])
  await expect(sendCalls(client, { calls, atomicRequired: true })).rejects.toMatchObject({
    code: 'UNSUPPORTED',
  })
  expect(await balance(to)).toBe(3n)
})

test('a call that reverts stops the ones after it', async () => {
  const { client, wallet } = await connect()
  // With the gas given, the node mines the revert instead of refusing it.
  wallet.override('eth_sendTransaction', ([request]) =>
    chain.rpc('eth_sendTransaction', [{ ...request, from, gas: '0x30000' }]),
  )
  const to = fresh()
  const data = encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args: [to, 1n] })
  const calls = [
    { to, value: 1n },
    { to: token.address, data },
    { to, value: 2n },
  ]
  await expect(sendCalls(client, { calls })).rejects.toMatchObject({
    code: 'CALLS_FAILED',
    cause: { done: 1, total: 3 },
  })
  expect(await balance(to)).toBe(1n)
})

test('a batch is asked for once, and outlasts a failed status check', async () => {
  const { client, wallet } = await connect('supported')
  const asked = []
  const hash = toHex(1, { size: 32 })
  const answers = [null, { status: 100 }, { status: 200, receipts: [{ transactionHash: hash }] }]
  wallet.override('wallet_sendCalls', (params) => asked.push(...params) && { id: 'a' })
  wallet.override(
    'wallet_getCallsStatus',
    () => answers.shift() ?? Promise.reject(new Error('down')),
  )
  const to = fresh()
  const result = await sendCalls(client, { calls: [{ to, value: 16n }] })
  expect(result).toEqual({ mode: 'atomic', id: 'a', hashes: [hash] })
  const calls = [{ to, value: '0x10' }]
  expect(asked).toEqual([
    { version: '2.0.0', from, chainId: '0x7a69', atomicRequired: true, calls },
  ])
})

test('a failed batch is failed, although the bundle that carried it succeeded', async () => {
  const { client, wallet } = await connect('supported')
  const bundle = await chain.rpc('eth_sendTransactionSync', [{ from, to: fresh() }])
  const hash = bundle.transactionHash
  wallet.override('wallet_sendCalls', () => ({ id: 'a' }))
  wallet.override('wallet_getCallsStatus', () => ({
    status: 500,
    receipts: [{ transactionHash: hash, status: '0x0' }],
  }))
  const tracker = transactions(client)
  await expect(sendCalls(client, { calls: [{ to: fresh() }] })).rejects.toMatchObject({
    code: 'CALLS_FAILED',
  })
  expect(await tracker.wait({ hash })).toMatchObject({ status: 'failed' })
})

test('a batch that the embedded wallet forbids does not go call by call', async () => {
  const { client, wallet } = await connect('supported')
  const cause = new LatchkeyError('METHOD_NOT_ALLOWED', 'No', {
    cause: { code: 'METHOD_NOT_ALLOWED' },
  })
  wallet.override('wallet_sendCalls', () =>
    Promise.reject(Object.assign(new Error('No', { cause }), { code: 4200 })),
  )
  await expect(sendCalls(client, { calls: [{ to: fresh(), value: 1n }] })).rejects.toBe(cause)
  expect(wallet.calls).not.toContain('eth_sendTransaction')
})

test.each([
  [5750, 1n],
  [4001, 0n],
  [-32603, 0n],
])('after wallet error %i, %d wei goes call by call', async (code, sent) => {
  const { client, wallet } = await connect('ready')
  wallet.override('wallet_sendCalls', () => Promise.reject({ code, message: 'No' }))
  const to = fresh()
  await sendCalls(client, { calls: [{ to, value: 1n }] }).catch(() => {})
  expect(await balance(to)).toBe(sent)
})

test.each([
  [[], 'INVALID_INPUT'],
  [[{ to: 'vitalik' }], 'INVALID_ADDRESS'],
  [[{ to: from, value: 1 }], 'INVALID_AMOUNT'],
  [[{ to: from }, { to: from, data: '0x1' }], 'INVALID_INPUT'],
])('bad calls are refused before any is sent: %#', async (calls, code) => {
  const { client, wallet } = await connect()
  await expect(sendCalls(client, { calls })).rejects.toMatchObject({ code })
  expect(wallet.calls).not.toContain('eth_sendTransaction')
})
