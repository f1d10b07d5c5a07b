// Every change to a user, cut and stalled at each of its statements in turn.
import { startFaultProxy, strikeEachStatement } from '@latchkey/devnet/postgres'
import { connectPostgres, createLogger } from '@latchkey/server'
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { runCommand } from '../src/index.ts'
import { checkUsers } from '../src/operator/check.ts'
import { reserve } from '../src/smart/sponsorship.ts'
import { addIdentity } from '../src/users/identities.ts'
import { beginPasskey } from './authenticator.ts'
import { deploy, stopAfterAll } from './deployment.ts'
import { appOrigin, newEmail, type Visitor, windowCode } from './visitor.ts'

const timeoutMs = 7_000
const first = await runCommand(['key', 'create'], {})
const both = `${first},${await runCommand(['key', 'create'], { MASTER_KEYS: first })}`
const world = await deploy({
  MASTER_KEYS: first,
  EMAILS_PER_IP_HOUR: '1000',
  CALLS_PER_IP_MINUTE: '1000000',
  GITHUB_CLIENT_ID: 'id',
  GITHUB_CLIENT_SECRET: 'secret',
})
const { member, query } = world
const store = await world.openStore({ MASTER_KEYS: both })
const proxy = await startFaultProxy(world.env.DATABASE_URL)
stopAfterAll(proxy.stop)
const faulty = { DATABASE_URL: proxy.url, DATABASE_TIMEOUT_MS: `${timeoutMs}`, MASTER_KEYS: both }
const replica = await world.startReplica(faulty)
await world.run(`project create vault --name Vault --origin ${appOrigin} --key-mode passkey`)
const empty = await world.snapshot()

// Timers keep real time, and jump when a connection stalls, so that no test waits for a timeout.
beforeAll(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true }),
)
afterAll(() => void vi.useRealTimers())
beforeEach(async () => void (await empty()))

const kept = {
  users: '(first_enrolled_at is null, exported_at is null, frozen_at is null, delete_at is null)',
  identities: 'lookup',
  wallets: '(master_version, wrapped_key is null)',
  passkeys: '(id, wrapped_key)',
  enrolments: 'browser',
  sessions: 'provider',
  sponsorships: 'cost',
}
const readState = async () =>
  (
    await query(
      `select ${Object.entries(kept).map(
        ([table, value]) =>
          `(select array_agg(${value}::text order by ${value})::text from site_${table}) as ${table}`,
      )}`,
    )
  )[0]

/** The same browser, as it is now, calling the replica behind the proxy. */
function through({ cookie, token }: Visitor, projectId = 'demo') {
  return () =>
    Object.assign(world.bare({ url: () => replica.localUrl, projectId }), { cookie, token })
}
function call(visitor: Visitor, path: string, body: object, projectId?: string) {
  const copy = through(visitor, projectId)
  return () => copy().api(path, body)
}
async function confirm(visitor: Visitor, purpose: object, email: string) {
  world.pass(31)
  const { check } = await visitor.api('code/send', { purpose, email })
  const code = windowCode(await visitor.nextMail(email, /security code/))
  return call(visitor, 'code/confirm', { check, code })
}
/** A member with a second browser and a GitHub login, who has passed a check for `action`. */
async function checked(action: string) {
  const one = await member()
  await member(one.email)
  const user = { id: one.user.id, projectId: 'demo' }
  await addIdentity(store, user, { provider: 'github', subject: '1', label: 'ada' })
  await world.grant(one.visitor, user.id, action)
  return one
}
const operate = (line: string) => () => world.run(line, faulty)

/** Each prepares, and gives the call that makes the change. `between` is a state it may also stop in. */
const changes: Record<string, () => Promise<(() => Promise<unknown>) & { between?: object }>> = {
  async 'a first login'() {
    const visitor = world.bare()
    const [sent, copy] = [await visitor.ask(newEmail()), through(visitor)]
    return Object.assign(() => copy().frame('email/code', sent), { between: { sessions: null } })
  },
  async 'a new browser'() {
    return confirm(await world.arrive(), { type: 'signIn' }, (await member()).email)
  },
  async 'a change of email'() {
    const { visitor, own } = await checked('changeEmail')
    return confirm(visitor, { type: 'changeEmail', ...own }, newEmail())
  },
  async 'a linked login'() {
    const { visitor, own } = await checked('link')
    await query(`delete from site_identities where provider = 'email'`)
    return confirm(visitor, { type: 'link', ...own }, newEmail())
  },
  async 'an unlinked login'() {
    const { visitor, own } = await checked('unlink')
    return call(visitor, 'account/unlink', { ...own, target: 'email' })
  },
  async 'a new wallet in passkey mode'() {
    const { visitor, own } = await world.newcomer('vault')
    const body = await beginPasskey(visitor, { ...own, action: 'createWallet' })
    return call(visitor, 'passkey/finish', body, 'vault')
  },
  async 'a move to passkey mode'() {
    const { visitor, own } = await checked('passkeyMode')
    const body = await beginPasskey(visitor, { ...own, action: 'passkeyMode' })
    return call(visitor, 'passkey/finish', body)
  },
  async 'a removed passkey'() {
    const { visitor, own } = await checked('addPasskey')
    const body = await beginPasskey(visitor, { ...own, action: 'addPasskey' })
    await visitor.api('passkey/finish', body)
    await world.grant(visitor, own.user, 'removePasskey')
    return call(visitor, 'account/remove-passkey', { ...own, target: body.credential.id })
  },
  async 'signing out everywhere'() {
    const { visitor, own } = await checked('signOutEverywhere')
    return call(visitor, 'account/sign-out-everywhere', own)
  },
  async 'a deletion'() {
    const { visitor, own } = await checked('delete')
    await query('update site_users set exported_at = now()')
    return call(visitor, 'account/delete', own)
  },
  async 'a reservation of sponsorship'() {
    const log = createLogger({ service: 'test', level: 'silent' })
    const { db, close } = connectPostgres(proxy.url, timeoutMs, log)
    stopAfterAll(close)
    const policy = { perOperation: 9n, perUserDaily: 9n, perProjectDaily: 9n }
    const claim = { networkId: 'eip155:1', userId: 'user', slot: 'slot', cost: 5n }
    return () => reserve({ site: { ...store, db }, project: { id: 'demo' } }, policy, claim)
  },
  'an operator’s freeze': async () =>
    operate(`user freeze ${(await member()).user.id} --reason test`),
  async 'a rotation of the master key'() {
    await member()
    return operate('key rotate')
  },
}

test.each(Object.keys(changes))('%s is saved whole or not at all', async (change) => {
  const act = await changes[change]()
  const [reset, before] = [await world.snapshot(), await readState()]
  let after: object | undefined
  const struck = await strikeEachStatement(proxy, {
    reset,
    act,
    onStall: () => void vi.advanceTimersByTime(timeoutMs * 1.25),
    async verify({ name, acknowledged, error }) {
      const state = await readState()
      after ??= state
      expect(
        acknowledged ? [after] : [before, { ...after, ...act.between }, after],
        name,
      ).toContainEqual(state)
      expect(error?.failure?.code ?? 'UNAVAILABLE', name).toBe('UNAVAILABLE')
      expect((await checkUsers(store)).problems, name).toEqual([])
      const metrics = async () => (await fetch(`${replica.localUrl}/metrics`)).text()
      await expect.poll(metrics, { message: name }).toMatch(/^database_connections_in_use 0$/m)
    },
  })
  expect(after).not.toEqual(before)
  expect(struck).toEqual(expect.arrayContaining(['begin', 'commit']))
})
