import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createLatchkey } from '../../index.ts'
import { mainnet } from '../../networks/index.ts'
import { gateway, remoteFeatures } from './index.ts'
import { originsRoute } from './schemas/index.ts'

function clientOf(options: object) {
  const client = createLatchkey({
    metadata: { name: 'Test', url: 'https://app.example' },
    networks: [mainnet],
    adapters: [{ namespace: 'eip155', type: 'own', attach() {}, connect: async () => undefined }],
    ...options,
  })
  onTestFinished(client.destroy)
  return client
}

async function serve(listener: RequestListener, projectId = 'app') {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return clientOf({ gatewayUrl: `http://127.0.0.1:${server.address().port}/`, projectId })
}

test('names the project and the SDK, and sends JSON', async () => {
  const client = await serve(async (request, response) =>
    response.end(JSON.stringify([request.method, request.url, await text(request)])),
  )
  const request = { query: { a: 'b c', left: undefined }, body: { n: 1 }, clientId: '7' }
  expect(await gateway(client).put('/v1/x', request)).toEqual([
    'PUT',
    '/v1/x?projectId=app&st=latchkey&sv=own&a=b+c&clientId=7',
    '{"n":1}',
  ])
})

test('tells a malformed answer, silence, a cancel and no gateway apart', async () => {
  const client = await serve(({ url }, response) => url.startsWith('/bad') && response.end('<p>'))
  const { get } = gateway(client)
  const codeOf = (call: Promise<unknown>) => call.catch((error) => error.code)
  expect(await codeOf(get('/bad', { schema: originsRoute.response }))).toBe('GATEWAY_ERROR')
  expect(await codeOf(get('/hang', { timeout: 20 }))).toBe('GATEWAY_UNAVAILABLE')
  expect(await codeOf(get('/hang', { signal: AbortSignal.timeout(20) }))).toBe('ABORTED')
  expect(await codeOf(gateway(clientOf({})).get('/'))).toBe('UNSUPPORTED')
})

test.each([
  [403, { code: 'ORIGIN_NOT_ALLOWED' }, 'app', 'Invalid App Configuration'],
  [401, { code: 'UNKNOWN_PROJECT' }, 'app', 'Invalid Project ID'],
  [400, { code: 'INVALID_INPUT', field: 'projectId' }, '', 'Project ID Not Configured'],
])('a %i about the set-up raises its alert once', async (status, error, projectId, alert) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const client = await serve(
    (_, response) => response.writeHead(status).end(JSON.stringify({ error })),
    projectId,
  )
  for (const path of ['/a', '/b'])
    await expect(gateway(client).get(path)).rejects.toMatchObject({
      message: `HTTP status code: ${status}`,
      cause: { status, ...error },
    })
  await expect.poll(() => client.getState().alert?.shortMessage, { timeout: 4_000 }).toBe(alert)
  expect(logged).toHaveBeenCalledOnce()
})

test('remote features are asked for once, and again 30 s after a failure', async () => {
  let asked = 0
  const remote = remoteFeatures(
    await serve((_, response) =>
      response.writeHead(asked++ ? 200 : 503).end('{"features":{"nfts":false,"odd":1}}'),
    ),
  )
  vi.setSystemTime(Date.now())
  onTestFinished(() => void vi.useRealTimers())
  await remote.load()
  await remote.load()
  expect([asked, remote.get().flags]).toEqual([1, undefined])
  vi.setSystemTime(Date.now() + 30_000)
  await Promise.all([remote.load(), remote.load()])
  expect([asked, remote.get().flags]).toEqual([2, { nfts: false }])
})
