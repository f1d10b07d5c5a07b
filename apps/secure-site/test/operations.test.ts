// The production build, copied out of the checkout and run as separate processes on one Postgres.
import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { type MailServer, startMailServer } from '@latchkey/devnet/mail'
import { type Postgres, startPostgres } from '@latchkey/devnet/postgres'
import { deriveKeys, toPhrase } from '@latchkey/frame/site/keys'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { runCommand } from '../src/index.ts'
import fixture from './fixtures/wallet-v1.json' with { type: 'json' }
import { createVisitor, newEmail, openEntropy, refusal, type Visitor } from './visitor.ts'

const exec = promisify(execFile)
const folder = mkdtempSync(join(tmpdir(), 'latchkey-site-'))
const main = join(folder, 'main.mjs')
const [origin, siteUrl] = ['https://app.example', 'https://wallet.app.example']
const children: ChildProcess[] = []
let postgres: Postgres, mail: MailServer, env: Record<string, string>
let one: Replica, two: Replica

type Replica = { url: string; child: ChildProcess }

async function startReplica(change = {}): Promise<Replica> {
  const child = spawn(process.execPath, [main], { cwd: folder, env: { ...env, ...change } })
  children.push(child)
  const errors = child.stderr.toArray()
  for await (const line of createInterface(child.stdout)) {
    if (!line.includes('"listening"')) continue
    child.stdout.resume()
    return { url: JSON.parse(line).url, child }
  }
  throw new Error(Buffer.concat(await errors).toString())
}

const visit = (url: () => string) => createVisitor({ url, mail, projectId: 'app', origin, siteUrl })
const psql = async (url: string, ...args: string[]) =>
  (await exec('psql', [url, '-XqAt', '-v', 'ON_ERROR_STOP=1', ...args])).stdout.trim()
const query = (sql: string) => psql(env.DATABASE_URL as string, '-c', sql)
const dump = async () => (await exec('pg_dump', [env.DATABASE_URL as string])).stdout
const forgetLimits = () => query('delete from site_rate_limits')

async function unlock(visitor: Visitor, address: string) {
  const id = await visitor.submit(
    { method: 'personal_sign', params: ['0x6869', address] },
    'eip155:1',
  )
  const material = await visitor.api('request/unlock', { id })
  return { id, material, entropy: await openEntropy(material) }
}

beforeAll(async () => {
  const building = exec(process.execPath, [
    fileURLToPath(new URL('../scripts/build.ts', import.meta.url)),
    folder,
  ])
  ;[postgres, mail] = await Promise.all([startPostgres(), startMailServer(), building])
  env = {
    NODE_ENV: 'production',
    PORT: '0',
    PUBLIC_URL: siteUrl,
    DATABASE_URL: postgres.url,
    MASTER_KEYS: await runCommand(['key', 'create'], {}),
    SMTP_URL: `${mail.smtpUrl}?requireTLS=false`,
    MAIL_FROM: 'wallet@app.example',
    // These tests never read a chain.
    NETWORKS: JSON.stringify({ 'eip155:1': { rpcUrls: [mail.inboxUrl] } }),
  }
  await expect(startReplica()).rejects.toThrow('run the "init" command')
  await exec(process.execPath, [main, 'init'], { cwd: folder, env })
  await runCommand(['project', 'create', 'app', '--name', 'App', '--origin', origin], env)
  ;[one, two] = await Promise.all([startReplica(), startReplica()])
})
afterAll(async () => {
  for (const child of children) child.kill('SIGKILL')
  await Promise.all([postgres.stop(), mail.stop()])
  rmSync(folder, { recursive: true })
})

test.each([
  [{ MASTER_KEYS: '' }, 'MASTER_KEYS: production needs a random key'],
  [{ PUBLIC_URL: 'http://wallet.app.example' }, 'PUBLIC_URL: must be an https URL'],
  [{ DATABASE_URL: '' }, 'DATABASE_URL: required'],
  [{ GOOGLE_CLIENT_ID: 'id' }, 'GOOGLE_CLIENT_SECRET: required with GOOGLE_CLIENT_ID'],
  [
    { NETWORKS: '{"eip155:999999":{"rpcUrls":["https://node.example"]}}' },
    'needs a name and a symbol',
  ],
])('production refuses %o', async (change, message) => {
  await expect(runCommand(['init'], { ...env, ...change })).rejects.toThrow(message)
})

