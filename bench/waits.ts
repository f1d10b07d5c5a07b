// What visitors wait longest for, in the demo. `pnpm waits [other checkout] [--runs 5] [--trace]`
// sets this checkout beside another one that is installed, such as an earlier release.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { findChromium, isolationArgs } from '../scripts/chromium.mjs'
import { root } from '../scripts/workspace.ts'
import { serveDemo } from './waits/demo.ts'
import { journeys } from './waits/journeys.ts'
import { visit } from './waits/visit.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' }, trace: { type: 'boolean', default: false } },
})
const checkouts = [root, ...positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path))]
const demos = await Promise.all(checkouts.map(serveDemo))
// An exclusion would outrank the demos' rules, so loopback is mapped to itself.
const rules = [
  ...demos.flatMap((demo) => demo.hostRules),
  'MAP localhost 127.0.0.1',
  'MAP 127.0.0.1 127.0.0.1',
  'MAP * ~NOTFOUND',
]
const browser = await chromium.launch({
  executablePath: `${findChromium()}`,
  args: isolationArgs.map((arg) => arg.replace(/(?<=^--host-resolver-rules=).*/, rules.join(', '))),
})

const samples: Record<string, number[][]> = {}
try {
  for (let run = 0; run < Number(values.runs); run++)
    for (const journey of journeys)
      for (const [index, demo] of demos.entries())
        for (const [wait, ms] of await visit(browser, demo, journey, values.trace)) {
          samples[wait] ??= demos.map(() => [])
          samples[wait][index]?.push(ms)
        }
} finally {
  await browser.close()
  await Promise.all(demos.map((demo) => demo.stop()))
}

const median = (list: number[]): number =>
  Math.round(Number(list.toSorted((a, b) => a - b)[list.length >> 1]))
console.table(
  Object.entries(samples).map(([wait, lists]) => {
    const [ms = 0, other] = lists.map(median)
    return { wait, ms, ...(other && { other, ratio: Number((ms / other).toFixed(2)) }) }
  }),
)
