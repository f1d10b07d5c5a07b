import { fileURLToPath } from 'node:url'
import { build, type Rolldown } from 'vite'
import type { Assets, PageName } from '../src/http/assets.ts'

type Chunk = Rolldown.OutputChunk

const root = fileURLToPath(new URL('..', import.meta.url))

/** The paths of these chunks and of all that they import, however deeply. */
function withImports(wanted: Chunk[], chunks: Chunk[]): string[] {
  const names = new Set(wanted.map(({ fileName }) => fileName))
  for (const name of names)
    for (const next of chunks.find(({ fileName }) => fileName === name)?.imports ?? [])
      names.add(next)
  return [...names].map((name) => `/${name}`)
}

async function bundle(
  input: Partial<Record<PageName, string>>,
  assets: Assets,
  define: Record<string, string> = {},
): Promise<void> {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    // Whatever the server's own mode, the pages are the ones that production serves.
    define: { 'process.env.NODE_ENV': '"production"', ...define },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { input },
    },
  })) as Rolldown.RolldownOutput
  const styles = output
    .map(({ fileName }) => `/${fileName}`)
    .filter((path) => path.endsWith('.css'))
  const chunks = output.filter((file) => file.type === 'chunk')
  // What reviews an EVM request, which is most of them.
  const review = chunks.filter(({ moduleIds }) =>
    moduleIds.some((id) => /[\\/]smart[\\/]prepare\.[jt]s$/.test(id)),
  )
  for (const file of output) {
    const script = `/${file.fileName}`
    assets.files[script] = file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()
    if (file.type !== 'chunk' || !file.isEntry) continue
    const [, ...preloads] = withImports([file, ...(file.name === 'approve' ? review : [])], chunks)
    assets.entries[file.name as PageName] = { script, styles, preloads }
  }
}

export async function buildPages(): Promise<Assets> {
  const assets = { files: {}, entries: {} } as Assets
  await bundle({ approve: 'src/pages/approve.tsx', window: 'src/pages/window.tsx' }, assets)
  const { script, preloads, styles } = assets.entries.approve
  const APPROVAL_FILES = JSON.stringify([script, ...preloads, ...styles])
  // The broker is built alone, so that it shares no chunk with the larger pages.
  await bundle({ frame: 'src/pages/frame.ts' }, assets, { APPROVAL_FILES })
  return assets
}
