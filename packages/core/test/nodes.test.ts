import { once } from 'node:events'
import { createServer } from 'node:http'
import { startAnvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import * as fc from 'fast-check'
import { createWalletClient, custom, parseAbi } from 'viem'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { isNodeFault, isRevert } from '../src/data/rpc/internal.ts'
import { toEvmError } from '../src/evm/index.ts'
import { describeRefusal } from '../src/internal.ts'
import { setUp } from './client.ts'

const anvil = await startAnvil()
afterAll(anvil.stop)
const { address } = evmAccount(15)
await anvil.rpc('anvil_setBalance', [address, '0x5'])

/** Says that it is on `chainId`, and gives `body` for anything else. */
async function node(body: string | (() => string), { chainId = 31337, status = 200 } = {}) {
  const asked: string[] = []
  const server = createServer(async (request, response) => {
    const text = (await request.toArray()).join('')
    if (text.includes('eth_chainId')) return response.end(`{"result":"0x${chainId.toString(16)}"}`)
    asked.push(text)
    response.writeHead(status).end(typeof body === 'string' ? body : body())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { asked, url: `http://127.0.0.1:${server.address().port}` }
}

function over(...nodes) {
  const rpcUrls = { 'eip155:31337': nodes.map(({ url }) => url) }
  const { core, client } = setUp({ networks: [anvil.network], rpcUrls })
  return (method = 'eth_getBalance', params: unknown[] = [address, 'latest']) =>
    core.rpc.request({ network: client.networks[0], method, params })
}

const failure = (code, message, data?) => JSON.stringify({ error: { code, message, data } })

test.each([
  failure(-32005, 'limit exceeded'),
  failure(-32000, 'header not found'),
  failure(-32000, 'missing trie node 7a1c (path )'),
  failure(-32603, 'Internal error'),
  failure(-32000, 'Unauthorized: You must authenticate with an API key'),
  '{"error":"busy"}',
  '{"result":null}',
  '{"result":"0x"}',
  '{"result":{"a":1}}',
  '<html>',
  'null',
  // Each letter doubled the time that a backtracking reader took.
  `{"result":"${'a'.repeat(100_000)}`,
  '['.repeat(100_000),
])('moves on from a node that answers %#, and tries it last from then on', async (body) => {
  const bad = await node(body)
  const ask = over(bad, anvil)
  expect([await ask(), await ask()]).toEqual(['0x5', '0x5'])
  expect(bad.asked).toHaveLength(1)
  await expect(over(bad)()).rejects.toMatchObject({ code: 'RPC_UNAVAILABLE' })
})

test('a node on another chain is asked nothing', async () => {
  const other = await node('{"result":"0x99"}', { chainId: 1 })
  expect(await over(other, anvil)()).toBe('0x5')
  await expect(over(other)('eth_sendRawTransaction', ['0x00'])).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
    message: 'The node is on eip155:1, not eip155:31337',
    unsent: true,
  })
  expect(other.asked).toEqual([])
})

test('the chain’s verdict is final, whatever words a contract gives it', async () => {
  const spare = await node('{"result":"0x01"}')
  for (const first of [
    anvil,
    await node(failure(-32000, 'execution reverted: rate limit, header not found')),
    await node(failure(-32603, 'Internal error', '0x08c379a0')),
    await node(failure(3, 'execution reverted'), { status: 400 }),
  ])
    await expect(over(first, spare)('eth_call', ['no'])).rejects.toMatchObject({
      code: 'RPC_ERROR',
    })
  expect(spare.asked).toEqual([])
})

test('a refused broadcast is in doubt only if an earlier node was given it', async () => {
  const send = (first) => over(first, anvil)('eth_sendRawTransaction', ['0x00'])
  const doubt = await send(await node('', { status: 502 })).catch((error) => error)
  expect([doubt.code, doubt.unsent]).toEqual(['RPC_UNAVAILABLE', undefined])
  await expect(send(await node('', { chainId: 1 }))).rejects.toMatchObject({ code: 'RPC_ERROR' })
})

test('integers of any size cross exactly both ways, and text stays text', async () => {
  let body = ''
  const echo = await node(() => body)
  const ask = over(echo)
  const whole = fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n })
  await fc.assert(
    fc.asyncProperty(whole, fc.string({ unit: 'binary' }), async (value, text) => {
      const memo = `${text}{"$n":"${value}"}`
      body = `{"result":[${value},${JSON.stringify(memo)},1.5e3,{"$n":"1"}]}`
      const exact = Number.isSafeInteger(Number(value)) ? Number(value) : value
      expect(await ask('echo', [value])).toEqual([exact, memo, 1500, { $n: '1' }])
      expect(echo.asked.at(-1)).toContain(`"params":[${value}]`)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test.each([
  [true, { code: 3, message: 'execution reverted', data: '0x' }],
  [true, { code: -32603, message: 'Internal JSON-RPC error.', data: { code: 3, message: 'no' } }],
  [true, { code: -32603, message: 'execution reverted: paused' }],
  [true, { code: -32015, message: 'VM execution error.', data: 'revert' }],
  [false, { code: -32603, message: 'Request timed out' }],
  [false, { code: -32603, message: 'Maximum call stack size exceeded' }],
  [false, { code: -32603, message: 'No receipt yet', data: `0x${'1'.repeat(64)}` }],
])('a revert is %s for %j, bare and as viem wraps it', async (reverted, error) => {
  const transport = custom({ request: () => Promise.reject(error) }, { retryCount: 0 })
  const wrapped = await createWalletClient({ account: address, transport })
    .writeContract({ address, abi: parseAbi(['function go()']), functionName: 'go', chain: null })
    .catch((thrown) => thrown)
  expect([isRevert(error), isRevert(wrapped)]).toEqual([reverted, reverted])
  expect(isNodeFault(error)).toBe(!reverted)
})

test.each([
  ['execution reverted: Too little received', 'refused this transaction: Too little received'],
  ['execution reverted', 'the contract rejects it'],
  ['nonce too low: next nonce 4, tx nonce 3', 'Check the wallet’s activity'],
  ['replacement transaction underpriced', 'the fee as too low'],
  ['intrinsic gas too low', 'the gas limit as too low'],
])('a wallet that passes on “%s” is quoted', (message, shown) => {
  const thrown = {
    code: -32603,
    message: 'Internal JSON-RPC error.',
    data: { code: -32000, message },
  }
  expect(describeRefusal(setUp().core, toEvmError(thrown))).toContain(shown)
})
