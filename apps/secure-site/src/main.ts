import { ConfigError, closeOnSignals, loadEnvFile } from '@latchkey/server'
import { runCommand, startSecureSite } from './index.ts'
import { FailedCheck } from './operator/command.ts'

const args = process.argv.slice(2)
try {
  loadEnvFile()
  if (!args.length || args[0] === 'serve')
    closeOnSignals(await startSecureSite({ env: process.env }))
  else console.log(await runCommand(args, process.env))
} catch (error) {
  if (!(error instanceof ConfigError)) throw error
  if (error instanceof FailedCheck) console.log(error.message)
  else console.error(error.message)
  process.exitCode = 1
}
