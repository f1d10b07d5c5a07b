import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { startAnvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { startOnramp } from '@latchkey/devnet/onramp'
import { startSolana } from '@latchkey/devnet/solana'
import { rpcMethods } from '@latchkey/server'
import { generateInputs, toJsonText } from '@latchkey/server/testing'
import { generatePrivateKey } from 'viem/accounts'
import { afterAll, expect, test } from 'vitest'
import * as z from 'zod'
import { ether, mockNode, mockService, newDatabase, origin, owned, start } from './harness.ts'

const folder = mkdtempSync(join(tmpdir(), 'latchkey-hostile-'))
const [anvil, solana, onramp] = await Promise.all([
  owned(startAnvil()),
  owned(startSolana()),
  owned(
    startOnramp([
      { symbol: 'ETH', network: 'local', decimals: 18, price: 1, credit: async () => '' },
    ]),
  ),
])
const outside = await mockService(() => 404)
const block = {
  number: '0x1',
  hash: `0x${'1'.repeat(64)}`,
  timestamp: '0x1',
  extraData: `0x${'ab'.repeat(250_000)}`,
}
const answer = ({ id, method }) =>
  method === 'eth_blockNumber'
    ? { id, error: { code: -32000, message: 'not ready' } }
    : { id, result: method === 'eth_getBlockByNumber' ? block : block.hash }
const bulky = await mockNode((body) => (Array.isArray(body) ? body.map(answer) : answer(body)))
const chains = [
  { id: 'eip155:31337', rpcUrls: [anvil.url], onramp: onramp.entryFor('local'), ens: {} },
  { id: solana.network.caipNetworkId, rpcUrls: [solana.url] },
  { id: 'bip122:outside', rpcUrls: [outside] },
  { id: 'eip155:1', rpcUrls: [bulky] },
].map((chain) => ({ ...chain, nativeCurrency: ether }))
const env = {
  ...onramp.env,
  DATABASE_URL: await newDatabase(),
  CHAINS_FILE: join(folder, 'chains.json'),
  IMAGES_DIR: folder,
  LIFI_URL: outside,
  NAMES_ZONE: 'app.eth',
  NAMES_SIGNER_KEY: generatePrivateKey(),
}
writeFileSync(env.CHAINS_FILE, JSON.stringify({ chains }))
const unlimited = { ipLimit: 10_000_000, projectLimit: 10_000_000 }
const { served } = await start({ env, projects: [{ id: 'app', origins: [origin], ...unlimited }] })

// A process of its own, so that its memory can be measured.
const reportPeak = 'process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))'
const child = spawn(
  process.execPath,
  ['--import', `data:text/javascript,${reportPeak}`, join(import.meta.dirname, '../src/main.ts')],
  {
    cwd: folder,
    env: { ...env, PORT: '0', NODE_ENV: 'test' },
    stdio: ['ignore', 'pipe', 'inherit'],
  },
)
afterAll(() => {
  child.kill()
  rmSync(folder, { recursive: true })
})
const lines = []
const url = await new Promise((resolve, reject) => {
  child.once('exit', reject)
  createInterface(child.stdout).on('line', (line) => {
    const entry = JSON.parse(line)
    lines.push(entry)
    if (entry.message === 'listening') resolve(entry.url)
  })
})

const { address } = evmAccount(0)
const assets = ['eip155:31337:native', `eip155:31337:${address}`]
const chainIds = ['eip155:31337', 'eip155:31337', chains[1].id, chains[2].id]
const timestamp = Math.floor(Date.now() / 1000)
const known = {
  ...Object.fromEntries(['chainId', 'network', 'defaultNetwork'].map((name) => [name, chainIds])),
  ...Object.fromEntries(['token', 'tokenAddress', 'id'].map((name) => [name, [assets[1]]])),
  from: [assets[0]],
  to: [assets[1]],
  addresses: [assets],
  projectId: ['app'],
  address: [address, address, '9WzDXwBbmkg8ZTbNMqUxvQRAyrZzDsGYdLVL9zYtAWWM'],
  name: ['someone.app.eth', 'someone.eth'],
  message: [JSON.stringify({ name: 'someone.app.eth', timestamp })],
  cursor: [
    undefined,
    undefined,
    ...['{}', '[]', 'null', '{"block":1e99}'].map((text) => btoa(text)),
  ],
  purchaseCurrency: ['ETH'],
  assets: [['ETH']],
  paymentCurrency: ['USD'],
}

const toParameter = (value: unknown): string =>
  encodeURIComponent((typeof value === 'string' ? value : toJsonText(value)).toWellFormed())

const post = (chainId: string, body: string) =>
  fetch(`${url}/v1/?projectId=app&chainId=${chainId}`, { method: 'POST', body })

const expectNoCrash = () =>
  expect(lines.splice(0).filter(({ level }) => level === 'error')).toEqual([])

test.each(served.map(({ route }) => [route.method, route.path, route]))(
  '%s %s meets no 500',
  async (method, path, { params, query, body }) => {
    const parts = Object.entries({ params, query, body }).filter(([, schema]) => schema)
    const count = parts.length ? 24 * parts.length : 1
    const inputs = await generateInputs(z.object(Object.fromEntries(parts)), {
      seed: 1,
      count,
      known,
    })
    for (const input of inputs) {
      const filled = path.replace(/:(\w+)/g, (_, name) => toParameter(input?.params?.[name]))
      const search = Object.entries(input?.query ?? {})
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `&${name}=${toParameter(value)}`)
      const response = await fetch(`${url}${filled}?projectId=app${search.join('')}`, {
        method,
        headers: { origin, 'content-type': 'application/json' },
        body: method === 'GET' ? undefined : toJsonText(input?.body),
      })
      await response.arrayBuffer()
      expect(response.status, toJsonText(input).slice(0, 500)).not.toBe(500)
    }
    expectNoCrash()
  },
)

