import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { createClientIp } from './http/client-ip.ts'
import {
  createLogger,
  createRpcPool,
  isOriginPattern,
  matchesOrigin,
  parseExactJson,
  readConfig,
  serverSettings,
} from './index.ts'

test.each([
  ['https://app.example', 'https://APP.example:443', true],
  ['https://app.example', 'http://app.example', false],
  ['https://app.example', 'https://app.example:8443', false],
  ['https://app.example', 'https://app.example.evil.example', false],
  ['https://*.app.example', 'https://shop.app.example', true],
  ['https://*.app.example', 'https://app.example', false],
  ['https://*.app.example', 'https://evilapp.example', false],
  ['https://*.app.example', 'https://a.b.app.example', false],
  ['https://*.app.example', 'https://evil.example/.app.example', false],
  ['http://[::1]:*', 'http://[::1]:3000', true],
  ['*', 'https://any.example', true],
  ['*', 'null', false],
])('%s against %s is %s', (pattern, origin, matches) => {
  expect(matchesOrigin([pattern], origin)).toBe(matches)
})

test('a wildcard is a whole label', () => {
  expect(
    ['https://*app.example', 'app.example', 'https://app.example/a'].some(isOriginPattern),
  ).toBe(false)
})

test.each([
  ['203.0.113.1', '198.51.100.1', '203.0.113.1'],
  ['::ffff:10.0.0.1', '192.0.2.1, 198.51.100.1, 10.0.0.2', '198.51.100.1'],
  ['10.0.0.1', '198.51.100.1:4711', '198.51.100.1'],
  ['10.0.0.1', '192.0.2.1, junk', '10.0.0.1'],
  ['10.0.0.1', '[2001:db8:1:2:3::4]:80', '2001:db8:1:2::/64'],
  ['2001:db8:1:2:ffff::1', undefined, '2001:db8:1:2::/64'],
])('peer %s forwarding for %s is %s', (peer, forwardedFor, client) => {
  expect(createClientIp(['10.0.0.0/8'])(peer, forwardedFor)).toBe(client)
})

test('production names every unsafe setting, and no value', () => {
  const env = {
    NODE_ENV: 'production',
    PUBLIC_URL: 'http://a.example',
    SECRET: `dev-${'x'.repeat(40)}`,
  }
  const read = () =>
    readConfig(serverSettings.extend({ SECRET: z.string() }), env, { secrets: ['SECRET'] })
  expect(read).toThrow(/DATABASE_URL.*PUBLIC_URL.*SECRET/s)
  expect(read).not.toThrow('xxx')
})

test('logs leave out secrets, keys in URLs and query parameters', () => {
  const lines = []
  const log = createLogger({ service: 'a', level: 'info', write: (line) => lines.push(line) })
  const cause = new Error('postgres://me:hidden@db.example/x and https://node.example/v2/hidden')
  log.debug('below the level')
  log.warn('failed', {
    apiKey: 'hidden',
    error: new Error('Failed query\nparams: hidden', { cause }),
  })
  expect(lines).toHaveLength(1)
  expect(lines[0]).toContain('https://node.example')
  expect(lines[0]).not.toContain('hidden')
})

test('any 64-bit integer survives parsing and writing', async () => {
  await fc.assert(
    fc.property(fc.bigInt(-(2n ** 64n), 2n ** 64n), (value) => {
      const text = `{"a":${value},"b":[${value}],"c":":${value}"}`
      expect(JSON.stringify(parseExactJson(text))).toBe(text)
    }),
    { seed: 1 },
  )
})

test('a transaction goes to the next node when the first refused the connection', async () => {
  const pool = createRpcPool({
    urls: ['down', 'up'],
    async fetch(url) {
      if (url === 'down') throw new TypeError('fetch failed', { cause: { code: 'ECONNREFUSED' } })
      return Response.json({ id: 0, result: '0xabcd' })
    },
  })
  expect(await pool.request({ method: 'eth_sendRawTransaction' })).toBe('0xabcd')
})
