import { defineConfig } from 'tsdown'
import shared from '../../tsdown.config.ts'

// abitype's types are copied in, so that an app without an EVM chain installs no EVM library.
export default defineConfig({
  ...shared,
  deps: { ...shared.deps, onlyBundle: ['abitype'] },
  // pnpm leaves our own LICENSE out of a tarball that has another file of that name.
  copy: { from: 'node_modules/abitype/LICENSE', to: 'dist/abitype', rename: 'NOTICE' },
  outputOptions: (options) => ({
    ...options,
    entryFileNames: ({ name }) => `${name.replace(/.*\/abitype\/dist\/types/, 'abitype')}.js`,
  }),
})
