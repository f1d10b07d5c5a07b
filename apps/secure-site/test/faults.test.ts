// Every change to a user, cut and stalled at each of its statements in turn.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import { startFaultProxy, strikeEachStatement } from '@latchkey/devnet/postgres'
import { connectPostgres, createLogger } from '@latchkey/server'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { deleteDueUsers } from '../src/backend/user-changes.ts'
import { runCommand } from '../src/index.ts'
import { checkUsers } from '../src/operator/check.ts'
import { findSmartAccount } from '../src/smart/accounts.ts'
import { reserve, settleCost } from '../src/smart/sponsorship.ts'
import { addIdentity } from '../src/users/identities.ts'
import { requireWallet, setAccountType } from '../src/users/wallets.ts'
import { beginPasskey, createPasskey, provePasskey } from './authenticator.ts'
import { deploy, stopAfterAll } from './deployment.ts'
import { appOrigin, fragment, newEmail, type Visitor, windowCode } from './visitor.ts'

const timeoutMs = 7_000
const first = await runCommand(['key', 'create'], {})
const both = `${first},${await runCommand(['key', 'create'], { MASTER_KEYS: first })}`
const issuer = { url: 'https://login.example', ...(await generateKeyPair('ES256')) }
const world = await deploy(
  {
    MASTER_KEYS: first,
    EMAILS_PER_IP_HOUR: '1000',
    CALLS_PER_IP_MINUTE: '1000000',
    GITHUB_CLIENT_ID: 'id',
    GITHUB_CLIENT_SECRET: 'secret',
  },
  { fetch: async () => Response.json({ keys: [await exportJWK(issuer.publicKey)] }) },
)
const { member, query } = world
const store = await world.openStore({ MASTER_KEYS: both })
const proxy = await startFaultProxy(world.env.DATABASE_URL)
stopAfterAll(proxy.stop)
const faulty = { DATABASE_URL: proxy.url, DATABASE_TIMEOUT_MS: `${timeoutMs}`, MASTER_KEYS: both }
const replica = await world.startReplica(faulty)
await world.run(`project create vault --name Vault --origin ${appOrigin} --key-mode passkey`)
await world.run(`project jwt set demo --issuer ${issuer.url} --audience shop --jwks ${issuer.url}`)
const apiKey = await world.run('project key create demo')
const empty = await world.snapshot()

/** For the changes that no request makes by itself. */
const direct = connectPostgres(
  proxy.url,
  timeoutMs,
  createLogger({ service: 'test', level: 'silent' }),
)
stopAfterAll(direct.close)
const proxied = { ...store, db: direct.db }

// It takes no event, so each stays in the database to be counted.
const receiver = createServer((_, response) => response.writeHead(503).end()).listen(0, '127.0.0.1')
await once(receiver, 'listening')
stopAfterAll(() => receiver.close())
const withWebhook = () =>
  world.run(`project webhook set demo --url http://127.0.0.1:${receiver.address().port}`)

// Timers keep real time, and jump when a connection stalls, so that no test waits for a timeout.
beforeAll(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true }),
)
afterAll(() => void vi.useRealTimers())
beforeEach(async () => void (await empty()))

const kept = {
  users: '(first_enrolled_at is null, exported_at is null, frozen_at is null, delete_at is null)',
  identities: 'lookup',
  wallets: '(master_version, wrapped_key is null, account_type)',
  smart_accounts: 'version',
  passkeys: '(id, wrapped_key)',
  enrolments: 'browser',
  sessions: 'provider',
  sponsorships: 'cost',
  invitations: 'user_id is null',
  events: 'urgent',
  // A rotation is many transactions, with a line before and after them.
  audit: `nullif(action, 'key rotate')`,
}
const readState = async () =>
  (
    await query(
      `select ${Object.entries(kept).map(
        ([table, value]) =>
          `(select array_agg(value order by value)::text from (select (${value})::text as value from site_${table}) every where value is not null) as ${table}`,
      )}`,
    )
  )[0]

