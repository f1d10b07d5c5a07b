import { startFaultProxy, strikeEachStatement } from '@latchkey/devnet/postgres'
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { newDatabase, owned, start } from './harness.ts'

const timeoutMs = 7_000
const DATABASE_URL = await newDatabase()
const proxy = await owned(startFaultProxy(DATABASE_URL))
const env = {
  NAMES_ZONE: 'app.eth',
  NAMES_SIGNER_KEY: generatePrivateKey(),
  NAMES_DAILY_PER_IP: '1000',
  DATABASE_TIMEOUT_MS: `${timeoutMs}`,
}
const sound = await start({ env: { ...env, DATABASE_URL } })
const faulty = await start({ env: { ...env, DATABASE_URL: proxy.url } })

// Timers keep real time, and jump when a connection stalls, so that no test waits for a timeout.
beforeAll(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true }),
)
afterAll(() => void vi.useRealTimers())

const owner = privateKeyToAccount(generatePrivateKey())
async function register(gateway, url: string) {
  const timestamp = Math.floor(Date.now() / 1000)
  const message = JSON.stringify({ name: 'first-one.app.eth', attributes: { url }, timestamp })
  const signature = await owner.signMessage({ message })
  const request = { coin_type: 60, address: owner.address, message, signature }
  const { status, body } = await gateway.call('/v1/profile/account', {}, request)
  if (body.error) throw Object.assign(new Error(body.error.message), { status })
}
const listNames = async () =>
  (await sound.db.execute('select name, owner, attributes from gateway_names')).rows
const row = (url: string) => ({
  name: 'first-one.app.eth',
  owner: owner.address.toLowerCase(),
  attributes: { url },
})

test.each([
  ['a new name', [], /^insert into "gateway_names"/],
  ['a change to a name', [row('old')], /^update "gateway_names"/],
])('%s is saved whole or not at all, and can be sent again', async (_, before, write) => {
  const struck = await strikeEachStatement(proxy, {
    async reset() {
      await sound.db.execute('delete from gateway_names')
      if (before.length) await register(sound, 'old')
    },
    act: () => register(faulty, 'new'),
    onStall: () => void vi.advanceTimersByTime(timeoutMs * 1.25),
    async verify({ name, acknowledged, error }) {
      const after = [row('new')]
      expect(acknowledged ? [after] : [before, after], name).toContainEqual(await listNames())
      expect(error?.status ?? 503, name).toBe(503)
      await register(faulty, 'new')
      expect(await listNames(), name).toEqual(after)
      const inUse = () => faulty.metrics.getSingleMetricAsString('database_connections_in_use')
      await expect.poll(inUse, { message: name }).toMatch(/ 0$/)
    },
  })
  expect(struck).toContainEqual(expect.stringMatching(write))
})