test.each(['eip155', 'solana'])('JSON-RPC calls on %s meet no 500', async (namespace) => {
  const block = z.optional(z.enum(['0x0', 'latest', 'earliest']))
  const call = z.object({
    id: z.int(),
    jsonrpc: z.literal('2.0'),
    method: z.enum([...rpcMethods[namespace].keys()]),
    params: z.array(z.unknown()),
  })
  const search = call.extend({
    method: z.literal('eth_getLogs'),
    params: z.tuple([z.object({ fromBlock: block, toBlock: block })]),
  })
  const schema = z.union([call, search, z.array(z.union([call, search]))])
  for (const input of await generateInputs(schema, { seed: 1, count: 120 })) {
    const { status } = await post(chains[namespace === 'solana' ? 1 : 0].id, toJsonText(input))
    expect(status, toJsonText(input).slice(0, 500)).not.toBe(500)
  }
  expectNoCrash()
})

const nested = `${'['.repeat(200_000)}${']'.repeat(200_000)}`
const logs = (filter: string) => `{"id":1,"method":"eth_getLogs","params":[${filter}]}`

test.each([
  ['deep params', `{"id":1,"method":"eth_call","params":${nested}}`, 400, 'INVALID_INPUT'],
  ['a deep id', `{"id":${nested},"method":"eth_chainId"}`, 400, 'INVALID_INPUT'],
  ['an object as fromBlock', logs('{"fromBlock":{"toString":1}}'), 200, -32602],
  ['a huge number as toBlock', logs('{"toBlock":99999999999999999999}'), 200, -32602],
  [
    'a range up to a head that the node cannot give',
    logs('{"fromBlock":"0x0"}'),
    503,
    'UPSTREAM_UNAVAILABLE',
  ],
])('the proxy explains %s', async (_name, body, status, code) => {
  const response = await post('eip155:1', body)
  expect([response.status, (await response.json()).error.code]).toEqual([status, code])
})

test('a thousand copies of a large block come to 10 MB, and a transaction among them is answered', async () => {
  const batch = Array.from({ length: 999 }, (_, id) => ({
    id,
    method: 'eth_getBlockByNumber',
    params: ['0x1', true],
  }))
  const send = { id: 999, method: 'eth_sendRawTransaction', params: ['0x01'] }
  const text = await (await post('eip155:1', JSON.stringify([...batch, send]))).text()
  expect(text.length).toBeLessThanOrEqual(10_000_000)
  const replies = JSON.parse(text)
  expect(replies.map(({ id, error }) => error?.code ?? id)).toEqual([
    ...Array(19).keys(),
    ...Array(980).fill(-32005),
    999,
  ])
  expect(replies[18].result).toEqual(block)
})

test('through all of that, the process stayed under 400 MB', async () => {
  child.kill()
  await once(child, 'close')
  expect(lines.at(-1).maxRSS / 1024).toBeLessThan(400)
})
