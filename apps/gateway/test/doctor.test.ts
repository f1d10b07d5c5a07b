import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startAnvil } from '@latchkey/devnet/evm'
import { startOnramp } from '@latchkey/devnet/onramp'
import { afterAll, expect, test } from 'vitest'
import { examineGateway } from '../src/doctor/index.ts'
import { ether, mockNode, mockService, newDatabase, owned, start } from './harness.ts'

const folder = mkdtempSync(join(tmpdir(), 'latchkey-doctor-'))
afterAll(() => rmSync(folder, { recursive: true }))

const anvil = await owned(startAnvil())
const onramp = await owned(
  startOnramp([
    { symbol: 'ETH', network: 'local', decimals: 18, price: 1, credit: async () => '' },
  ]),
)
const genesis = '000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f'
const outside = await mockService(({ pathname }, _body, headers) => {
  const answers = {
    '/block-height/0': new Response(genesis),
    '/prices/current/coingecko:ethereum': { coins: { 'coingecko:ethereum': { price: 2000 } } },
    '/chains': { chains: [{ id: 31337 }] },
    '/keys/test': headers['x-lifi-api-key'] === 'right' ? {} : 401,
    '/getWallets': { count: 7, data: [] },
  }
  return answers[pathname] ?? 404
})
const local = {
  id: 'eip155:31337',
  nativeCurrency: ether,
  rpcUrls: [anvil.url],
  defillama: { native: 'coingecko:ethereum' },
  onramp: onramp.entryFor('local'),
}
const bitcoin = { id: `bip122:${genesis.slice(0, 32)}`, nativeCurrency: ether, rpcUrls: [outside] }

function examine(chains: object[], env: object) {
  const CHAINS_FILE = join(folder, 'chains.json')
  writeFileSync(CHAINS_FILE, JSON.stringify({ chains }))
  return examineGateway({ CHAINS_FILE, ...env })
}

test('a sound gateway has nothing to fix', async () => {
  const DATABASE_URL = await newDatabase()
  await start({ env: { DATABASE_URL } })
  const { healthy, text } = await examine([local, bitcoin], {
    ...onramp.env,
    DATABASE_URL,
    DEFILLAMA_URL: outside,
    LIFI_URL: outside,
    LIFI_API_KEY: 'right',
    WALLETS_UPSTREAM_URL: outside,
  })
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^ok {4}Database: Postgres \d.*, up to date$/),
    expect.stringMatching(/^ok {4}eip155:31337 node 1 \(127\.0\.0\.1:\d+\): at block 0$/),
    expect.stringMatching(/^ok {4}bip122:\w+ Esplora 1 /),
    'ok    eip155:31337 Coinbase: takes the key, and sells 1 assets',
    'ok    eip155:31337 prices: ETH is at $2000',
    'ok    LI.FI: takes the key',
    'ok    Wallet directory: lists 7 wallets',
    '',
    'Nothing to fix.',
  ])
  expect(healthy).toBe(true)
})

test('each fault is named with its remedy, and no secret', async () => {
  const nowhere = `0x${'1'.repeat(40)}`
  const rpcUrls = [
    anvil.url,
    `${await mockNode(() => 404)}/SECRET`,
    `${await mockService(() => 401)}/SECRET`,
  ]
  const uniswap = { factory: nowhere, quoter: nowhere, router: nowhere, wrapped: nowhere }
  const { healthy, text } = await examine(
    [
      {
        ...local,
        rpcUrls,
        ens: {},
        swap: { uniswap },
        blockscout: { url: `${await mockService(() => 401)}/SECRET` },
      },
      { ...bitcoin, id: 'bip122:000000000933ea01ad0ee984209779ba' },
    ],
    {
      ...onramp.env,
      COINBASE_KEY_SECRET: Buffer.alloc(64, 1).toString('base64'),
      NODE_ENV: 'production',
      PUBLIC_URL: 'https://gateway.example',
      DATABASE_URL: (await newDatabase()).replace('@', ':SECRET@'),
      DEFILLAMA_URL: `${outside}/SECRET`,
      LIFI_URL: outside,
      LIFI_API_KEY: 'SECRET',
    },
  )
  expect(healthy).toBe(false)
  expect(text).not.toContain('SECRET@')
  expect(text).not.toContain('/SECRET')
  for (const finding of [
    /FAIL {2}Database: it holds no gateway tables\n +Fix: .*"init"/,
    /warn {2}Proxy: .*TRUSTED_PROXIES/,
    /ok {4}eip155:31337 node 1/,
    /FAIL {2}eip155:31337 node 2 .*serves eip155:1, not eip155:31337\n +Fix: Give CHAINS_FILE a node/,
    /FAIL {2}eip155:31337 node 3 .*answered 401\n +Fix: .*its key/,
    /FAIL {2}eip155:31337 Blockscout: .*401/,
    /FAIL {2}bip122:\w+ Esplora 1 .*serves bip122:000000000019d6/,
    /FAIL {2}eip155:31337 ens: there is no contract/,
    /FAIL {2}eip155:31337 swap.uniswap: there is no contract at 0x1+, its factory/,
    /FAIL {2}eip155:31337 Coinbase: .*401\n +Fix: .*COINBASE_KEY_ID/,
    /FAIL {2}eip155:31337 prices: .*404/,
    /FAIL {2}LI.FI: .*401\n +Fix: .*LIFI_API_KEY/,
  ])
    expect(text).toMatch(finding)
})

test('a database that is not there is a finding, and a wrong setting is an error', async () => {
  const { text } = await examine([], { DATABASE_URL: `${await newDatabase()}_typo` })
  expect(text).toMatch(/FAIL {2}Database: .*does not exist.*FAIL {2}Chains: none is served/s)
  expect(() => examine([], { NAMES_ZONE: 'app.eth' })).toThrow('NAMES_SIGNER_KEY')
})
