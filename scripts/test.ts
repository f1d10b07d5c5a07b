// Every check, or with `--quick` those that need no browser, build or install. It goes on after a
// failure, so that one run reports them all.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installSystemPackages } from './system-packages.ts'
import { root } from './workspace.ts'

const results: { check: string; passed: boolean; seconds: number }[] = []
const env = { ...process.env }

/** With `aside`, the output is held back until the check ends, so that two do not interleave. */
async function run(check: string, args: string[] = [], aside = false): Promise<void> {
  const started = Date.now()
  const heading = `\n── ${check}\n`
  const held: Buffer[] = [Buffer.from(heading)]
  if (!aside) process.stdout.write(heading)
  const child = spawn('pnpm', ['--silent', 'run', check, ...args], {
    cwd: root,
    env,
    stdio: aside ? 'pipe' : 'inherit',
  })
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (part) => held.push(part))
  const [status] = await once(child, 'close')
  if (aside) process.stdout.write(Buffer.concat(held))
  results.push({ check, passed: status === 0, seconds: Math.round((Date.now() - started) / 1000) })
}

async function runEach(checks: string[], aside = false): Promise<void> {
  for (const check of checks) await run(check, [], aside)
}

const onSource = ['lint', 'types', 'imports', 'knip', 'exports', 'licences', 'snippets']

if (process.argv.includes('--quick')) {
  await runEach(onSource)
  await run('unit', ['--changed', 'main', '--passWithNoTests'])
} else {
  const tarballs = mkdtempSync(join(tmpdir(), 'latchkey-tarballs-'))
  process.on('exit', () => rmSync(tarballs, { recursive: true, force: true }))
  // Downloads and single-threaded checks leave a core free, so they run side by side.
  await Promise.all([
    installSystemPackages(),
    runEach([...onSource, 'build'], true).then(() => run('tarballs', [tarballs], true)),
  ])
  // Built and packed once, for every check after this.
  env.PACKED_IN = tarballs
  env.PAGES_FILE = join(root, 'apps/secure-site/dist/pages.json')
  await Promise.all([run('packages', [], true), run('size', [], true)])
  await runEach(['unit', 'e2e'])
}

console.table(results)
const failed = results.filter(({ passed }) => !passed).length
console.log(`checks: ${results.length - failed} passed, ${failed} failed`)
process.exitCode = failed ? 1 : 0
