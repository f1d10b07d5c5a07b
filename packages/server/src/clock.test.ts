import { startPostgres } from '@latchkey/devnet/postgres'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { createServer, readConfig, serverSettings } from './index.ts'

const postgres = await startPostgres()
afterAll(() => postgres.stop())

const hourMs = 3_600_000

async function start(now?: () => number) {
  const config = readConfig(serverSettings, { LOG_LEVEL: 'silent', DATABASE_URL: postgres.url })
  const server = await createServer({ name: 'one', config, migrations: [], now })
  onTestFinished(server.close)
  return server
}

const refusal = (server, quota) =>
  server.limiter.take(quota).then(
    () => undefined,
    ({ retryAfter }) => retryAfter,
  )

test.each([24, -24])(
  'a replica whose clock is %d hours off neither stretches, reopens nor sweeps a window',
  async (hours) => {
    const right = await start()
    const [first, second] = ['first', 'second'].map((name) => ({
      key: `${name} ${hours}`,
      limit: 1,
      windowMs: hourMs,
    }))
    await right.limiter.take(first)

    vi.setSystemTime(Date.now() + hours * hourMs)
    onTestFinished(() => void vi.useRealTimers())
    const wrong = await start()
    await wrong.sweep()
    const waits = [await refusal(wrong, first)]
    await wrong.limiter.take(second)
    vi.useRealTimers()
    waits.push(await refusal(right, second))
    for (const seconds of waits) expect(Math.ceil(seconds / 600)).toBe(6)
  },
)

test('a window that a wrong clock left behind ends after its own length', async () => {
  let time = Date.now()
  const quota = { key: 'left behind', limit: 1, windowMs: hourMs }
  await (await start(() => time + 24 * hourMs)).limiter.take(quota)
  const right = await start(() => time)
  expect(await refusal(right, quota)).toBe(3_600)
  time += hourMs
  expect(await refusal(right, quota)).toBeUndefined()
})

test('a quota is given back to the window that it was taken from, and no later one', async () => {
  let time = Date.now()
  const server = await start(() => time)
  const quota = { key: 'given back', limit: 1, windowMs: hourMs }
  const takenAt = time
  await server.limiter.take(quota)
  await server.limiter.giveBack(quota, takenAt)
  expect(await refusal(server, quota)).toBeUndefined()
  time += hourMs
  await server.limiter.take(quota)
  await server.limiter.giveBack(quota, takenAt)
  expect(await refusal(server, quota)).toBe(3_600)
})
