import { pad, toEventSelector } from 'viem'
import { expect, test, vi } from 'vitest'
import { ether, mockNode, origin, start } from './harness.ts'

/** A node that echoes, unless `behave` gives something else. */
async function node(behave?) {
  const calls = []
  const url = await mockNode(async (body) => {
    calls.push(...[body].flat().map((call) => call.method))
    const echo = ({ id, method, params }) => ({
      id,
      result: method === 'eth_blockNumber' ? '0x4e20' : (params ?? null),
    })
    return (await behave?.(body)) ?? (Array.isArray(body) ? body.map(echo).reverse() : echo(body))
  })
  return { url, calls }
}

async function proxy(nodes, options = {}) {
  const chains = [{ id: 1, nativeCurrency: ether, rpcUrls: nodes.map(({ url }) => url) }]
  const gateway = await start({ chains, ...options })
  return Object.assign((body) => gateway.call('/v1/', { chainId: 'eip155:1' }, body), { gateway })
}

// Its result has no fixed form, so the node's echo passes for one.
const read = (id) => ({ jsonrpc: '2.0', id, method: 'eth_feeHistory', params: [id] })
const write = { jsonrpc: '2.0', id: 'w', method: 'eth_sendRawTransaction', params: ['0x01'] }

test('answers a batch of 1000 in order, refuses 1001, and charges each item', async () => {
  const rpc = await proxy([await node()], {
    projects: [{ id: 'app', origins: [origin], ipLimit: 1500 }],
  })
  const batch = Array.from({ length: 1000 }, (_, id) => read(id))
  expect((await rpc(batch)).body).toEqual(
    batch.map(({ id }) => ({ jsonrpc: '2.0', id, result: [id] })),
  )
  expect((await rpc([...batch, read(0)])).status).toBe(400)
  expect((await rpc(batch)).status).toBe(429)
})

test('splits a batch for a node that takes only small ones', async () => {
  const small = await node((body) =>
    body.length > 2 ? { id: null, error: { code: -32600, message: 'too large' } } : undefined,
  )
  const { body } = await (await proxy([small]))([1, 2, 3, 4, 5].map(read))
  expect(body.map(({ result }) => result[0])).toEqual([1, 2, 3, 4, 5])
})

test('keeps unlisted methods and long log ranges from the node', async () => {
  const upstream = await node()
  const logs = (filter) => ({ id: 1, method: 'eth_getLogs', params: [filter] })
  const { body } = await (await proxy([upstream]))([
    { id: 1, method: 'anvil_setBalance' },
    { id: 1, method: 'eth_sendTransaction' },
    null,
    logs({ fromBlock: 'earliest' }),
    logs({ fromBlock: '0x0', toBlock: '0x2710' }),
    logs({ FromBlock: '0x0' }),
    logs({ fromBlock: '0x4e00' }),
  ])
  expect(body.map(({ error }) => error?.code)).toEqual([
    -32601,
    -32601,
    -32600,
    -32005,
    -32005,
    -32602,
    undefined,
  ])
  expect(upstream.calls).toEqual(['eth_blockNumber', 'eth_getLogs'])
})

test('identical reads in flight share one call', async () => {
  const release = Promise.withResolvers()
  const upstream = await node(() => release.promise)
  const rpc = await proxy([upstream])
  const first = rpc(read(7))
  await vi.waitUntil(() => upstream.calls.length, { timeout: 30_000 })
  const second = rpc([{ ...read(7), id: 'again' }, read(8)])
  await vi.waitUntil(() => upstream.calls.length > 1, { timeout: 30_000 })
  release.resolve()
  expect((await first).body).toMatchObject({ id: 7, result: [7] })
  expect((await second).body[0]).toMatchObject({ id: 'again', result: [7] })
  expect(upstream.calls).toHaveLength(2)
})

test('falls back from a failing node, ranks it last, and tries it again later', async () => {
  let time = Date.now()
  const [failing, healthy] = [await node(() => 429), await node()]
  const rpc = await proxy([failing, healthy], { now: () => time })
  for (const id of [1, 2, 3]) expect((await rpc(read(id))).body.result).toEqual([id])
  expect([failing.calls.length, healthy.calls.length]).toEqual([1, 3])
  time += 61_000
  await rpc(read(4))
  expect(failing.calls).toHaveLength(2)
})

test.each([
  { code: 3, message: 'execution reverted', data: '0x01' },
  { code: -32000, message: 'execution reverted: rate limit exceeded' },
  { code: -32603, message: 'Internal error', data: { message: 'reverted: invalid API key' } },
])('passes on the revert “$message”, and asks no other node', async (error) => {
  const [first, second] = [await node(({ id }) => ({ id, error })), await node()]
  expect((await (await proxy([first, second]))(read(1))).body.error).toEqual(error)
  expect(second.calls).toEqual([])
})