const findings = new Map<string, object[]>()
/** What `check` finds. Most faults leave every row that it reads as it was, and it is slow. */
async function check() {
  const tables = ['users', 'identities', 'wallets', 'smart_accounts', 'passkeys', 'enrolments']
  const rows = JSON.stringify(
    await query(tables.map((table) => `select t::text from site_${table} t`).join(' union all ')),
  )
  if (!findings.has(rows)) findings.set(rows, (await checkUsers(store)).problems)
  return findings.get(rows)
}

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
function callApi(path: string, body = {}, { localUrl } = replica) {
  return async () => {
    const headers = { authorization: `Bearer ${apiKey}` }
    const response = await fetch(localUrl + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    })
    const { error: failure } = await response.json()
    if (failure) throw Object.assign(new Error(failure.message), { failure })
  }
}
/** A member whose rows in `table` are gone. */
async function lacking(table: string) {
  const { user } = await member()
  await query(`delete from site_${table}`)
  return user.id
}
async function startInWindow() {
  const [visitor, id] = [await world.arrive(), randomUUID()]
  const { claim } = await visitor.frame('login/start', { id, provider: 'email' })
  return { visitor, purpose: { type: 'signIn', login: id }, poll: { id, claim } }
}
const policy = { perOperation: 9n, perUserDaily: 9n, perProjectDaily: 9n }
const claim = { networkId: 'eip155:1', userId: 'user', slot: 'slot', cost: 5n }
const reserveIn = (site: object) => reserve({ site, project: { id: 'demo' } }, policy, claim)

/** A first login makes the user in one transaction, and logs in or verifies the browser in the next. */
const loggedOut = { sessions: null }
const unverified = { users: '{"(t,t,t,t)"}', enrolments: null }

