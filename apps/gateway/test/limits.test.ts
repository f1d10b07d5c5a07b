import { onrampProofMessage, onrampUrlRoute } from '@latchkey/core/schemas'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { startOnramp } from '@latchkey/devnet/onramp'
import { formatSiwxMessage } from '@latchkey/siwx'
import { sql } from 'drizzle-orm'
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts'
import { beforeEach, expect, test } from 'vitest'
import { ether, mockNode, origin, owned, start } from './harness.ts'

const [minuteMs, dayMs] = [60_000, 86_400_000]
let time = Date.UTC(2040, 0, 1)
// Every window of the test before has closed.
beforeEach(() => {
  time += 2 * dayMs
})

let logSearches = 0
const answer = ({ id, method }) => {
  if (method === 'eth_getLogs') logSearches++
  return {
    id,
    result: { eth_getLogs: [], eth_getCode: '0x', eth_call: '0x' }[method] ?? '0x1000000',
  }
}
const node = await mockNode((body) => (Array.isArray(body) ? body.map(answer) : answer(body)))
const onramp = await owned(
  startOnramp([
    { symbol: 'ETH', network: 'local', decimals: 18, price: 1, credit: async () => '' },
  ]),
)
const gateway = await start({
  env: {
    ...onramp.env,
    CACHE_SECONDS: '300',
    TRUSTED_PROXIES: '127.0.0.1',
    NAMES_ZONE: 'app.eth',
    NAMES_SIGNER_KEY: generatePrivateKey(),
    NAMES_DAILY_PER_IP: '1',
    NAMES_DAILY_PER_PROJECT: '2',
  },
  chains: [
    {
      id: 1,
      nativeCurrency: ether,
      rpcUrls: [node],
      maxLogRange: 500,
      onramp: onramp.entryFor('local'),
    },
  ],
  projects: [
    { id: 'app', origins: [origin] },
    { id: 'tight', origins: [origin], ipLimit: 2 },
  ],
  now: () => time,
})

const from = (ip: string) => ({ 'x-forwarded-for': ip, 'content-type': 'application/json' })

/** How many calls pass before the first 429. */
async function countAllowed(call: (turn: number) => Promise<{ status: number }>) {
  for (let turn = 0; turn < 1_000; turn++) {
    const { status } = await call(turn)
    if (status === 429) return turn
    expect(status).toBe(200)
  }
}

const spend = (key: string, limit: number) => ({ key, limit, cost: limit - 2, windowMs: minuteMs })

test('forceUpdate is charged for the calls that it makes to nodes', async () => {
  const read = (query) => () =>
    gateway.call(`/v1/account/0x${'1'.repeat(40)}/balance`, { chainId: 'eip155:1', ...query })
  logSearches = 0
  const forced = await countAllowed(read({ forceUpdate: 'true' }))
  const work = 10 * logSearches
  expect(work / forced).toBeGreaterThan(100)
  // The last one is let in before its cost is known.
  expect(work - work / forced).toBeLessThanOrEqual(3_000)
  expect(work).toBeGreaterThan(2_500)
  time += minuteMs
  logSearches = 0
  for (let turn = 0; turn < 2 * forced; turn++) expect((await read({})()).status).toBe(200)
  expect(logSearches).toBe(0)
})

test('one IPv6 /48 gets ten clients’ quota, however many /64s it comes from', async () => {
  const call = (ip) =>
    gateway.call('/appkit/v1/config', { projectId: 'tight' }, undefined, from(ip))
  expect(await countAllowed((turn) => call(`2001:db8:1:${turn}::1`))).toBe(20)
  expect(await countAllowed(() => call('2001:db8:2::1'))).toBe(2)
})

test('routes without a project take 3,000 calls a minute from an IP', async () => {
  await gateway.limiter.takeLeased(spend('public:203.0.113.1', 3_000))
  const call = () => gateway.call('/v1/sign-in/app/session', {}, undefined, from('203.0.113.1'))
  expect(await countAllowed(call)).toBe(2)
  time += minuteMs
  expect((await call()).status).toBe(200)
})

