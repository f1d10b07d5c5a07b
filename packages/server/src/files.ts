import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { ConfigError, type Environment } from './config.ts'

/** A file that an operator saved: UTF-8, or the UTF-16 of Windows PowerShell. Drops a byte-order mark. */
export function readTextFile(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path))
  } catch (error) {
    throw new ConfigError(`${path}: ${(error as Error).message}`)
  }
}

const commentOrQuoted = /^[ \t]*#.*|(?<==[ \t]{0,8})(?:"[^"]*"|'[^']*'|`[^`]*`)(?:[ \t]*#.*)?/gm
const blankOrSetting = /^[ \t]*(?:$|(?:export )?[\w.-]+[ \t]*=)/

/** Node's parser passes over a line that it cannot read, and the setting would go missing unseen. */
function findUnreadableLine(text: string): number {
  const bare = text.replace(commentOrQuoted, (found) => found.replace(/[^\n]/g, ''))
  return bare.split(/\r?\n/).findIndex((line) => !blankOrSetting.test(line)) + 1
}

/** Adds the settings of a `.env` file, if there is one. A variable that is already set wins. */
export function loadEnvFile(file = '.env', env: Environment = process.env): void {
  const path = resolve(file)
  if (!existsSync(path)) return
  const text = readTextFile(path)
  const line = findUnreadableLine(text)
  if (line) throw new ConfigError(`${path}: line ${line} is not NAME=value in UTF-8.`)
  const settings = Object.entries(parseEnv(text))
  const [garbled] = settings.find(([, value]) => /[\0\ufffd]/.test(value ?? '')) ?? []
  if (garbled) throw new ConfigError(`${path}: ${garbled} is not UTF-8. Save the file as UTF-8.`)
  for (const [name, value] of settings) env[name] ??= value
}