test('only configured methods are offered, and the broker is at most 25 kB', async () => {
  const visitor = visit(() => one.url)
  expect((await visitor.frame('hello')).methods).toEqual([{ id: 'email', name: 'Email' }])
  const page = await (await visitor.fetch('/frame?projectId=app')).text()
  const [path, ...others] = page.match(/\/assets\/[^"]+/g) ?? []
  const script = await (await visitor.fetch(path as string)).text()
  expect([others, script.match(/\bimport\b\s*[("{]/)]).toEqual([[], null])
  expect(gzipSync(script).length).toBeLessThanOrEqual(25_000)
})

test('a login begun on one replica ends on the other, and racing first logins make one wallet', async () => {
  const email = newEmail()
  const attempts = []
  for (let n = 0; n < 4; n++) {
    await forgetLimits()
    attempts.push(await visit(() => one.url).ask(email))
  }
  const before = Number(await query('select count(*) from site_wallets'))
  const logins = await Promise.all(
    attempts.map((sent, n) => visit(() => (n % 2 ? one : two).url).frame('email/code', sent)),
  )
  expect(new Set(logins.map(({ user }) => user.address)).size).toBe(1)
  expect(await query('select (select count(*) from site_wallets), count(*) from site_users')).toBe(
    `${before + 1}|${before + 1}`,
  )
})

test('a replica killed halfway through making a wallet leaves nothing behind', async () => {
  const doomed = await startReplica()
  const email = newEmail()
  const sent = await visit(() => doomed.url).ask(email)
  // The lock holds the login between writing the user and writing their wallet.
  const lock = spawn('psql', [env.DATABASE_URL as string, '-XAt'])
  lock.stdin.write('begin; lock table site_wallets in exclusive mode;\n')
  const locks = (granted: boolean) =>
    query(
      `select count(*) from pg_locks where relation = 'site_wallets'::regclass and granted = ${granted}`,
    )
  await expect.poll(() => locks(true), { timeout: 30_000 }).toBe('1')
  const login = expect(visit(() => doomed.url).frame('email/code', sent)).rejects.toThrow(
    'fetch failed',
  )
  await expect.poll(() => locks(false), { timeout: 30_000 }).toBe('1')
  doomed.child.kill('SIGKILL')
  await login
  lock.stdin.end()
  await once(lock, 'exit')

  await forgetLimits()
  const { address } = await visit(() => two.url).logIn(email, { enrol: false })
  await forgetLimits()
  expect((await visit(() => one.url).logIn(email, { enrol: false })).address).toBe(address)
  expect(
    await query(
      'select count(*) from site_users where id not in (select user_id from site_wallets)',
    ),
  ).toBe('0')
})

test('a dump holds no seed, key, code, token, signature or email', async () => {
  const [visitor, email] = [await visit(() => one.url).arrive(), newEmail()]
  const { address } = await visitor.logIn(email)
  const { id, material, entropy } = await unlock(visitor, address)
  const signature = 'a1b2c3d4'.repeat(16)
  await visitor.api('request/complete', { id, result: `0x${signature}` })
  const waiting = await visit(() => one.url).ask(newEmail())
  const keys = await deriveKeys(entropy)
  const encodings = [
    entropy,
    keys.evmKey,
    keys.solanaKey,
    Buffer.from(material.key, 'base64'),
  ].flatMap((bytes) =>
    (['hex', 'base64', 'base64url'] as const).map((form) =>
      Buffer.from(bytes).toString(form).slice(0, 20),
    ),
  )
  const cookie = visitor.cookie.split(/[=.]/).slice(1)
  const text = await dump()
  expect(text).toContain(address)
  for (const secret of [
    ...encodings,
    ...cookie,
    toPhrase(entropy),
    visitor.token,
    waiting.attempt,
    waiting.link,
    signature,
    email,
    id,
  ])
    expect(text).not.toContain(secret)
  expect(text).not.toMatch(new RegExp(`\\b${waiting.otp}\\b`))
})

test('a row pointed at another user is an error, never their seed or a new wallet', async () => {
  const [thief, email] = [await visit(() => one.url).arrive(), newEmail()]
  const [own, victim] = [
    await thief.logIn(email),
    await visit(() => one.url).logIn(newEmail(), { enrol: false }),
  ]
  await query(`update site_enrolments set user_id = '${victim.id}' where user_id = '${own.id}'`)
  await expect(thief.api('account/read', { user: victim.id })).rejects.toMatchObject(
    refusal('INTERNAL'),
  )
  await query(`update site_identities set mac = 'damaged' where user_id = '${own.id}'`)
  await forgetLimits()
  await expect(visit(() => one.url).logIn(email, { enrol: false })).rejects.toMatchObject(
    refusal('INTERNAL'),
  )
})

test('rotation, then a dump and a restore, keep every address; a wrong key stops start-up', async () => {
  let replica = one
  const [visitor, email] = [await visit(() => replica.url).arrive(), newEmail()]
  const user = await visitor.logIn(email)
  const listAddresses =
    "select string_agg(evm_address || solana_address, ',' order by user_id) from site_wallets"
  const before = await query(listAddresses)

  const next = await runCommand(['key', 'create'], env)
  await expect(startReplica({ MASTER_KEYS: next })).rejects.toThrow('MASTER_KEYS lacks version 1')
  await expect(startReplica({ MASTER_KEYS: next.replace(/^2/, '1') })).rejects.toThrow(
    'is not this database',
  )
  expect(
    await runCommand(['key', 'rotate'], { ...env, MASTER_KEYS: `${env.MASTER_KEYS},${next}` }),
  ).toContain('under master key 2')

  const DATABASE_URL = await postgres.createDatabase()
  writeFileSync(join(folder, 'dump.sql'), await dump())
  await psql(
    DATABASE_URL,
    '-f',
    join(folder, 'dump.sql'),
    '-c',
    'delete from public.site_rate_limits',
  )
  replica = await startReplica({ DATABASE_URL, MASTER_KEYS: next })
  expect((await visitor.logIn(email)).accounts).toEqual(user.accounts)
  expect((await deriveKeys((await unlock(visitor, user.address)).entropy)).addresses.eip155).toBe(
    user.address,
  )
  expect(await psql(DATABASE_URL, '-c', listAddresses)).toBe(before)

  await psql(DATABASE_URL, '-c', 'delete from site_keyring')
  await expect(runCommand(['init'], { ...env, DATABASE_URL, MASTER_KEYS: next })).rejects.toThrow(
    'users but no keyring',
  )
})

test('a replica with the other print of a key makes nothing, and is unhealthy', async () => {
  const DATABASE_URL = await postgres.createDatabase()
  const run = (line: string, keys = '') =>
    runCommand(line.split(' '), { ...env, DATABASE_URL, MASTER_KEYS: `${env.MASTER_KEYS},${keys}` })
  await run('init')
  await run(`project create app --name App --origin ${origin}`)
  const [kept, stray] = [await run('key create'), await run('key create')]
  const [right, wrong] = await Promise.all(
    [kept, stray].map((key) =>
      startReplica({ DATABASE_URL, MASTER_KEYS: `${env.MASTER_KEYS},${key}` }),
    ),
  )
  const health = async ({ url }: Replica) => (await fetch(`${url}/healthz`)).status
  await expect(run('key rotate', `${kept},${stray}`)).rejects.toThrow('version 2 appears twice')
  expect(await health(wrong)).toBe(200)

  await run('key rotate', kept)
  expect([await health(right), await health(wrong)]).toEqual([200, 503])
  await expect(visit(() => wrong.url).logIn(newEmail(), { enrol: false })).rejects.toMatchObject(
    refusal('UNAVAILABLE'),
  )
  expect(await psql(DATABASE_URL, '-c', 'select count(*) from site_users')).toBe('0')
  const [, { fingerprint }] = JSON.parse(await run('key list', kept))
  await expect(run('project list', stray)).rejects.toThrow(`with fingerprint ${fingerprint}`)
})

test('a wallet stored by the first release still opens', async () => {
  const DATABASE_URL = await postgres.createDatabase()
  await psql(
    DATABASE_URL,
    '-c',
    readFileSync(new URL('./fixtures/wallet-v1.sql', import.meta.url), 'utf8'),
  )
  const { url } = await startReplica({ DATABASE_URL, MASTER_KEYS: fixture.masterKeys })
  const visitor = await visit(() => url).arrive()
  const { address } = await visitor.logIn(fixture.email)
  const { entropy } = await unlock(visitor, address)
  expect([toPhrase(entropy), (await deriveKeys(entropy)).addresses]).toEqual([
    fixture.phrase,
    fixture.addresses,
  ])
  expect(address).toBe(fixture.addresses.eip155)
})
