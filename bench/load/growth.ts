import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { MailServer } from '../../packages/devnet/src/mail/index.ts'
import { askForCode, logIn, type User, type UsersApi, usersApi } from './clients.ts'
import { project, runSql, type Service } from './deployment.ts'

export const sizes = [10_000, 100_000] as const
const rounds = 150
const pageSize = 50
const limit = 1.5
/** A mailbox gets one code in 30 s. */
const codeGapMs = 31_000

/**
 * Copies a real user's rows under new keys and addresses, half of them older than the real users and
 * half newer. The copies cannot log in, but weigh as much in each table and index.
 */
const fill = (copies: number): string => `
  create temp table copies as select
    md5(n::text) as key,
    '0x' || left(md5(n::text) || md5('a' || n), 40) as address,
    date_trunc('second', now()) + (3600 + n) * (n % 2 * 2 - 1) * interval '1 second' as made
  from generate_series(1, ${copies}) n;
  ${Object.entries({
    site_users: `'id', key, 'created_at', made`,
    site_wallets: `'user_id', key, 'evm_address', address, 'solana_address', md5(key)`,
    site_identities: `'user_id', key, 'lookup', md5(key)`,
    site_sessions: `'user_id', key, 'token_hash', md5(key)`,
  })
    .map(
      ([table, keys]) => `insert into ${table} select copy.*
        from copies, (select t from ${table} t limit 1) model,
          jsonb_populate_record(model.t, jsonb_build_object(${keys})) copy;`,
    )
    .join('\n')}
  insert into site_smart_accounts select key, '', '0x' || reverse(right(address, 40)), '' from copies;
  insert into site_user_emails select md5(key), key from copies;
  analyze;
  select count(*) from site_wallets;`

interface Site {
  users: number
  database: string
  service: Service
}

interface Filled {
  users: number
  url: string
  api: UsersApi
  /** A page of real users, halfway down the list, and the cursor that gives it. */
  page: User[]
  cursor: string
}

async function startFilled(mail: MailServer, { users, database, service }: Site): Promise<Filled> {
  const { url } = await service.start()
  const api = usersApi(url, await service.run(`project key create ${project}`))
  await logIn(() => url, mail, `model-${users}@example.com`)
  const page: User[] = []
  while (page.length < pageSize) page.push(await api.makeAhead(`ahead-${page.length}@example.com`))
  const { next: cursor } = await api.list({ limit: '1' })
  assert.equal(await runSql(database, fill(users - pageSize - 1)), `${users}`)
  return { users, url, api, page, cursor }
}

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number

/** Does the work once, and gives the milliseconds that each named part of it took. */
type Timed = (site: Filled, round: number) => Promise<Record<string, number>>

/** Goes from one site to the other and back, so that other load falls on both alike. */
async function compare(sites: Filled[], time: Timed): Promise<boolean> {
  const samples = new Map(sites.map((site) => [site, [] as Record<string, number>[]]))
  for (let round = 0; round < rounds; round++)
    for (const site of round % 2 ? sites : sites.toReversed())
      samples.get(site)?.push(await time(site, round))
  const taken = [...samples.values()]
  const ratios = Object.keys(taken[0]?.[0] ?? {}).map((part) => {
    const [small = 0, large = 0] = taken.map((all) => median(all.map((one) => one[part] as number)))
    console.log(
      `${part}: ${small.toFixed(1)} ms with ${sizes[0]} users, ${large.toFixed(1)} ms with ${sizes[1]};`,
      `ratio ${(large / small).toFixed(2)}, of ${limit}`,
    )
    return large / small
  })
  return ratios.every((ratio) => ratio <= limit)
}

function timeLogin(mail: MailServer, kind: string): Timed {
  return async ({ url, users }, round) => {
    const began = performance.now()
    const enterCode = await askForCode(() => url, mail, `user-${round}-of-${users}@example.com`)
    const mailed = performance.now()
    await enterCode()
    const ended = performance.now()
    // Waiting for the mail server is most of a login, and would hide a change in the rest.
    return { [kind]: ended - began, [`${kind}, code alone`]: ended - mailed }
  }
}

const timeUsersApi: Timed = async ({ api, page, cursor }, round) => {
  async function time(query: Record<string, string>, expected: User[]): Promise<number> {
    const began = performance.now()
    const { users } = await api.list(query)
    const ms = performance.now() - began
    assert.deepEqual(users, expected)
    return ms
  }
  const user = page[round % page.length] as User
  const [evm = '', solana = ''] = user.accounts.map(({ address }) => address)
  return {
    'find by email': await time({ email: user.email }, [user]),
    'find by EVM address': await time({ address: evm }, [user]),
    'find by Solana address': await time({ address: solana }, [user]),
    [`a page of ${pageSize}`]: await time({ cursor, limit: `${pageSize}` }, page),
  }
}

/** Times logins and the users API on a site of each size. */
export async function runGrowth(mail: MailServer, sites: Site[]): Promise<boolean> {
  const filled: Filled[] = []
  for (const site of sites) filled.push(await startFilled(mail, site))
  const held = [await compare(filled, timeLogin(mail, 'first login'))]
  const gap = sleep(codeGapMs)
  held.push(await compare(filled, timeUsersApi))
  await gap
  held.push(await compare(filled, timeLogin(mail, 'later login')))
  return held.every(Boolean)
}
