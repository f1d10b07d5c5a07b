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

/** Node's parser passes over a line that it cannot read, and ends a password at its first `#`. */
function findMisreadLine(text: string): string | undefined {
  const bare = text.replace(commentOrQuoted, (found) => found.replace(/[^\n]/g, ''))
  for (const [index, line] of bare.split('\n').entries()) {
    if (!blankOrSetting.test(line)) return `line ${index + 1} is not NAME=value in UTF-8.`
    if (/^[^#]*[^\s#]#/.test(line))
      return `line ${index + 1} has a # in its value. Put the value in quotes.`
  }
  return undefined
}

/** Adds the settings of a `.env` file, if there is one. A variable that is already set wins. */
export function loadEnvFile(file = '.env', env: Environment = process.env): void {
  const path = resolve(file)
  if (!existsSync(path)) return
  const text = readTextFile(path).replace(/\r\n?/g, '\n')
  const misread = findMisreadLine(text)
  if (misread) throw new ConfigError(`${path}: ${misread}`)
  const settings = Object.entries(parseEnv(text))
  const [garbled] = settings.find(([, value]) => /[\0\ufffd]/.test(value ?? '')) ?? []
  if (garbled) throw new ConfigError(`${path}: ${garbled} is not UTF-8. Save the file as UTF-8.`)
  for (const [name, value] of settings) env[name] ??= value
}
