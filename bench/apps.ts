import { execFileSync } from 'node:child_process'
import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build } from 'vite'
import { packAll } from '../scripts/pack.ts'

/** The `app.json` of a folder in `apps/`. */
export interface App {
  name: string
  /** Ours, installed from tarballs. */
  packages?: string[]
  /** Others, beside React. */
  dependencies?: Record<string, string>
  /** Another kit, which only the benchmark installs. */
  peer?: boolean
  /** Gzipped bytes that it may add to the app named by `over`, or weigh in all. */
  budget?: { over?: string; jsAtButton?: number; jsAtModal?: number }
  /** Also checks axe, focus and a strict CSP. */
  behaviour?: boolean
  /** Patterns of package names that installing it must not bring in. */
  neverInstalls?: string[]
  /** Patterns of module paths that must be in no chunk of its build. */
  neverBundles?: string[]
}

const source = join(import.meta.dirname, 'apps')

export function listApps(): App[] {
  return globSync('*/app.json', { cwd: source })
    .sort()
    .map((file) => ({
      name: dirname(file),
      ...JSON.parse(readFileSync(join(source, file), 'utf8')),
    }))
}

export interface Built {
  dist: string
  installed: string[]
  bundled: string[]
}

async function buildApp(
  app: App,
  folder: string,
  tarballs: Record<string, string>,
): Promise<Built> {
  cpSync(join(source, app.name), folder, { recursive: true })
  cpSync(join(source, 'index.html'), join(folder, 'index.html'))
  const ours = Object.fromEntries(
    Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]),
  )
  const manifest = {
    type: 'module',
    dependencies: {
      react: '19.3.1',
      'react-dom': '19.3.1',
      ...app.dependencies,
      ...Object.fromEntries(
        (app.packages ?? []).map((n) => [`@latchkey/${n}`, ours[`@latchkey/${n}`]]),
      ),
    },
    // Also where one of our packages depends on another.
    pnpm: { overrides: ours },
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
  const flags = ['--ignore-scripts', '--prefer-offline', '--no-frozen-lockfile']
  execFileSync('pnpm', ['install', ...flags], { cwd: folder, encoding: 'utf8' })

  const result = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { reportCompressedSize: false },
  })
  const chunks = [result].flat().flatMap((item) => ('output' in item ? item.output : []))
  const store = globSync('*@*', { cwd: join(folder, 'node_modules', '.pnpm') })
  return {
    dist: join(folder, 'dist'),
    installed: store.map((entry) => entry.replace(/(?<=.)@.*/, '').replace('+', '/')),
    bundled: chunks.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : [])),
  }
}

/** Installs and builds each app in `folder`, which is outside the workspace. */
export async function buildApps(apps: App[], folder: string): Promise<Record<string, Built>> {
  const used = new Set(['ui', ...apps.flatMap((app) => app.packages ?? [])])
  const tarballs = packAll(join(folder, 'tarballs'), (name) =>
    used.has(name.replace('@latchkey/', '')),
  )
  const built: Record<string, Built> = {}
  for (const app of apps) built[app.name] = await buildApp(app, join(folder, app.name), tarballs)
  return built
}

/** Runs `measure.mjs`, and gives all that it has recorded in `out` so far. */
export function measure<Results>(
  built: Record<string, Built>,
  names: string[],
  out: string,
  args: string[],
): Results {
  const products = names.map((name) => `${name}=${built[name]?.dist}`)
  execFileSync('node', [
    join(import.meta.dirname, 'measure.mjs'),
    '--out',
    out,
    ...args,
    ...products,
  ])
  return JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))
}
