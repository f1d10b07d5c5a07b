// Inside the workspace, packages resolve to their source, so nothing needs a build before it runs.
// A packed package points at the build instead.
const toBuild = (path, extension) => path.replace('./src/', './dist/').replace(/\.tsx?$/, extension)

function toPublished(target) {
  if (!/\.tsx?$/.test(target)) return toBuild(target)
  return { types: toBuild(target, '.d.ts'), default: toBuild(target, '.js') }
}

const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]))

module.exports = {
  hooks: {
    beforePacking({ devDependencies: _, scripts: __, ...manifest }) {
      if (manifest.exports) manifest.exports = mapValues(manifest.exports, toPublished)
      if (manifest.imports?.['#mode'])
        manifest.imports = {
          '#mode': mapValues(manifest.imports['#mode'], (path) => toBuild(path, '.js')),
        }
      if (manifest.bin) manifest.bin = mapValues(manifest.bin, (path) => toBuild(path, '.js'))
      return manifest
    },
  },
}
