import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const folder = join(import.meta.dirname, '../src/styles')
const files = globSync('*.css', { cwd: folder })
const read = (file: string) => readFileSync(join(folder, file), 'utf8').replace(/\/\*.*?\*\//gs, '')

test('every style file is in the stylesheet', () => {
  const imported = [...read('../styles.css').matchAll(/styles\/(.+?)";/g)].map(([, file]) => file)
  expect(imported.toSorted()).toEqual(files.toSorted())
})

// Any lighter and a page's reset wins; any heavier and its rule for our class loses.
test.each(files.filter((file) => !['tokens.css', 'states.css'].includes(file)))(
  'every selector in %s weighs one class',
  (file) => {
    let css = read(file).replace(/@keyframes.*?\n}/gs, '')
    const brackets = /\([^()]*\)/g
    while (css.match(brackets)) css = css.replace(brackets, '')
    const selectors = [...css.matchAll(/([^{};]+){/g)]
      .flatMap(([, list]) => list.split(','))
      .map((selector) => selector.trim())
      .filter((selector) => !selector.startsWith('@'))
    const weighed = (selector) => selector.replace(/:where|::[\w-]+| input\b|[\s>+*]/g, '')
    expect(selectors.filter((selector) => !/^\.lk-[\w-]+$/.test(weighed(selector)))).toEqual([])
  },
)
