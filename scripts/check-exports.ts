// Holds the published names to a snapshot, so that none comes or goes by accident, and
// asks for TSDoc on those for apps. `--update` writes the snapshot.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listExports } from './exports.ts'

const snapshot = join(import.meta.dirname, 'exports.generated.txt')
const exported = listExports()
const current = exported
  .map(({ entry, name = '', isType }) => `${entry} ${name}${isType ? ' (type)' : ''}`.trim())
  .sort()

if (process.argv.includes('--update')) writeFileSync(snapshot, `${current.join('\n')}\n`)
const saved = readFileSync(snapshot, 'utf8').trim().split(/\r?\n/)
const changes = [
  ...saved.filter((line) => !current.includes(line)).map((line) => `removed: ${line}`),
  ...current.filter((line) => !saved.includes(line)).map((line) => `added:   ${line}`),
]

if (changes.length) {
  console.log(changes.join('\n'))
  console.log('A removal breaks apps. If all of this is meant, run `pnpm exports --update`.')
  process.exitCode = 1
} else console.log(`exports: ${current.length} names match the snapshot`)

/** The parts that our own views and servers are built from. */
const plumbing = /^@latchkey\/(ui$|core\/schemas$|frame\/(site|schema))/
for (const { entry, name, undocumentedIn } of exported) {
  if (!undocumentedIn || plumbing.test(entry)) continue
  console.log(`${undocumentedIn}: ${name} has no TSDoc comment`)
  process.exitCode = 1
}
