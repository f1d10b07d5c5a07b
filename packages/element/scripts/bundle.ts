// Bundles @latchkey/react's own views with Preact in React's place, so that the host needs no React.
import { appendFileSync, globSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type BuildEnvironmentOptions, build } from 'vite'

const root = fileURLToPath(new URL('..', import.meta.url))
const preact = (path: string): string => fileURLToPath(import.meta.resolve(`preact/${path}`))
const alias = [
  { find: /^react(-dom)?$/, replacement: preact('compat') },
  { find: 'react-dom/client', replacement: preact('compat/client') },
  { find: 'react/jsx-runtime', replacement: preact('compat/jsx-runtime') },
]

function bundle(options: BuildEnvironmentOptions): Promise<unknown> {
  return build({
    root,
    base: './',
    configFile: false,
    logLevel: 'error',
    // Without `production`: a page with no bundler has no other build to show it a mistake in its options.
    resolve: { alias, conditions: ['module', 'browser'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      emptyOutDir: false,
      reportCompressedSize: false,
      license: { fileName: 'THIRD-PARTY-NOTICES.md' },
      ...options,
    },
  })
}

// The module, for an app with a bundler. It shares the app's own copy of core.
await bundle({
  lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
  rolldownOptions: { external: /^@latchkey\/core(\/|$)/ },
})

// The script, for a site that serves the folder as it is.
await bundle({
  outDir: 'dist/script',
  assetsInlineLimit: 0,
  modulePreload: { polyfill: false },
  rolldownOptions: {
    input: [...globSync('src/script/*.ts', { cwd: root }), 'src/styles.css'],
    preserveEntrySignatures: 'allow-extension',
    output: {
      entryFileNames: '[name].js',
      chunkFileNames: 'parts/[hash].js',
      assetFileNames: ({ names }) =>
        names[0]?.endsWith('.css') ? 'latchkey.css' : 'parts/[hash][extname]',
    },
  },
})

// The marks' notices are in ui's licence file. Vite lists only what comes from node_modules.
const marks = readFileSync(new URL('../../ui/LICENSE', import.meta.url), 'utf8')
for (const file of globSync('dist/**/THIRD-PARTY-NOTICES.md', { cwd: root }))
  appendFileSync(root + file, `\n## @latchkey/ui\n\n${marks}`)
