import { hostname } from 'node:os'
import { parseArgs } from 'node:util'
import { createLogger, type Database, type Environment, openDatabase } from '@latchkey/server'
import { desc } from 'drizzle-orm'
import { backendCommands } from '../backend/commands.ts'
import { readSiteConfig } from '../config.ts'
import { migrations } from '../database/migrations.ts'
import { audit } from '../database/tables.ts'
import { openKeyring, requireWalletKeys } from '../keys/keyring.ts'
import { createMasterKey, masterKeysSetting, newestVersion } from '../keys/master-keys.ts'
import { rotate } from '../keys/rotate.ts'
import { type Command, flags, refuse, toJson } from './command.ts'
import { contractCommands } from './contracts.ts'
import { doctor } from './doctor.ts'
import { projectCommands } from './projects.ts'
import { repairCommands } from './repair.ts'
import { userCommands } from './users.ts'

const commands: Record<string, Command> = {
  init: {
    usage: '',
    async run({ record }) {
      await record('database')
      return 'The database is ready.'
    },
  },
  'key rotate': {
    usage: '',
    resumable: true,
    async run({ store, record }) {
      // A key that was merely left out is no reason to call its wallets lost.
      await requireWalletKeys(store.db, store.config.MASTER_KEYS)
      await record('master key', 'Started.')
      const { master, rewrapped, unopened } = await rotate(store)
      const done = [
        `${unopened.length ? 'All else' : 'Everything'} is under master key ${master.version} (fingerprint ${master.fingerprint}); ${rewrapped} wallet(s) rewrapped.`,
        ...unopened.map((id) => `No key opens the wallet of user ${id}.`),
      ].join('\n')
      await record('master key', done)
      return unopened.length
        ? refuse(`${done}\nAdd the key that made them to MASTER_KEYS, and rotate again.`)
        : done
    },
  },
  ...projectCommands,
  ...contractCommands,
  ...userCommands,
  ...repairCommands,
  ...backendCommands,
  audit: {
    usage: '[--limit <lines>]',
    async run({ store, flags: { limit = '100' } }) {
      if (!/^[1-9]\d{0,6}$/.test(limit)) refuse('--limit takes a whole number.')
      return toJson(
        await store.db.select().from(audit).orderBy(desc(audit.id)).limit(Number(limit)),
      )
    },
  },
}

const usage = [
  'Commands:',
  'serve',
  'doctor',
  'key create',
  'key list',
  ...Object.entries(commands).map(([name, { usage }]) => `${name} ${usage}`.trim()),
].join('\n  ')

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof flags; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: flags, allowPositionals: true })
  } catch (error) {
    return refuse(`${(error as Error).message}\n${usage}`)
  }
}

/** Runs one of the operator's commands, and gives what it prints. Throws a `ConfigError` to refuse. */
export async function runCommand(
  args: string[],
  env: Environment,
  open?: Database,
): Promise<string> {
  const { values, positionals } = parse(args)
  const words = Object.hasOwn(commands, positionals.slice(0, 3).join(' ')) ? 3 : 2
  const [name, subject = '', ...extra] = [
    positionals.slice(0, words).join(' '),
    ...positionals.slice(words),
  ]
  if (values.help || name === 'help') return usage
  if (name === 'key create') {
    const held = masterKeysSetting.safeParse(env.MASTER_KEYS).data
    return createMasterKey(held ? newestVersion(held) + 1 : 1)
  }
  if (name === 'doctor') return doctor(readSiteConfig(env))
  if (name === 'key list')
    return toJson(
      readSiteConfig(env).MASTER_KEYS.map(({ version, fingerprint }) => ({ version, fingerprint })),
    )
  const command = Object.hasOwn(commands, name) && !extra.length ? commands[name] : undefined
  if (!command) refuse(`Unknown command "${positionals.join(' ')}".\n${usage}`)

  const config = readSiteConfig(env)
  const init = name === 'init'
  const log = createLogger({ service: 'site', level: 'warn' })
  const database = open
    ? { db: open, close: async () => {} }
    : await openDatabase({ name: 'site', config, migrations, init, log })
  try {
    const secrets = await openKeyring(database.db, config, init)
    const actor = env.OPERATOR || `${env.USER ?? 'unknown'}@${hostname()}`
    const run = (db: Database): Promise<string> =>
      command.run({
        subject,
        flags: values,
        store: { config, db, secrets, now: Date.now },
        async record(about, detail = '') {
          await db
            .insert(audit)
            .values({ at: new Date(), actor, action: name, subject: about, detail })
        },
      })
    return await (command.resumable ? run(database.db) : database.db.transaction(run))
  } finally {
    await database.close()
  }
}
