// Imports point one way. This checks the source of each project; tests may also use devnet.
import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { listProjects, root } from './workspace.ts'

/** Which of our packages each project may import. */
const allowed: Record<string, readonly string[] | 'any'> = {
  core: [],
  ui: [],
  react: ['core', 'ui'],
  element: 'any',
  'adapter-wagmi': ['core'],
  'adapter-ethers': ['core'],
  'adapter-solana': ['core'],
  'adapter-bitcoin': ['core'],
  walletconnect: ['core'],
  siwx: ['core'],
  frame: ['core'],
  server: ['core'],
  devnet: [],
  gateway: ['core', 'siwx', 'server'],
  'secure-site': ['core', 'frame', 'ui', 'siwx', 'server'],
  demo: 'any',
}

const react = /^react(-dom)?(\/|$)/
const chainLibrary =
  /^(viem|wagmi|ethers\d?|bitcoinjs-lib|@wagmi|@solana[\w-]*|@walletconnect)(\/|$)/

const forbidden: Record<string, readonly RegExp[]> = {
  core: [react, chainLibrary],
  ui: [chainLibrary],
  react: [chainLibrary],
  frame: [react],
  'adapter-ethers': [/^(viem|wagmi)(\/|$)/],
  demo: [/^@latchkey\/[\w-]+\/internal$/],
}

/** Core's folders. Code in one imports only from those before it. */
const layers = [
  'base',
  'contracts',
  'networks',
  'kernel',
  'data',
  'evm',
  'outbox',
  'features',
  'client',
  'conformance',
]

/** A type is erased, so it may name a later layer, as a contract names the client's interface. */
function layerObjection(file: string, target: string, typeOnly: boolean): string | undefined {
  const [from = '', to = ''] = [file, target].map((path) => path.split('/')[1])
  if (from.endsWith('.ts')) return undefined
  if (!layers.includes(from)) return `is in ${from}/, which is none of core's layers`
  if (!layers.includes(to)) return 'is an entry point, or in no layer'
  const allowedType = typeOnly && layers.indexOf(to) < layers.indexOf('client')
  return layers.indexOf(to) <= layers.indexOf(from) || allowedType
    ? undefined
    : `is in a later layer than ${from}/`
}

function objection(name: string, file: string, specifier: string): string | undefined {
  if (specifier.startsWith('.'))
    return join(dirname(file), specifier).startsWith('..') ? 'leaves its project' : undefined
  if (forbidden[name]?.some((pattern) => pattern.test(specifier))) return `is not for ${name}`
  const target = /^@latchkey\/([\w-]+)/.exec(specifier)?.[1]
  const list = allowed[name]
  if (!target || list === 'any' || list?.includes(target)) return undefined
  return 'points the wrong way'
}

const problems: string[] = []
for (const { path } of listProjects()) {
  const name = path.split('/')[1] ?? ''
  if (!allowed[name]) problems.push(`${path} is missing from the table in scripts/check-imports.ts`)
  const files = globSync('{src,server}/**/*.{ts,tsx}', { cwd: join(root, path) })
  for (const file of files.filter((item) => !/\.test\.tsx?$/.test(item))) {
    const source = readFileSync(join(root, path, file), 'utf8')
    const pattern = /(?:^(?:import|export) [\w\s{},*$]* from |^import |\bimport\()'([^']+)'/gm
    for (const [statement, specifier = ''] of source.matchAll(pattern)) {
      const typeOnly = /^\w+ type /.test(statement)
      const problem =
        name === 'core' && specifier.startsWith('.')
          ? layerObjection(file, join(dirname(file), specifier), typeOnly)
          : objection(name, file, specifier)
      if (problem) problems.push(`${path}/${file}: ${specifier} ${problem}`)
    }
  }
}

console.log(problems.join('\n') || 'imports: all point the right way')
process.exitCode = problems.length ? 1 : 0
