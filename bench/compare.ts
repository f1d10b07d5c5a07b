// Latchkey beside bare React, bare wagmi and RainbowKit, in one run. Arguments go to measure.mjs.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildApps, listApps, measure } from './apps.ts'

type Step = 'button' | 'modal' | 'connect' | 'reconnect'

interface Result {
  size?: { jsAtButton: number; jsAtModal?: number }
  timing?: Partial<Record<Step, { median: number }>>
}

const targets: [label: string, step: Step, peer: string, ratio: number][] = [
  ['Navigation to button', 'button', 'floor', 1.15],
  ['Click to wallet list', 'modal', 'rainbowkit', 0.35],
  ['Click to address', 'connect', 'rainbowkit', 0.4],
  ['Reload to address', 'reconnect', 'rainbowkit', 0.55],
]

const names = ['baseline', 'floor', 'rainbowkit', 'wagmi']
const folder = mkdtempSync(join(tmpdir(), 'latchkey-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

const built = await buildApps(
  listApps().filter((app) => names.includes(app.name)),
  folder,
)
const results = measure<Record<string, Result>>(built, names, folder, [
  '--only',
  'size,timing',
  ...process.argv.slice(2),
])
const median = (name: string, step: Step): number | undefined =>
  results[name]?.timing?.[step]?.median

console.table(
  names.map((name) => ({
    app: name === 'wagmi' ? 'latchkey' : name,
    jsAtButton: results[name]?.size?.jsAtButton,
    jsAtModal: results[name]?.size?.jsAtModal,
    ...Object.fromEntries(targets.map(([, step]) => [`${step} ms`, median(name, step)])),
  })),
)
console.table(
  targets.map(([label, step, peer, target]) => ({
    step: label,
    against: peer,
    ratio: Number((Number(median('wagmi', step)) / Number(median(peer, step))).toFixed(2)),
    target,
  })),
)
