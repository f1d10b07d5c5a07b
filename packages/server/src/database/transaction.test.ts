import { startFaultProxy, startPostgres } from '@latchkey/devnet/postgres'
import { sql } from 'drizzle-orm'
import pg from 'pg'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { createServer, readConfig, serverSettings } from '../index.ts'
import { isDatabaseOutage } from './outage.ts'

const postgres = await startPostgres()
afterAll(() => postgres.stop())

const migrations = [{ id: 'notes/1', sql: 'create table a (id text); create table b (id text)' }]

async function start(DATABASE_URL, change = {}, init = false) {
  const config = { ...readConfig(serverSettings, { LOG_LEVEL: 'silent', DATABASE_URL }), ...change }
  const server = await createServer({ name: 'one', config, migrations, init })
  onTestFinished(server.close)
  return server
}

async function setUp(change = {}) {
  const url = await postgres.createDatabase()
  const [proxy, other] = [await startFaultProxy(url), new pg.Client(url)]
  await other.connect()
  onTestFinished(() => other.end().then(proxy.stop))
  const { db } = await start(proxy.url, change)
  const saved = async () =>
    (await other.query('select id from a union all select id from b')).rows.map(({ id }) => id)
  return { db, proxy, other, saved }
}

const write = (db, table, id) => db.execute(sql`insert into ${sql.raw(table)} values (${id})`)
const writeBoth = (db, id) =>
  db.transaction(async (tx) => {
    await write(tx, 'a', id)
    await write(tx, 'b', id)
  })

test('Postgres itself ends a statement that waits too long, and no later commit saves its half', async () => {
  const { db, other, saved } = await setUp({ DATABASE_TIMEOUT_MS: 1_000 })
  await other.query('begin; lock table b in share mode')
  await expect(writeBoth(db, 'stalled')).rejects.toSatisfy(isDatabaseOutage)
  const waiting = async () => (await other.query('select from pg_locks where not granted')).rowCount
  await expect.poll(waiting, { timeout: 30_000 }).toBe(0)
  await other.query('commit')
  await writeBoth(db, 'later')
  expect(await saved()).toEqual(['later', 'later'])
})

test('Postgres frees the locks of a transaction whose server has gone silent', async () => {
  const { db, proxy, other, saved } = await setUp({ DATABASE_TIMEOUT_MS: 500 })
  proxy.arm('stall', /^commit/)
  await expect(writeBoth(db, 'silent')).rejects.toSatisfy(isDatabaseOutage)
  await other.query('begin; lock table a; commit')
  proxy.heal()
  expect(await saved()).toEqual([])
})

test('connections that break at BEGIN do not use up the pool', async () => {
  const { db, proxy, saved } = await setUp()
  for (let n = 0; n < 11; n++) {
    proxy.arm('cut', /^begin/)
    await expect(writeBoth(db, 'cut')).rejects.toSatisfy(isDatabaseOutage)
  }
  await writeBoth(db, 'later')
  expect(await saved()).toEqual(['later', 'later'])
})

test('a transaction that hid a failed statement is not acknowledged', async () => {
  const { db, saved } = await setUp()
  const hiding = db.transaction(async (tx) => {
    await write(tx, 'a', 'lost')
    await write(tx, 'missing', 'lost').catch(() => {})
  })
  await expect(hiding).rejects.toThrow('rolled back')
  await db.transaction(async (tx) => {
    await write(tx, 'a', 'outer')
    await tx.transaction((inner) => write(inner, 'missing', 'inner')).catch(() => {})
  })
  expect(await saved()).toEqual(['outer'])
})

test('work that outlives its transaction writes nothing', async () => {
  const { db, saved } = await setUp()
  const failure = new Error('Refused')
  const leaked = await db
    .transaction((tx) => Promise.reject(Object.assign(failure, { tx })))
    .catch((error) => error.tx)
  await expect(write(leaked, 'a', 'late')).rejects.toThrow()
  expect(await saved()).toEqual([])
})

test('commits wait for the disk, whatever the database’s default', async () => {
  const { proxy, other } = await setUp()
  await other.query(`alter database ${other.database} set synchronous_commit = off`)
  const { db } = await start(proxy.url)
  const { rows } = await db.execute(sql`show synchronous_commit`)
  expect(rows).toEqual([{ synchronous_commit: 'on' }])
})

test('a database that production has used is not served in development', async () => {
  const url = await postgres.createDatabase()
  await start(url)
  await start(url, { NODE_ENV: 'production' })
  await expect(start(url)).rejects.toThrow('set NODE_ENV=production')
})
