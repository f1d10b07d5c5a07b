import { existsSync, readFileSync } from 'node:fs'

export type PageName = 'frame' | 'approve' | 'window'

/** The built pages: every file by its URL path, and the files that each page starts with. */
export interface Assets {
  files: Record<string, string>
  entries: Record<PageName, { script: string; preloads: string[]; styles: string[] }>
}

/** A production build keeps its pages beside it. A checkout builds them, unless PAGES_FILE names a build's. */
export async function loadAssets(): Promise<Assets> {
  const built =
    process.env.PAGES_FILE ?? new URL(/* @vite-ignore */ './pages.json', import.meta.url)
  if (existsSync(built)) return JSON.parse(readFileSync(built, 'utf8'))
  const builder = new URL(/* @vite-ignore */ '../../scripts/build-pages.ts', import.meta.url)
  return (await import(/* @vite-ignore */ builder.href)).buildPages()
}
