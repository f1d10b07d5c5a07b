// Writes src/marks/generated from the icon packages. It runs at each install; nobody's logo is committed.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ElementNode, parse } from 'svg-parser'
import { type MarkKind, type MarkTable, markKey, type Shape } from '../src/marks/key.ts'
import { loadAlone, readPicture, sources } from './sources.ts'

const folder = join(import.meta.dirname, '../src/marks/generated')
/** In characters. A longer mark would use up the first view's budget by itself. */
const longestMark = 8_000
/** The rest share files of about this length, to keep the files of an app's build few. */
const sharedLength = 20_000

function toShape({ tagName = '', properties = {}, children }: ElementNode): Shape {
  const props = Object.entries(properties)
    .filter(([name]) => name !== 'style')
    .map(([name, value]) => [name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), value])
  const elements = children.filter((child) => typeof child === 'object' && child.type === 'element')
  return [tagName, Object.fromEntries(props), ...elements.map(toShape)]
}

function convert(svg: string, prefix: string): Shape {
  // Most are clipped to their own box, which changes nothing.
  const box = /<clipPath id="([^"]+)">\s*<path fill="#fff" d="M0 0h24v24H0z"\/>\s*<\/clipPath>/
  const plain = svg
    .replace(` clip-path="url(#${box.exec(svg)?.[1]})"`, '')
    .replace(box, '')
    .replace(/<defs>\s*<\/defs>/, '')
    // Ids are shared by the whole page.
    .replace(/( id="|url\(#)/g, `$1${prefix}`)
  const [, , ...shapes] = toShape(parse(plain).children[0] as ElementNode)
  return ['g', { fill: 'none' }, ...shapes]
}

const files = new Map<string, Shape[]>()
const homes = new Map<string, [file: string, index: number] | undefined>()

async function findHome(picture: string, kind: MarkKind): Promise<[string, number] | undefined> {
  const svg = await readPicture(picture)
  const shape = svg && convert(svg, `lk-${picture[0]}-`)
  if (!shape || JSON.stringify(shape).length > longestMark) return undefined
  let page = 0
  while (JSON.stringify(files.get(`mark-${kind}s-${page}`) ?? []).length > sharedLength) page++
  const name = `mark-${loadAlone.has(picture) ? picture.replace(':', '-') : `${kind}s-${page}`}`
  const shapes = files.get(name) ?? []
  files.set(name, shapes)
  return [name, shapes.push(shape) - 1]
}

function write(name: string, type: 'MarkTable' | 'Shape[]', value: string): void {
  const lines = [
    `import type { ${type.replace('[]', '')} } from '../key.ts'`,
    `const value: ${type} = ${value}`,
    'export default value',
  ]
  writeFileSync(join(folder, `${name}.ts`), `${lines.join('\n')}\n`)
}

rmSync(folder, { recursive: true, force: true })
mkdirSync(folder, { recursive: true })

for (const kind of Object.keys(sources) as MarkKind[]) {
  const used: string[] = []
  const places: MarkTable['places'] = {}
  for (const [id, picture] of sources[kind]) {
    if (!homes.has(picture)) homes.set(picture, await findHome(picture, kind))
    const home = homes.get(picture)
    if (!home) continue
    if (!used.includes(home[0])) used.push(home[0])
    places[markKey(kind, id)] ??= [used.indexOf(home[0]), home[1]]
  }
  const imports = used.map((name) => `() => import('./${name}.ts')`)
  write(`mark-${kind}`, 'MarkTable', `{ files: [${imports}], places: ${JSON.stringify(places)} }`)
}
for (const [name, shapes] of files) write(name, 'Shape[]', JSON.stringify(shapes))
