import { setTimeout as sleep } from 'node:timers/promises'
import type { MailServer } from '../../packages/devnet/src/mail/index.ts'
import type { Postgres } from '../../packages/devnet/src/postgres/index.ts'
import { logIn, type Pick, registerName, resolveName } from './clients.ts'
import { databaseTimeoutMs, type Replica, runSql, type Service, zone } from './deployment.ts'

const writes = 600
const clients = 4
const outageMs = 2_000
/** Long enough for a statement to time out, and then a rollback queued behind it. */
const stallSeconds = (2.6 * databaseTimeoutMs) / 1000
/** A client that failed waits this long, as a person would, before it tries with new data. */
const pauseMs = 250
/** A mailbox gets one code in 30 s, and reading a wallet back takes another. */
const codeGapMs = 31_000

interface Workload {
  name: string
  service: Service
  keyOf(index: number): string
  write(pick: Pick, key: string): Promise<string>
  read(pick: Pick, key: string): Promise<string | undefined>
}

/** What one workload met from the start of a fault to the start of the next. */
interface Damage {
  fault: string
  failures: Record<string, number>
  /** From the fault's end to the end of the first write that began after it and succeeded. */
  recoveryMs?: number
  failedAfterwards: number
}

/** The fault was met, no answer was a 500, and writes worked again. */
function wasWeathered({ failures, recoveryMs }: Damage): boolean {
  const answers = Object.keys(failures)
  return (
    answers.length > 0 && !answers.some((one) => one.startsWith('500')) && recoveryMs !== undefined
  )
}

const inTurn = (replicas: Replica[]): Pick => {
  let turn = 0
  return () => replicas[turn++ % replicas.length]?.url as string
}

const together = (work: () => Promise<void>): Promise<unknown> =>
  Promise.all(Array.from({ length: clients }, work))

/** Writes through two replicas of each server while they and Postgres fail, then reads all back. */
export async function runFaults(
  postgres: Postgres,
  mail: MailServer,
  services: Record<'site' | 'gateway', Service>,
): Promise<boolean> {
  const logInTo = (pick: Pick, email: string): Promise<string> => logIn(pick, mail, email)
  const workloads: Workload[] = [
    {
      name: 'wallets',
      service: services.site,
      keyOf: (n) => `user-${n}@example.com`,
      write: logInTo,
      read: logInTo,
    },
    {
      name: 'names',
      service: services.gateway,
      keyOf: (n) => `name-${n}.${zone}`,
      write: registerName,
      read: resolveName,
    },
  ]
  const runs = await Promise.all(
    workloads.map(async (workload) => ({
      ...workload,
      replicas: await Promise.all([workload.service.start(), workload.service.start()]),
      acknowledged: new Map<string, string>(),
      tried: 0,
      damage: [] as Damage[],
    })),
  )
  let backAt = Number.POSITIVE_INFINITY
  let paced = true
  const progress = (): number => Math.min(...runs.map((run) => run.acknowledged.size))

  const writing = runs.map((run) => {
    const pick = inTurn(run.replicas)
    return together(async () => {
      while (run.acknowledged.size < writes && run.tried < 2 * writes) {
        // Between faults the quicker workload waits for the other, so that it lasts as long.
        while (paced && run.acknowledged.size > progress() + 20) await sleep(5)
        const [key, began] = [run.keyOf(run.tried++), performance.now()]
        try {
          run.acknowledged.set(key, await run.write(pick, key))
          const damage = run.damage.at(-1)
          if (damage && began > backAt) damage.recoveryMs ??= Math.round(performance.now() - backAt)
        } catch (error) {
          const { message } = error as Error
          const damage = run.damage.at(-1)
          if (!damage) throw error
          damage.failures[message] = (damage.failures[message] ?? 0) + 1
          if (began > backAt) damage.failedAfterwards++
          await sleep(pauseMs)
        }
      }
    })
  })

  const faults = Object.entries({
    async 'a replica killed'() {
      for (const { replicas } of runs) replicas[0].child.kill('SIGKILL')
      // The time that a proxy's health check takes to notice.
      await sleep(1_000)
      for (const { replicas } of runs) replicas.shift()
    },
    'Postgres stalled': () =>
      runSql(
        postgres.url,
        `lock table site_identities, gateway_names in share mode; select pg_sleep(${stallSeconds})`,
      ),
    'Postgres stopped': () => postgres.restart(() => sleep(outageMs)),
    'Postgres killed': () => postgres.crash(() => sleep(outageMs)),
  })
  for (const [index, [fault, cause]] of faults.entries()) {
    while (progress() < (writes * (index + 1)) / (faults.length + 1)) await sleep(5)
    paced = false
    // Lets every client get a request under way.
    await sleep(100)
    backAt = Number.POSITIVE_INFINITY
    for (const { damage } of runs) damage.push({ fault, failures: {}, failedAfterwards: 0 })
    await cause()
    backAt = performance.now()
    paced = true
  }
  await Promise.all(writing)

  // Both a survivor and a replica that never saw the writes answer.
  for (const run of runs) run.replicas.push(await run.service.start())
  await sleep(codeGapMs)
  let held = true
  for (const run of runs) {
    const [pick, left] = [inTurn(run.replicas), run.acknowledged.entries()]
    let lost = 0
    await together(async () => {
      for (const [key, address] of left)
        if ((await run.read(pick, key).catch(String)) !== address) lost++
    })
    for (const { child } of run.replicas) child.kill()
    const { name, acknowledged, damage } = run
    console.log(`${name}: ${acknowledged.size} acknowledged, ${lost} lost`)
    for (const one of damage) console.log(`  ${JSON.stringify(one)}`)
    held &&= lost === 0 && acknowledged.size >= writes && damage.every(wasWeathered)
  }
  // It exits with 1, and so throws, if it finds a problem.
  const { users } = JSON.parse(await services.site.run('check'))
  console.log(`check: ${users} users, no problem`)
  return held
}
