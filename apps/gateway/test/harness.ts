import { once } from 'node:events'
import { createServer } from 'node:http'
import { startPostgres } from '@latchkey/devnet/postgres'
import { afterAll } from 'vitest'
import { type GatewayOptions, startGateway } from '../src/index.ts'

export const origin = 'https://app.example'
export const ether = { name: 'Ether', symbol: 'ETH', decimals: 18 }

const cleanups: (() => unknown)[] = []
afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup()
})

export async function owned<T extends { stop(): unknown }>(starting: Promise<T>) {
  const started = await starting
  cleanups.push(() => started.stop())
  return started
}

let postgres: ReturnType<typeof startPostgres> | undefined
export async function newDatabase() {
  postgres ??= owned(startPostgres())
  return (await postgres).createDatabase()
}

const noNetwork = {
  resolve: () => Promise.reject(new Error('Tests have no DNS')),
  request: () => Promise.reject(new Error('Tests have no network')),
}

export async function start({ env, ...options }: GatewayOptions = {}) {
  const database = env?.DATA_DIR || env?.DATABASE_URL ? {} : { DATABASE_URL: await newDatabase() }
  const gateway = await startGateway({
    projects: [{ id: 'app', origins: [origin] }],
    network: noNetwork,
    ...options,
    env: { PORT: '0', LOG_LEVEL: 'silent', CACHE_SECONDS: '0', ...database, ...env },
  })
  cleanups.push(gateway.close)

  /** A POST when there is a body. */
  async function call(path: string, query = {}, body?: unknown, headers = {}) {
    const search = new URLSearchParams({ projectId: 'app', ...query })
    const response = await fetch(`${gateway.url}${path}?${search}`, {
      method: body === undefined ? 'GET' : 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: { origin, ...headers },
    })
    return { status: response.status, headers: response.headers, body: await response.json() }
  }

  /** Calls a route, and holds its answer to the schema that clients use. */
  async function read(route, param: string, query = {}) {
    const { status, body } = await call(
      route.path.replace(/:\w+/, encodeURIComponent(param)),
      query,
    )
    if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body)}`)
    return route.response.parse(body)
  }
  return { ...gateway, call, read }
}

/** An outside service on loopback. Its handler gives JSON, a number as a bare status, or a `Response`. */
export async function mockService(handle: (url: URL, body, headers) => unknown) {
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString()
    const url = new URL(request.url, 'http://mock')
    const answer = await handle(url, text && JSON.parse(text), request.headers)
    if (typeof answer === 'number') response.writeHead(answer).end()
    else if (answer instanceof Response)
      response.writeHead(answer.status, [...answer.headers].flat()).end(await answer.text())
    else response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  cleanups.push(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** A node of chain 1, or of another. `answer` gets every request but the one for the chain's id. */
export function mockNode(answer: (body) => unknown, chainId = () => '0x1') {
  return mockService((_url, body) =>
    body.method === 'eth_chainId' ? { id: body.id, result: chainId() } : answer(body),
  )
}
