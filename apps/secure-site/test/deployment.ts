import { randomUUID } from 'node:crypto'
import { startMailServer } from '@latchkey/devnet/mail'
import { startPostgres } from '@latchkey/devnet/postgres'
import { connectPostgres, createLogger } from '@latchkey/server'
import { afterAll } from 'vitest'
import { readSiteConfig } from '../src/config.ts'
import { runCommand, startSecureSite } from '../src/index.ts'
import { openKeyring } from '../src/keys/keyring.ts'
import { createToken } from '../src/keys/secrets.ts'
import { grantFresh } from '../src/login/fresh.ts'
import { appOrigin, createVisitor, newEmail, siteUrl } from './visitor.ts'

export const [postgres, mail] = await Promise.all([startPostgres(), startMailServer()])

const stops: (() => unknown)[] = [postgres.stop, mail.stop]
export const stopAfterAll = (stop: () => unknown) => void stops.push(stop)
afterAll(async () => {
  for (const stop of stops.reverse()) await stop()
})

/** A site on a database and a clock of its own. Its one network is never read unless replaced. */
export async function deploy(settings: Record<string, string> = {}, options = {}) {
  const env = {
    PORT: '0',
    PUBLIC_URL: siteUrl,
    LOG_LEVEL: 'silent',
    SMTP_URL: mail.smtpUrl,
    DEMO_ORIGINS: appOrigin,
    NETWORKS: JSON.stringify({
      'eip155:31337': { name: 'Local', symbol: 'ETH', rpcUrls: [mail.inboxUrl] },
    }),
    DATABASE_URL: settings.DATABASE_URL ?? (await postgres.createDatabase()),
    ...settings,
  }
  let time = Date.now()
  async function startReplica(change = {}) {
    const replica = await startSecureSite({
      env: { ...env, ...change },
      now: () => time,
      ...options,
    })
    stopAfterAll(replica.close)
    return replica
  }
  const site = await startReplica()
  const silent = createLogger({ service: 'test', level: 'silent' })
  const { db, close } = connectPostgres(env.DATABASE_URL, 60_000, silent)
  stopAfterAll(close)

  const pass = (seconds: number) => {
    time += seconds * 1000
  }
  const bare = (more = {}) => createVisitor({ url: () => site.localUrl, mail, ...more })
  /** With the cookie that a page would set. Asking for one would build the pages. */
  const arrive = async (more = {}) =>
    Object.assign(bare(more), { cookie: `__Host-device=${createToken()}.${createToken()}` })
  /** Logs in, in a browser of their own that is verified. */
  async function member(email = newEmail()) {
    pass(31)
    const visitor = await arrive()
    const user = await visitor.logIn(email)
    async function fresh(action: string) {
      pass(31)
      await visitor.prove({ type: 'fresh', user: user.id, action }, email)
    }
    return { visitor, email, user, fresh, own: { user: user.id } }
  }
  /** Someone who has signed in to a passkey project, and has yet to make the wallet. */
  async function newcomer(projectId: string, email = newEmail()) {
    const [visitor, id] = [await arrive({ projectId }), randomUUID()]
    await visitor.frame('login/start', { id, provider: 'email' })
    const { userId } = await visitor.prove({ type: 'signIn', login: id }, email)
    return { visitor, email, own: { user: userId } }
  }
  const run = (line: string, change = {}) => runCommand(line.split(' '), { ...env, ...change })
  const query = async (text: string) => (await db.execute(text)).rows
  /** What `check` finds, as `<problem> <user id>`. */
  async function check(change = {}) {
    const report = await run('check', change).catch((error) => error.message)
    return JSON.parse(report).problems.map(({ problem, userId }) => `${problem} ${userId}`)
  }
  async function openStore(change = {}) {
    const config = readSiteConfig({ ...env, ...change })
    return { config, db, secrets: await openKeyring(db, config, false), now: () => time }
  }
  /** Passes a fresh check without its email. */
  async function grant({ cookie }, userId: string, action: string) {
    const store = await openStore()
    const require = () => store.secrets.hash('browser', cookie.split(/[=.]/)[1])
    await grantFresh({ site: store, browser: { require } }, userId, action)
  }
  /** Gives a function that puts every row back as it is now. */
  async function snapshot() {
    const saved = `saved_${randomUUID().slice(0, 8)}`
    const tables = await query(
      `select tablename as name from pg_tables where schemaname = 'public'`,
    )
    const each = (write: (name: string) => string) =>
      tables.map(({ name }) => write(name)).join(';')
    await query(
      `create schema ${saved}; ${each((name) => `create table ${saved}.${name} as table ${name}`)}`,
    )
    return () =>
      query(
        `set local session_replication_role = replica; ${each((name) => `delete from ${name}; insert into ${name} overriding system value table ${saved}.${name}`)}`,
      )
  }
  return {
    openStore,
    grant,
    snapshot,
    env,
    site,
    startReplica,
    pass,
    bare,
    arrive,
    member,
    newcomer,
    run,
    query,
    check,
  }
}