/** Each prepares, and gives the call that makes the change. `between` is a state it may also stop in. */
const changes: Record<string, () => Promise<(() => Promise<unknown>) & { between?: object }>> = {
  async 'a first login'() {
    const visitor = world.bare()
    const [sent, copy] = [await visitor.ask(newEmail()), through(visitor)]
    return Object.assign(() => copy().frame('email/code', sent), { between: loggedOut })
  },
  async 'a first login by the emailed link'() {
    const visitor = await world.arrive()
    const { link } = await visitor.ask(newEmail())
    return Object.assign(call(visitor, 'link/confirm', { link }), { between: unverified })
  },
  async 'a first login in the window'() {
    const { visitor, purpose } = await startInWindow()
    return Object.assign(await confirm(visitor, purpose, newEmail()), { between: unverified })
  },
  async 'a login that the app collects from the window'() {
    const { visitor, purpose, poll } = await startInWindow()
    await visitor.prove(purpose, newEmail())
    const copy = through(visitor)
    return () => copy().frame('login/poll', poll)
  },
  async 'a first login by the app’s JWT'() {
    await withWebhook()
    const claims = {
      iss: issuer.url,
      aud: 'shop',
      sub: 'ann',
      email: newEmail(),
      email_verified: true,
    }
    const jwt = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'ES256' })
      .setExpirationTime('1d')
      .sign(issuer.privateKey)
    const copy = through(world.bare())
    return Object.assign(() => copy().frame('jwt/login', { jwt }), {
      between: { ...loggedOut, events: '{false}' },
    })
  },
  async 'a wallet made ahead'() {
    await withWebhook()
    return callApi('/v1/users', { email: newEmail() })
  },
  async 'the first login to a wallet made ahead'() {
    const [visitor, email] = [world.bare(), newEmail()]
    await callApi('/v1/users', { email }, world.site)()
    const [sent, copy] = [await visitor.ask(email), through(visitor)]
    return () => copy().frame('email/code', sent)
  },
  async 'a logout'() {
    const copy = through((await member()).visitor)
    return () => copy().frame('sign-out')
  },
  async 'a new browser'() {
    return confirm(await world.arrive(), { type: 'signIn' }, (await member()).email)
  },
  async 'a new browser, by passkey'() {
    const [{ visitor, own }, passkey] = [await checked('addPasskey'), createPasskey()]
    await visitor.api(
      'passkey/finish',
      await beginPasskey(visitor, { ...own, action: 'addPasskey' }, passkey),
    )
    const other = await world.arrive()
    const api = (path: string, body: object) =>
      path === 'passkey/confirm' ? call(other, path, body) : other.api(path, body)
    return provePasskey({ api }, { type: 'signIn' }, passkey)
  },
  async 'a browser removed by its notice’s link'() {
    const { visitor, email } = await member()
    await member(email)
    const { revoke } = fragment((await visitor.nextMail(email, /new browser/i)).links[0])
    return call(visitor, 'revoke/confirm', { link: revoke })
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
  async 'an added passkey'() {
    const { visitor, own } = await checked('addPasskey')
    return call(
      visitor,
      'passkey/finish',
      await beginPasskey(visitor, { ...own, action: 'addPasskey' }),
    )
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
  async 'a change of account type'() {
    const { visitor, user } = await member()
    await setAccountType(
      store,
      await requireWallet(store, { ...user, projectId: 'demo' }),
      'smartAccount',
    )
    const copy = through(visitor)
    return () => copy().frame('account-type', { type: 'eoa' })
  },
  async 'a smart account’s address'() {
    const wallet = await requireWallet(store, { ...(await member()).user, projectId: 'demo' })
    const config = { ...store.config, SMART_ACCOUNTS: { 'eip155:1': {} } }
    return () => findSmartAccount({ ...proxied, config }, wallet)
  },
  async 'an export'() {
    const { visitor, own } = await checked('export')
    return call(visitor, 'account/export', own)
  },
  async 'a deletion'() {
    const { visitor, own } = await checked('delete')
    await query('update site_users set exported_at = now()')
    return call(visitor, 'account/delete', own)
  },
  async 'a deletion called off'() {
    const { visitor, own } = await member()
    await query(`update site_users set delete_at = now() + interval '1 day'`)
    return call(visitor, 'account/keep', own)
  },
  async 'the end of a grace period'() {
    await member()
    await withWebhook()
    await query(`update site_users set delete_at = now() + interval '1 day'`)
    // Only this caller finds it due, and no replica's own sweep.
    return () => deleteDueUsers({ ...proxied, now: () => Date.now() + 2 * 86_400_000 })
  },
  'a reservation of sponsorship': async () => () => reserveIn(proxied),
  async 'a reservation that is settled'() {
    await reserveIn(store)
    return () => settleCost(proxied, claim.slot, 1n)
  },
  async 'a freeze by the users API'() {
    const { user } = await member()
    await withWebhook()
    return callApi(`/v1/users/${user.id}/freeze`)
  },
  async 'an unfreeze by the users API'() {
    const { user } = await member()
    await query('update site_users set frozen_at = now()')
    return callApi(`/v1/users/${user.id}/unfreeze`)
  },
  'a repaired login': async () =>
    operate(`repair login ${await lacking('identities')} --login ann@example.com --reason test`),
  'a repaired wallet': async () =>
    operate(`repair wallet ${await lacking('wallets')} --new-address --reason test`),
  'a repair of devices': async () =>
    operate(`repair devices ${(await member()).user.id} --reason test`),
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
  const damage = change.startsWith('a repaired') ? await check() : []
  let after: object | undefined
  const struck = await strikeEachStatement(proxy, {
    reset,
    act,
    background: /^(select .* from|update) "site_(webhooks|events)"/,
    onStall: () => void vi.advanceTimersByTime(timeoutMs * 1.25),
    async verify({ name, acknowledged, error }) {
      const state = await readState()
      after ??= state
      expect(
        acknowledged ? [after] : [before, { ...after, ...act.between }, after],
        name,
      ).toContainEqual(state)
      expect(error?.failure?.code ?? 'UNAVAILABLE', name).toBe('UNAVAILABLE')
      expect(await check(), name).toEqual(isDeepStrictEqual(state, before) ? damage : [])
      expect(direct.countInUse(), name).toBe(0)
      const metrics = async () => (await fetch(`${replica.localUrl}/metrics`)).text()
      await expect.poll(metrics, { message: name }).toMatch(/^database_connections_in_use 0$/m)
    },
  })
  expect(after).not.toEqual(before)
  const isOneStatement = /a logout|smart account|an export|is settled/.test(change)
  expect(struck).toEqual(
    expect.arrayContaining(
      isOneStatement ? [expect.stringMatching(/^(insert|update|delete)/)] : ['begin', 'commit'],
    ),
  )
})

test('the proxy does not count the end of a transaction that was open before', async () => {
  await direct.db.transaction(async () => void proxy.heal())
  expect(proxy.statements).not.toContain('commit')
})