test('a project takes 12,000 sign-in calls a minute', async () => {
  await gateway.limiter.take(spend('sign-in:app', 12_000))
  const call = (turn) => gateway.call('/v1/sign-in/app/nonce', {}, {}, from(`203.0.113.${turn}`))
  expect(await countAllowed(call)).toBe(2)
  time += minuteMs
  expect((await call(0)).status).toBe(200)
})

test('Coinbase’s tokens are minted 10 a minute for a wallet and 20 for an IP, on a proof of 15 minutes', async () => {
  async function mint(index: number, issuedAt = time) {
    const wallet = evmAccount(index)
    const { address } = wallet
    const message = onrampProofMessage({ projectId: 'app', chainId: 'eip155:1', address, issuedAt })
    return gateway.call(
      onrampUrlRoute.path,
      {},
      {
        provider: 'coinbase',
        defaultNetwork: 'eip155:1',
        destinationWallets: [{ address, assets: ['ETH'] }],
        proof: { issuedAt, signature: await wallet.signMessage({ message }) },
      },
    )
  }
  for (const [index, allowed] of [10, 10, 0].entries())
    expect(await countAllowed(() => mint(index))).toBe(allowed)
  time += minuteMs
  expect((await mint(0, time - 15 * minuteMs)).status).toBe(200)
  expect((await mint(0, time - 15 * minuteMs - 1)).body.error.code).toBe('PROOF_REQUIRED')
})

test('a project’s names are capped for a day, and a visitor refused by that loses nothing', async () => {
  async function register(turn: number) {
    const account = privateKeyToAccount(generatePrivateKey())
    const message = JSON.stringify({ name: `name-${turn}.app.eth`, timestamp: time / 1000 })
    const body = {
      coin_type: 60,
      address: account.address,
      message,
      signature: await account.signMessage({ message }),
    }
    return gateway.call('/v1/profile/account', {}, body, from(`203.0.113.${turn}`))
  }
  await register(100)
  time += dayMs / 2
  expect(await countAllowed(register)).toBe(1)
  time += dayMs / 2
  expect((await register(1)).status).toBe(200)
})

test('a sign-in nonce lasts 10 minutes and a login a day, and then their rows go', async () => {
  const account = evmAccount(0)
  const jar = new Map<string, string>()
  async function call(action: string, body?: object) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ')
    const answer = await gateway.call(`/v1/sign-in/app/${action}`, {}, body, {
      ...from('203.0.113.1'),
      cookie,
    })
    for (const line of answer.headers.getSetCookie()) jar.set(...line.split(/[=;]/, 2))
    return answer
  }
  async function signInAfter(ms: number) {
    const { nonce, issuedAt } = (await call('nonce', {})).body
    const fields = { chainId: 'eip155:1', accountAddress: account.address, version: '1' }
    const message = formatSiwxMessage({
      ...fields,
      domain: 'app.example',
      uri: origin,
      nonce,
      issuedAt,
    })
    time += ms
    return (await call('verify', { message, signature: await account.signMessage({ message }) }))
      .status
  }
  expect(await signInAfter(10 * minuteMs + 1)).toBeGreaterThanOrEqual(400)
  expect(await signInAfter(9 * minuteMs)).toBe(200)
  time += dayMs - 1
  expect((await call('session')).body.sessions).toHaveLength(1)
  time += 2 * minuteMs
  expect((await call('session')).body.sessions).toEqual([])
  await gateway.sweep()
  for (const table of ['gateway_sign_in', 'gateway_rate_limits'])
    expect(
      (
        await gateway.db.execute(
          sql.raw(`select 1 from ${table} where expires_at <= '${new Date(time).toISOString()}'`),
        )
      ).rows,
    ).toEqual([])
})
