import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:https'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { afterAll, expect, test, vi } from 'vitest'
import { startSecureSite } from '../../secure-site/src/index.ts'
import { newDatabase, origin, owned, start } from './harness.ts'

const caddyfile = join(import.meta.dirname, '../../../deploy/Caddyfile')
const folder = mkdtempSync(join(tmpdir(), 'latchkey-caddy-'))
afterAll(() => rmSync(folder, { recursive: true, force: true }))

const spare = createServer().listen(0, '127.0.0.1')
await once(spare, 'listening')
const { port } = spare.address()
const [GATEWAY_HOST, WALLET_HOST] = ['gateway.localhost', 'wallet.localhost']
const shared = {
  PORT: '0',
  LOG_LEVEL: 'silent',
  DATABASE_URL: await newDatabase(),
  TRUSTED_PROXIES: '127.0.0.1',
}
const gateway = await start({
  env: shared,
  projects: [{ id: 'app', origins: [origin], ipLimit: 2 }],
})
const site = await startSecureSite({
  env: { ...shared, PUBLIC_URL: `https://${WALLET_HOST}`, CALLS_PER_IP_MINUTE: '2' },
})
await owned(Promise.resolve({ stop: site.close }))

const env = {
  PATH: process.env.PATH,
  HOME: folder,
  XDG_DATA_HOME: folder,
  XDG_CONFIG_HOME: folder,
  GATEWAY_HOST,
  WALLET_HOST,
}
// The file as it ships, behind options that keep Caddy on loopback with certificates of its own.
writeFileSync(
  join(folder, 'Caddyfile'),
  `{
	admin off
	default_bind 127.0.0.1
	https_port ${port}
	auto_https disable_redirects
	local_certs
	skip_install_trust
	servers {
		protocols h1 h2
	}
}
import ${caddyfile}
`,
)
await once(spare.close(), 'close')
const caddy = spawn('caddy', ['run'], {
  cwd: folder,
  stdio: ['ignore', 'ignore', 'pipe'],
  env: {
    ...env,
    GATEWAY_REPLICAS: '127.0.0.1',
    GATEWAY_PORT: new URL(gateway.url).port,
    WALLET_REPLICAS: 'localhost',
    WALLET_PORT: new URL(site.localUrl).port,
  },
})
const ended = text(caddy.stderr)
await once(caddy, 'spawn').catch((cause) => {
  throw new Error('Caddy is not installed: no caddy on PATH', { cause })
})
await owned(Promise.resolve({ stop: () => caddy.kill() && ended }))

async function visit(
  host: string,
  path: string,
  { from = '127.0.0.2', headers = {}, body = undefined } = {},
) {
  const sent = request({
    host: '127.0.0.1',
    port,
    path,
    method: body ? 'POST' : 'GET',
    servername: host,
    localAddress: from,
    agent: false,
    ca: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt')),
    headers: { host, ...headers },
  }).end(body)
  const [response] = await once(sent, 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

// It listens before it has its certificates.
await Promise.race([
  ended.then((log) => Promise.reject(new Error(`Caddy stopped: ${log}`))),
  vi.waitFor(
    () => Promise.all([GATEWAY_HOST, WALLET_HOST].map((host) => visit(host, '/healthz'))),
    { timeout: 60_000 },
  ),
])

test('by default it looks for the compose file’s two services', async () => {
  const { stdout } = await promisify(execFile)('caddy', ['adapt', '--config', caddyfile], { env })
  const upstreams = []
  JSON.parse(stdout, (key, value) => {
    if (key === 'dynamic_upstreams') upstreams.push(value)
    return value
  })
  expect(upstreams.map(({ name, port }) => `${name}:${port}`).sort()).toEqual([
    'gateway:8080',
    'secure-site:8080',
  ])
})

test.each([GATEWAY_HOST, WALLET_HOST])(
  '%s is served over TLS, without its metrics',
  async (host) => {
    expect(await visit(host, '/healthz')).toMatchObject({
      status: 200,
      body: '{"status":"ok"}',
      headers: {
        'strict-transport-security': 'max-age=31536000',
        'x-content-type-options': 'nosniff',
      },
    })
    expect((await visit(host, '/metrics')).status).toBe(404)
  },
)

test.each([
  [GATEWAY_HOST, '/appkit/v1/config?projectId=app', undefined, 200],
  // Past its guards and quota, the site refuses a project that it does not know.
  [WALLET_HOST, '/api/frame/sign-out', '{"projectId":"none"}', 400],
])('%s gives each visitor a quota, whoever they claim to be', async (host, path, body, usual) => {
  const statuses = []
  for (const [turn, from] of ['127.0.0.3', '127.0.0.3', '127.0.0.3', '127.0.0.4'].entries()) {
    const headers = {
      'x-forwarded-for': `203.0.113.${turn}`,
      'content-type': 'application/json',
      origin: body ? `https://${host}` : origin,
    }
    statuses.push((await visit(host, path, { from, headers, body })).status)
  }
  expect(statuses).toEqual([usual, usual, 429, usual])
})