test.each([
  { code: -32603, message: 'Internal error' },
  { code: -32000, message: 'invalid API key' },
  { code: -32005, message: 'capacity exceeded' },
])('after “$message” a read goes to the next node, and a transaction does not', async (error) => {
  let isDown = false
  const broken = await node((body) =>
    Array.isArray(body)
      ? body.map(({ id }) => (id ? { id, error } : { id, result: 'first' }))
      : { id: body.id, error },
  )
  const healthy = await node(() => (isDown ? 502 : undefined))
  const rpc = await proxy([broken, healthy])
  expect((await rpc(write)).body.error).toEqual(error)
  expect((await rpc([read(1), read(2)])).body.map(({ result }) => result)).toEqual(['first', [2]])
  await rpc(read(3))
  expect([broken.calls.length, healthy.calls.length]).toEqual([3, 2])
  isDown = true
  expect((await rpc(read(4))).body.error).toEqual(error)
})

test('never repeats a transaction that a node may have taken', async () => {
  const [failing, healthy] = [await node(() => 502), await node()]
  const answer = await (await proxy([failing, healthy]))(write)
  expect(answer).toMatchObject({ status: 503, body: { error: { code: 'OUTCOME_UNKNOWN' } } })
  expect(healthy.calls).toEqual([])
})

test('stops reading an answer past 10 MB, but not for another client who shared a read', async () => {
  const release = Promise.withResolvers()
  const upstream = await node(async (body) => {
    if (!Array.isArray(body)) return undefined
    await release.promise
    return body.map(({ id }) => ({ id, result: 'x'.repeat(5_000_001) }))
  })
  const rpc = await proxy([upstream])
  const huge = rpc([read(1), read(2)])
  await vi.waitUntil(() => upstream.calls.length, { timeout: 30_000 })
  const small = rpc([read(1), read(3)])
  await vi.waitUntil(() => upstream.calls.length > 2, { timeout: 30_000 })
  release.resolve()
  expect((await huge).body.map(({ error }) => error.code)).toEqual([-32005, -32005])
  expect((await small).body.map(({ result }) => result)).toEqual([[1], [3]])
})

test('balances outlast a token that faults, but not a node without a block number', async () => {
  const account = `0x${'1'.repeat(40)}`
  const airdrop = {
    address: `0x${'2'.repeat(40)}`,
    topics: [toEventSelector('Transfer(address,address,uint256)'), pad('0x0'), pad(account)],
    data: pad('0x1'),
    transactionHash: pad('0x1'),
  }
  let failing = {}
  const answer = ({ id, method }) =>
    failing[method]
      ? { id, error: { code: -32000, message: failing[method] } }
      : { id, result: { eth_getLogs: [airdrop], eth_call: '0x' }[method] ?? '0x1' }
  const { gateway } = await proxy([
    await node((body) => (Array.isArray(body) ? body.map(answer) : answer(body))),
  ])
  const status = async (failures) => {
    failing = failures
    return (await gateway.call(`/v1/account/${account}/balance`, { chainId: 'eip155:1' })).status
  }
  expect(await status({ eth_call: 'return data out of bounds' })).toBe(200)
  expect(await status({ eth_call: 'gas uint64 overflow' })).toBe(200)
  expect(await status({ eth_call: 'header not found' })).toBe(503)
  expect(await status({ eth_getLogs: 'please specify an address' })).toBe(200)
  expect(await status({ eth_blockNumber: 'not ready' })).toBe(503)
})

test('a balance is cached, until forceUpdate', async () => {
  let wei = 1
  const results = { eth_getLogs: [], eth_call: '0x' }
  const answer = ({ id, method }) => ({
    id,
    result: method === 'eth_getBalance' ? `0x${wei++}` : (results[method] ?? '0x1'),
  })
  const upstream = await node((body) => (Array.isArray(body) ? body.map(answer) : answer(body)))
  const { gateway } = await proxy([upstream], { env: { CACHE_SECONDS: '300' } })
  const amount = async (query = {}) =>
    (
      await gateway.call(`/v1/account/0x${'1'.repeat(40)}/balance`, {
        chainId: 'eip155:1',
        ...query,
      })
    ).body.balances[0].amount
  expect(await Promise.all([amount(), amount()])).toEqual(['1', '1'])
  expect([await amount(), await amount({ forceUpdate: 'true' }), await amount()]).toEqual([
    '1',
    '2',
    '2',
  ])
})
