import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { startSolana } from '@latchkey/devnet/solana'
import { expect, test } from 'vitest'
import { ether, mockNode, mockService, newDatabase, owned, start } from './harness.ts'

const anvil = await owned(startAnvil())
const env = { DATABASE_URL: await newDatabase() }
const chainId = 'eip155:31337'
const { address } = evmAccount(0)
const held = await anvil.rpc('eth_getBalance', [address, 'latest'])
const balanceOf = (account: string, id = 1) => ({
  id,
  method: 'eth_getBalance',
  params: [account, 'latest'],
})
const strangers = (count: number) =>
  Array.from({ length: count }, (_, id) => balanceOf(`0x${`${id + 100}`.padStart(40, '0')}`, id))

async function serve(rpcUrls: string[], { id = chainId, ...options } = {}) {
  const gateway = await start({ env, chains: [{ id, nativeCurrency: ether, rpcUrls }], ...options })
  return { ...gateway, rpc: (body) => gateway.call('/v1/', { chainId: id }, body) }
}

/** It names the right chain, and answers every other call with `reply`. */
async function faulty(reply) {
  const calls = []
  const url = await mockNode(
    (body) => {
      calls.push(body)
      if (typeof reply === 'function') return reply()
      return Array.isArray(body) ? body.map(({ id }) => ({ id, ...reply })) : { id: 0, ...reply }
    },
    () => '0x7a69',
  )
  return { url, calls }
}

test.each([
  ['-32005', { error: { code: -32005, message: 'limit exceeded' } }],
  ['header not found', { error: { code: -32000, message: 'header not found' } }],
  ['no such method', { error: { code: -32601, message: 'the method is not available' } }],
  ['an error that is only text', { error: 'oops' }],
  ['null', { result: null }],
  ['a word for a number', { result: 'junk' }],
  ['an object for a number', { result: {} }],
  ['no result', {}],
  ['a web page', () => new Response('<html>Maintenance</html>')],
])('a node that answers %s is passed over, and then asked last', async (_name, reply) => {
  const first = await faulty(reply)
  const { call, rpc } = await serve([first.url, anvil.url])
  const { body } = await call(`/v1/account/${address}/balance`, { chainId })
  expect(body.balances[0].amount).toBe(`${BigInt(held)}`)
  const asked = first.calls.length
  expect((await rpc(balanceOf(address))).body.result).toBe(held)
  expect(first.calls).toHaveLength(asked)
})

test('junk from every node is an outage, and never an answer', async () => {
  const { rpc } = await serve([(await faulty({ result: null })).url])
  expect(await rpc(balanceOf(address))).toMatchObject({ status: 503 })
})

test('a receipt that one node lacks is sought on the next, unless that one has just failed', async () => {
  const { transactionHash } = await anvil.rpc('eth_sendTransactionSync', [
    { from: evmAccount(1).address, to: evmAccount(2).address },
  ])
  const receipt = (hash) => ({ id: 1, method: 'eth_getTransactionReceipt', params: [hash] })
  const lagging = await serve([(await faulty({ result: null })).url, anvil.url])
  expect((await lagging.rpc(receipt(transactionHash))).body.result).toMatchObject({
    transactionHash,
  })

  const dead = await faulty(() => 502)
  const { rpc } = await serve([anvil.url, dead.url])
  for (let poll = 0; poll < 3; poll++)
    expect((await rpc(receipt(`0x${'1'.repeat(64)}`))).body.result).toBeNull()
  expect(dead.calls).toHaveLength(1)
})

test('what one node says of a call is told, and not another’s spent quota', async () => {
  const range = { code: -32005, message: 'query returned more than 10000 results' }
  const quota = { code: -32000, message: 'monthly quota exceeded' }
  const urls = [(await faulty({ error: range })).url, (await faulty({ error: quota })).url]
  for (const order of [urls, urls.toReversed()]) {
    const { rpc } = await serve(order)
    expect((await rpc({ id: 1, method: 'eth_getLogs', params: [{}] })).body.error).toEqual(range)
  }
})

test('a node of another chain gets no read and no transaction, until it serves the right one', async () => {
  let [time, served] = [Date.now(), '0x1']
  const calls = []
  const url = await mockNode(
    ({ id, method }) => calls.push(method) && { id, result: '0x7' },
    () => served,
  )
  const send = { id: 1, method: 'eth_sendRawTransaction', params: ['0x01'] }
  const backed = await serve([url, anvil.url])
  expect((await backed.rpc(send)).body.error.message).toMatch(/decode/)
  expect((await backed.rpc(balanceOf(address))).body.result).toBe(held)

  const alone = await serve([url], { now: () => time })
  for (const call of [send, balanceOf(address)])
    expect((await alone.rpc(call)).body.error.code).toBe('UPSTREAM_UNAVAILABLE')
  expect(calls).toEqual([])
  served = '0x7a69'
  time += 60_000
  expect((await alone.rpc(balanceOf(address))).body.result).toBe('0x7')
  served = '0x1'
  time += 600_000
  expect((await alone.rpc(balanceOf(address))).status).toBe(503)
})

test('a Solana node is known by its genesis hash', async () => {
  const solana = await owned(startSolana())
  const devnet = await mockService((_url, { id, method }) => ({
    id,
    result: method === 'getGenesisHash' ? 'EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG' : 999_999,
  }))
  const { rpc } = await serve([devnet, solana.url], { id: solana.network.caipNetworkId })
  expect((await rpc({ id: 1, method: 'getSlot' })).body.result).toBe(await solana.rpc('getSlot'))
})

test('a node that refuses batches of more than 3 with HTTP 500 is sent threes from then on', async () => {
  const node = await owned(startPublicNode(anvil, { batchSize: 3 }))
  let requests = 0
  const counted = await mockService((_url, body) => {
    requests++
    const headers = { 'content-type': 'application/json' }
    return fetch(node.url, { method: 'POST', headers, body: JSON.stringify(body) })
  })
  const { rpc } = await serve([counted])
  const results = async () => (await rpc(strangers(24))).body.map(({ result }) => result)
  expect(await results()).toEqual(Array(24).fill('0x0'))
  requests = 0
  expect(await results()).toEqual(Array(24).fill('0x0'))
  expect(requests).toBe(8)
})

test('a lone node that throttles now and then is asked again', async () => {
  const node = await owned(startPublicNode(anvil, { throttleEvery: 2 }))
  expect((await (await serve([node.url])).rpc(balanceOf(address))).body.result).toBe(held)
})

test.each([
  ['0', 3],
  ['60', 1],
])('a node that always throttles, with Retry-After %s, is asked %d times', async (wait, times) => {
  const node = await faulty(
    () => new Response('', { status: 429, headers: { 'retry-after': wait } }),
  )
  expect((await (await serve([node.url])).rpc(balanceOf(address))).status).toBe(503)
  expect(node.calls).toHaveLength(times)
})
