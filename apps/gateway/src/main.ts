import {
  ConfigError,
  closeOnSignals,
  createLogger,
  type Database,
  HttpError,
  loadEnvFile,
  openDatabase,
  readConfig,
} from '@latchkey/server'
import { readEventCounts } from './analytics/table.ts'
import { examineGateway } from './doctor/index.ts'
import { migrations } from './features.ts'
import { runProjectsCommand } from './projects/command.ts'
import { gatewaySettings } from './settings.ts'
import { startGateway } from './start.ts'

const usage = `Latchkey gateway. Settings come from the environment and from ./.env.

  start                    Serve (the default)
  init                     Set up an empty database; production needs this once
  doctor                   Try the database, each node and each provider, and say what to fix
  projects list
  projects create [ID]     Needs --origin; makes up an id if given none
  projects show ID
  projects update ID
  projects delete ID
  events ID                The project's daily event counts

Options of create and update. Repeat one, or separate its values with commas:
  --name TEXT
  --origin PATTERN         Such as https://app.example or 'https://*.app.example'
  --remove-origin PATTERN
  --enable FLAG, --disable FLAG
  --ip-limit N             Quota units a minute for one IP (3000)
  --project-limit N        Quota units a minute for the whole project (300000)`

async function printFromDatabase(
  read: (db: Database) => Promise<unknown>,
  init = false,
): Promise<void> {
  const config = readConfig(gatewaySettings, process.env)
  const log = createLogger({ service: 'gateway', level: 'error' })
  const { db, close } = await openDatabase({ name: 'gateway', config, migrations, init, log })
  try {
    console.log(JSON.stringify(await read(db), null, 2))
  } finally {
    await close()
  }
}

async function serve(): Promise<void> {
  const gateway = await startGateway({ env: process.env })
  closeOnSignals(gateway)
  if (gateway.settings.NODE_ENV === 'development' && !gateway.projects.find('demo'))
    await gateway.projects.save({
      id: 'demo',
      origins: ['http://localhost:*', 'http://127.0.0.1:*'],
    })
  if (!gateway.chains.all.length) gateway.log.warn('no chain is served: set CHAINS_FILE')
}

async function doctor(): Promise<void> {
  const { healthy, text } = await examineGateway(process.env)
  console.log(text)
  if (!healthy) process.exitCode = 1
}

async function run([command = 'start', ...args]: string[]): Promise<void> {
  if ([command, ...args].some((arg) => /^(--help|-h)$/.test(arg))) return console.log(usage)
  loadEnvFile()
  if (command === 'start') return serve()
  if (command === 'doctor') return doctor()
  if (command === 'init') return printFromDatabase(async () => ({ ready: true }), true)
  if (command === 'projects') return printFromDatabase((db) => runProjectsCommand(db, args))
  if (command === 'events')
    return printFromDatabase(async (db) => {
      await runProjectsCommand(db, ['show', ...args])
      return readEventCounts(db, args[0] ?? '')
    })
  throw new ConfigError(`Unknown command "${command}".\n\n${usage}`)
}

run(process.argv.slice(2)).catch((error) => {
  const isExplained = error instanceof ConfigError || error instanceof HttpError || error.code
  console.error(isExplained ? error.message : error)
  process.exitCode = 1
})
