import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { defineConfig } from 'tsdown'

// Shared by every package: its entry points are whatever its manifest exports.
const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const targets: string[] = Object.values({
  ...manifest.exports,
  ...manifest.bin,
  ...manifest.imports?.['#mode'],
})

/** Inlines the imports, so that the stylesheet also works from a plain `<link>`. */
function joinStyles(target: string): void {
  const inline = (file: string): string =>
    readFileSync(file, 'utf8').replace(
      /@import "(.+?)"(?: layer\((\w+)\))?;/g,
      (_, path, layer) => {
        const css = inline(createRequire(file).resolve(path))
        return layer ? `@layer ${layer} {\n${css}}` : css
      },
    )
  writeFileSync(target.replace('./src/', './dist/'), inline(resolve(target)))
}

export default defineConfig({
  cwd: process.cwd(),
  entry: [...targets.filter((target) => /\.tsx?$/.test(target)), '!**/*.test.*'],
  root: 'src',
  platform: 'neutral',
  // A `#name` import is mapped by the manifest, and differently once it is packed.
  deps: { neverBundle: [/^node:/, /^#/] },
  // One output file per source file lets an app's bundler split and drop code file by file.
  unbundle: true,
  dts: true,
  logLevel: 'warn',
  hooks: {
    'build:done': () => targets.filter((target) => target.endsWith('.css')).forEach(joinStyles),
  },
})
