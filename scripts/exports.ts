import { readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { parseSync } from 'vite'
import { listProjects, root } from './workspace.ts'

export interface Export {
  /** Such as `@latchkey/core/networks`. */
  entry: string
  /** Absent for a stylesheet or a pattern. */
  name?: string
  isType?: boolean
  /** The file that declares it, if it has no TSDoc comment there. */
  undocumentedIn?: string | undefined
}

type Name = Omit<Export, 'entry'>

/** These serve our own packages, which are released together. */
const notForApps = /\/(internal$|messages\/)/

const parsed = new Map<string, Name[]>()

function readNames(file: string): Name[] {
  const source = readFileSync(file, 'utf8')
  const undocumentedIn = (name: string): string | undefined => {
    const declared = new RegExp(`^export (async )?\\w+\\*? ${name}\\b`, 'm').exec(source)
    const isDocumented = source.slice(0, declared?.index ?? 0).endsWith('*/\n')
    return isDocumented ? undefined : relative(root, file)
  }
  return parseSync(file, source)
    .module.staticExports.flatMap(({ entries }) => entries)
    .flatMap(({ exportName, importName, moduleRequest, isType }): Name | Name[] => {
      const name = exportName.name ?? 'default'
      if (!moduleRequest) return { name, isType, undocumentedIn: undocumentedIn(name) }
      if (!moduleRequest.value.startsWith('.')) return { name, isType }
      const theirs = namesIn(join(dirname(file), moduleRequest.value))
      if (exportName.kind === 'None') return theirs
      return { ...theirs.find((one) => one.name === importName.name), name, isType }
    })
}

function namesIn(file: string): Name[] {
  if (!parsed.has(file)) parsed.set(file, readNames(file))
  return parsed.get(file) ?? []
}

/** All that an app may import from the published packages. */
export function listExports(): Export[] {
  return listProjects()
    .filter(({ manifest }) => !manifest.private)
    .flatMap(({ path, manifest }) =>
      Object.entries(manifest.exports ?? {}).flatMap(([subpath, target]) => {
        const entry = manifest.name + subpath.slice(1)
        if (notForApps.test(entry)) return []
        if (!/^[^*]+\.tsx?$/.test(target)) return { entry }
        return namesIn(join(root, path, target)).map((item) => ({ entry, ...item }))
      }),
    )
}
