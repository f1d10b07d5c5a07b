// Every route of the API, with inputs made from its own schema, as a user who gets past its guards.
import { randomUUID } from 'node:crypto'
import { installSmartAccounts } from '@latchkey/devnet/bundler'
import { startAnvil } from '@latchkey/devnet/evm'
import { createLogger } from '@latchkey/server'
import { generateInputs, toJsonText } from '@latchkey/server/testing'
import { expect, test } from 'vitest'
import * as z from 'zod'
import * as usersApi from '../src/backend/users-api/schemas.ts'
import { routes } from '../src/http/api.ts'
import { guardedAction } from '../src/login/fresh.ts'
import { beginPasskey } from './authenticator.ts'
import { deploy, stopAfterAll } from './deployment.ts'
import { appOrigin, newEmail, siteUrl } from './visitor.ts'

const anvil = await startAnvil()
stopAfterAll(anvil.stop)
await installSmartAccounts(anvil)
const chainId = 'eip155:31337'
const faults: string[] = []
const world = await deploy(
  {
    NETWORKS: JSON.stringify({ [chainId]: { name: 'Local', symbol: 'ETH', rpcUrls: [anvil.url] } }),
    // A node refuses whatever a bundler is asked.
    SMART_ACCOUNTS: JSON.stringify({ [chainId]: { bundlerUrl: anvil.url } }),
    CALLS_PER_IP_MINUTE: '1000000',
    // Its login stops at the URL, and Farcaster is off: nothing here leaves the machine.
    GITHUB_CLIENT_ID: 'id',
    GITHUB_CLIENT_SECRET: 'secret',
  },
  {
    log: createLogger({ service: 'site', level: 'error', write: (line) => void faults.push(line) }),
    fetch: () => Promise.reject(new Error('Tests have no network')),
  },
)
const { visitor, user, own } = await world.member()
await world.grant(visitor, user.id, 'passkeyMode')
const passkey = await beginPasskey(visitor, { ...own, action: 'passkeyMode' })
for (const action of guardedAction.options) await world.grant(visitor, user.id, action)
const transfer = { from: user.address, to: user.address, value: '0x1' }
const pending = await visitor.submit({ method: 'eth_sendTransaction', params: [transfer] })
const { attempt, link } = await visitor.ask(newEmail())
const apiKey = await world.run('project key create demo')
const restore = await world.snapshot()

const known = {
  id: [pending, pending, randomUUID()],
  user: [user.id],
  chainId: [chainId],
  email: [newEmail()],
  provider: ['email', 'github'],
  attempt: [attempt],
  link: [link],
  challenge: [passkey.challenge],
  credential: [passkey.credential],
  wrap: [passkey.wrap],
}
const scope = { projectId: 'demo', origin: appOrigin, token: visitor.token, chainId }

async function findFaults(path: string, inputs: unknown[]) {
  const found = []
  for (const input of inputs) {
    const isObject = input && typeof input === 'object' && !Array.isArray(input)
    const body = toJsonText(isObject ? { ...scope, ...input } : input)
    const response = await fetch(`${world.site.localUrl}/api/${path}`, {
      method: 'POST',
      headers: { origin: siteUrl, 'content-type': 'application/json', cookie: visitor.cookie },
      body,
    })
    await response.arrayBuffer()
    if (response.status >= 500) found.push(`${path} ${body.slice(120, 400)} ${faults.at(-1)}`)
    // A call that worked may have used up the login, the request or a check.
    if (response.ok || path.endsWith('/complete') || path.endsWith('/finish')) await restore()
  }
  return found
}

const seed = Number(process.env.SEED ?? 1)
const count = Number(process.env.INPUTS ?? 16)

test('no input to any route gives a 500', async () => {
  const found = []
  for (const [index, [path, { schema }]] of Object.entries(routes).entries()) {
    const inputs = await generateInputs(schema, { seed: seed + index, count, known })
    found.push(...(await findFaults(path, inputs)))
  }
  expect(found).toEqual([])
})

test('nor do the parts that a schema leaves open: parameters, results and signed bytes', async () => {
  const odd = [
    [],
    [null],
    [{}],
    [[]],
    ['0x'],
    [1],
    ['\0'],
    [{ toString: 1 }],
    [transfer, {}],
    [user.address, 7],
  ]
  const each = (methods: string[]) =>
    methods.flatMap((method) => odd.map((params) => ({ method, params })))
  const reads = each(['eth_call', 'eth_getLogs', 'wallet_getCallsStatus', 'wallet_getCapabilities'])
  const sends = each(['eth_sendRawTransaction', 'sendTransaction', 'eth_sendUserOperation'])
  expect([
    ...(await findFaults(
      'frame/rpc',
      reads.map((request) => ({ request })),
    )),
    ...(await findFaults(
      'request/rpc',
      reads.map((request) => ({ id: pending, ...request })),
    )),
    ...(await findFaults(
      'request/complete',
      sends.map((broadcast) => ({ id: pending, result: broadcast.params[0], broadcast })),
    )),
  ]).toEqual([])
})

test('nor does the users API', async () => {
  const found = []
  const toText = (value: unknown) => (typeof value === 'string' ? value : toJsonText(value))
  for (const { method, path, params, query, body } of Object.values(usersApi).filter(
    (one) => one.path,
  )) {
    const any = z.object({})
    const schema = z.object({ params: params ?? any, query: query ?? any, body: body ?? any })
    const options = { seed, count, known: { ...known, id: [user.id], address: [user.address] } }
    for (const input of await generateInputs(schema, options)) {
      const part = (value: unknown) =>
        encodeURIComponent(toText(value).slice(0, 500).toWellFormed())
      const search = Object.entries(input?.query ?? {})
        .slice(0, 5)
        .map((pair) => pair.map(part).join('='))
      const url = `${path.replace(':id', () => part(input?.params?.id))}?${search.join('&')}`
      const response = await fetch(world.site.localUrl + url, {
        method,
        headers: { authorization: `Bearer ${apiKey}` },
        ...(body && { body: toJsonText(input?.body) }),
      })
      await response.arrayBuffer()
      if (response.status >= 500) found.push(`${method} ${url.slice(0, 200)} ${faults.at(-1)}`)
      if (response.ok && method !== 'GET') await restore()
    }
  }
  expect(found).toEqual([])
})

test('nor do the pages and callbacks', async () => {
  for (const odd of ['', '%00', '%', '%ff', '__proto__', 'a'.repeat(5_000)])
    for (const path of [`/status?projectId=${odd}`, `/oauth/${odd}/callback?state=${odd}`])
      for (const init of [{}, { method: 'POST', body: `state=${odd}` }])
        expect((await visitor.fetch(path, init)).status, path).toBeLessThan(500)
})

test('the process, these tests included, stayed under 400 MB', () => {
  expect(process.resourceUsage().maxRSS).toBeLessThan(400 * 1024)
})
