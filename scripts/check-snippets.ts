// Type-checks the `ts` and `tsx` blocks of the READMEs and the docs, against the packages' source.
// Without importing them, a block may use any published value and the names in the prelude.
import { spawnSync } from 'node:child_process'
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { listExports } from './exports.ts'
import { listProjects, root } from './workspace.ts'

// Under `e2e`, a block also finds the libraries that the browser tests use.
const folder = join(root, 'e2e', '.cache', 'snippets')
rmSync(folder, { recursive: true, force: true })

function link(name: string, target: string): void {
  const path = join(folder, 'node_modules', name)
  mkdirSync(dirname(path), { recursive: true })
  if (existsSync(target) && !existsSync(path)) symlinkSync(target, path, 'junction')
}

const published = listProjects().filter(({ manifest }) => !manifest.private)
for (const { path, manifest } of published) {
  link(manifest.name, join(root, path))
  for (const peer of [...Object.keys(manifest.peerDependencies ?? {}), '@types/react'])
    link(peer, join(root, path, 'node_modules', peer))
}

const pages = globSync(
  ['README.md', 'docs/**/*.md', ...published.map(({ path }) => `${path}/README.md`)],
  { cwd: root },
)
const blocks = pages.sort().flatMap((page) => {
  const text = readFileSync(join(root, page), 'utf8')
  return [...text.matchAll(/^( *)```(tsx?)\r?\n(.*?)^\1```/gms)].map(
    ({ 2: language, 3: code, index }) => ({
      page,
      line: text.slice(0, index).split('\n').length,
      language,
      // The pages write this for the options that every app has.
      code: code?.replace(/(?<=createLatchkey\(\{\s+)\/\/ …/g, '...options,'),
    }),
  )
})
for (const [index, { language, code }] of blocks.entries())
  writeFileSync(join(folder, `${index}.${language}`), `${code}\nexport {}\n`)

const prelude = readFileSync(join(import.meta.dirname, 'snippet-prelude.txt'), 'utf8')
const undeclared = new Set(blocks.flatMap(({ code }) => code?.match(/\w+/g) ?? []))
for (const [, name = ''] of prelude.matchAll(/^declare const (\w+)/gm)) undeclared.delete(name)
const values = listExports()
  .filter(({ name = '', isType }) => !isType && undeclared.delete(name))
  .map(({ entry, name }) => `declare const ${name}: typeof import('${entry}').${name}\n`)
// Not a `.d.ts`, whose own mistakes would be skipped.
writeFileSync(join(folder, 'prelude.ts'), prelude + values.join(''))

const compilerOptions = {
  types: ['node'],
  lib: ['esnext', 'dom'],
  moduleDetection: 'legacy',
  noUncheckedSideEffectImports: false,
}
writeFileSync(
  join(folder, 'tsconfig.json'),
  JSON.stringify({ extends: join(root, 'tsconfig.base.json'), compilerOptions, include: ['.'] }),
)
const { stdout, stderr, error } = spawnSync('tsc', ['--pretty', 'false'], {
  cwd: folder,
  encoding: 'utf8',
})
if (error) throw error

/** A fragment may `return`, leave a parameter untyped, and import another file of its app. */
const allowed = /^\d+\.tsx?\S+ error TS(1108|7006|7031|2307: Cannot find module '\.)/
const problems = (stdout + stderr)
  .split(/\n(?! )/)
  .filter((problem) => problem.trim() && !allowed.test(problem))
  .map((problem) =>
    problem.replace(/^(\d+)\.tsx?\((\d+),\d+\)/, (_, index, offset) => {
      const { page, line = 0 } = blocks[index] ?? {}
      return `${page}:${line + Number(offset)}`
    }),
  )

console.log(problems.join('\n') || `snippets: ${blocks.length} compile`)
process.exitCode = problems.length ? 1 : 0
