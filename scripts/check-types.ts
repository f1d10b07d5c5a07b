// Type-checks the source of every project, or of those whose path contains an argument.
import { spawnSync } from 'node:child_process'
import { listProjects, root } from './workspace.ts'

const filters = process.argv.slice(2)
const paths = [...listProjects().map((project) => project.path), 'scripts'].filter(
  (path) => !filters.length || filters.some((filter) => path.includes(filter)),
)
const incremental = (path: string): string[] => [
  '--incremental',
  '--tsBuildInfoFile',
  `node_modules/.cache/types/${path}.tsbuildinfo`,
]
for (const path of paths) {
  const { status } = spawnSync('tsc', ['-p', path, ...incremental(path)], {
    cwd: root,
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}
console.log(`types: ${paths.length} projects checked`)
