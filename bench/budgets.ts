// Holds each app in `apps/`, or those named as arguments, to its `app.json`.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type App, buildApps, listApps, measure } from './apps.ts'

interface Result {
  size: {
    jsAtButton: number
    jsAtModal?: number
    hostsBeforeClick: string[]
    errors?: string[]
    failure?: string
  }
  a11y?: {
    violations: unknown[]
    focusOnOpen: string
    escape: { closes: boolean; focus: string }
    tab: object
    shiftTab: object
  }
  csp?: { reached: string[]; mouseFailed?: boolean; cspViolations: object }
}

const asked = process.argv.slice(2)
const all = listApps().filter((app) => !app.peer)
const checked = all.filter((app) => app.packages && (!asked.length || asked.includes(app.name)))
const apps = all.filter((app) => checked.some((c) => c === app || c.budget?.over === app.name))
const folder = mkdtempSync(join(tmpdir(), 'latchkey-budgets-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

const built = await buildApps(apps, folder)
const sized = apps.filter((app) => app.budget || checked.some((c) => c.budget?.over === app.name))
const behaving = checked.filter((app) => app.behaviour)
const names = (list: App[]): string[] => list.map((app) => app.name)
let results: Record<string, Result> = {}
if (sized.length) results = measure(built, names(sized), folder, ['--only', 'size'])
if (behaving.length) results = measure(built, names(behaving), folder, ['--only', 'a11y,csp'])

function report(app: App, what: string, passed: boolean, detail: unknown): void {
  const text = typeof detail === 'string' ? detail : JSON.stringify(detail)
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${app.name}: ${what} ${text}`)
  if (!passed) process.exitCode = 1
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`

function checkSize(app: App, { size }: Result): void {
  const { over = '', ...limits } = app.budget ?? {}
  const base = results[over]?.size
  for (const [key, limit] of Object.entries(limits) as ['jsAtButton' | 'jsAtModal', number][]) {
    const added = Number(size[key]) - (over ? Number(base?.[key] ?? base?.jsAtButton) : 0)
    report(
      app,
      key,
      added <= limit,
      size.failure ??
        `${kB(Number(size[key]))} = ${over || 'nothing'} + ${kB(added)}, of ${kB(limit)}`,
    )
  }
  report(
    app,
    'outside hosts before a click',
    size.hostsBeforeClick?.length === 0,
    size.hostsBeforeClick,
  )
  report(app, 'page errors', size.errors?.length === 0, size.errors)
}

function checkBehaviour(app: App, { a11y, csp }: Result): void {
  report(app, 'axe violations', a11y?.violations?.length === 0, a11y?.violations ?? a11y)
  const stops = [a11y?.focusOnOpen, ...Object.keys({ ...a11y?.tab, ...a11y?.shiftTab })]
  report(app, 'focus trapped', stops.length > 1 && stops.every((stop) => stop === 'dialog'), stops)
  report(
    app,
    'focus returned',
    a11y?.escape?.closes === true && a11y.escape.focus === 'trigger',
    a11y?.escape,
  )
  // The wallet's own `data:` icon is blocked, and gets a monogram.
  const blocked = Object.keys(csp?.cspViolations ?? {}).filter(
    (directive) => directive !== 'img-src',
  )
  const usable = Boolean(csp?.reached.includes('reconnect')) && !csp?.mouseFailed && !blocked.length
  report(app, "default-src 'self'", usable, csp)
}

for (const app of checked) {
  const result = results[app.name]
  if (result && app.budget) checkSize(app, result)
  if (result && app.behaviour) checkBehaviour(app, result)
  for (const [key, list] of [
    ['neverInstalls', 'installed'],
    ['neverBundles', 'bundled'],
  ] as const) {
    const found = built[app.name]?.[list].filter((item) =>
      app[key]?.some((p) => new RegExp(p).test(item)),
    )
    if (app[key]) report(app, key, found?.length === 0, found?.slice(0, 5))
  }
}
