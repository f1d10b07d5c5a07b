import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { listProjects, root } from './workspace.ts'

function pack(folder: string, names: string[]): void {
  const filters = names.map((name) => `--filter=${name}`)
  execFileSync('node', ['scripts/build.ts', ...filters], { cwd: root, encoding: 'utf8' })
  // `prepack` would build each of them again.
  const flags = ['--config.ignore-scripts=true', '--out', join(folder, '%s.tgz')]
  execFileSync('pnpm', ['--recursive', ...filters, 'pack', ...flags], {
    cwd: root,
    encoding: 'utf8',
  })
}

/**
 * Builds and packs the published packages, or copies them from the folder that PACKED_IN names.
 * Gives each tarball's path by package name.
 */
export function packAll(
  folder: string,
  wanted: (name: string) => boolean = () => true,
): Record<string, string> {
  const names = listProjects()
    .filter(({ manifest }) => !manifest.private && wanted(manifest.name))
    .map(({ manifest }) => manifest.name)
  mkdirSync(folder, { recursive: true })
  if (process.env.PACKED_IN) cpSync(process.env.PACKED_IN, folder, { recursive: true })
  else pack(folder, names)
  return Object.fromEntries(
    names.map((name) => [name, join(folder, `${name.slice(1).replace('/', '-')}.tgz`)]),
  )
}
