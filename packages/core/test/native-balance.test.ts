import { once } from 'node:events'
import { createServer } from 'node:http'
import { startAnvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { nativeBalances } from '../src/internal.ts'
import { memoryStorage, setUp } from './client.ts'

let anvil = null
beforeAll(async () => {
  anvil = await startAnvil()
})
afterAll(() => anvil.stop())
afterEach(() => vi.useRealTimers())

const { address } = evmAccount(15)
const key = `eip155:31337:${address}`
const later = (ms) => vi.setSystemTime(Date.now() + ms)

async function node(status, body = '') {
  const server = createServer((_, response) => {
    server.hits++
    response.writeHead(status).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return Object.assign(server, { hits: 0, url: `http://127.0.0.1:${server.address().port}` })
}

function visit(urls, storage) {
  const { client, core } = setUp({
    networks: [anvil.network],
    rpcUrls: { 'eip155:31337': urls },
    storage,
  })
  const balances = nativeBalances(client)
  return { core, client, read: () => balances.fetch(key).then(() => balances.get()[key]) }
}

test('falls back past a failing node, and caches for 30 s across visits', async () => {
  const storage = memoryStorage()
  const urls = [(await node(503)).url, anvil.url]
  await anvil.rpc('anvil_setBalance', [address, '0x5'])
  expect(await visit(urls, storage).read()).toEqual({
    status: 'ready',
    value: 5n,
    symbol: 'ETH',
    decimals: 18,
  })
  await anvil.rpc('anvil_setBalance', [address, '0x6'])
  const { read } = visit(urls, storage)
  expect((await read()).value).toBe(5n)
  later(30_000)
  expect((await read()).value).toBe(6n)
})

test('flags a balance that cannot be read, and waits 30 s before asking again', async () => {
  const down = await node(500)
  const { read } = visit([down.url])
  expect(await read()).toMatchObject({ status: 'unavailable', value: 0n, symbol: 'ETH' })
  await read()
  expect(down.hits).toBe(1)
  later(30_000)
  await read()
  expect(down.hits).toBe(2)
})
