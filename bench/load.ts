// The production builds of both servers under load and faults, all on loopback. docs/production.md
// gives the method.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { startMailServer } from '../packages/devnet/src/mail/index.ts'
import { startPostgres } from '../packages/devnet/src/postgres/index.ts'
import { root } from '../scripts/workspace.ts'
import { type Service, setUpGateway, setUpSite } from './load/deployment.ts'
import { runFaults } from './load/faults.ts'
import { runGrowth, sizes } from './load/growth.ts'

const limitMinutes = 7
setTimeout(() => {
  console.error(`The run did not end within ${limitMinutes} minutes.`)
  process.exit(1)
}, limitMinutes * 60_000)
// Exiting, unlike dying by a signal, stops the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

const folder = mkdtempSync(join(tmpdir(), 'latchkey-load-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
for (const app of ['gateway', 'secure-site']) {
  execFileSync('pnpm', ['build'], { cwd: join(root, 'apps', app) })
  cpSync(join(root, 'apps', app, 'dist'), join(folder, app), { recursive: true })
}

const [postgres, mail] = await Promise.all([startPostgres({ fsync: true }), startMailServer()])
// Both servers want a node in their settings, and nothing here calls one.
const rpc = mail.inboxUrl
const siteOn = (database: string): Promise<Service> =>
  setUpSite(join(folder, 'secure-site'), { database, smtp: mail.smtpUrl, rpc })

const survived = await runFaults(postgres, mail, {
  site: await siteOn(postgres.url),
  gateway: await setUpGateway(join(folder, 'gateway'), { database: postgres.url, rpc }),
})

const sites = []
for (const users of sizes) {
  const database = await postgres.createDatabase()
  sites.push({ users, database, service: await siteOn(database) })
}
const scaled = await runGrowth(mail, sites)

console.log(`${survived && scaled ? 'ok' : 'FAIL'}; load average ${loadavg()[1]?.toFixed(1)}`)
process.exit(survived && scaled ? 0 : 1)
