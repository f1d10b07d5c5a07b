import { defineConfig } from 'tsdown'
import shared from '../../tsdown.config.ts'

// Only the types and the stylesheet. scripts/bundle.ts makes the code.
export default defineConfig({
  ...shared,
  deps: { neverBundle: [/^(@latchkey\/|react)/] },
  dts: { dtsOnly: true },
})
