import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { compile } from 'tailwindcss'

const read = (path: string) =>
  readFileSync(join(import.meta.dirname, '../node_modules', path), 'utf8')

const rules = `
  * { margin: 3px; padding: 0; box-sizing: content-box; font-family: serif; line-height: 3 }
  *::before, *::after { border: 1px solid red }
  body { text-shadow: 1px 1px red; word-spacing: 9px; text-indent: 9px; white-space: pre; cursor: wait }
  button { width: 100%; background: transparent; text-transform: uppercase }
  button:hover, a:hover { border-color: #646cff; background: red; color: red }
  a:link { color: red }
  button:focus, :focus-visible { outline: 4px auto red }
  [type=text], [type=checkbox], input { padding: 20px; appearance: none }
  [type=text]:focus, input:focus { box-shadow: 0 0 4px red }
  svg { width: 100%; fill: currentcolor }
  dialog, section, ul, li, dl, dd, h2, h3, p, label, span { margin: 1em; border: 1px solid; opacity: .5 }
  li::before { content: '-' }`

/** Stylesheets that apps have. Tailwind 3.3 is the harshest of its line, with a bare `[type=button]`. */
export const sheets = {
  // With no configuration, `theme()` gives what it names as its fallback.
  'Tailwind 3': read('tailwindcss3/lib/css/preflight.css').replace(/theme\('.+?', (.+)\);/g, '$1;'),
  'Tailwind 4': (await compile(read('tailwindcss/index.css'))).build([]),
  'Bootstrap 5': read('bootstrap/dist/css/bootstrap.css'),
  'create-vite': ['index', 'App']
    .map((name) => read(`create-vite/template-react/src/${name}.css`))
    .join('\n'),
  'element rules': rules,
  'element rules in a layer': `@layer page { ${rules} }`,
}

/** Runs in the page. Names each computed style in `selector` that a sheet changes, before or after ours. */
export function changedStyles({ selector, sheets }) {
  const root = document.querySelector(selector)
  const parts = [root, ...root.querySelectorAll('*')].flatMap((element) =>
    [null, '::before', '::after'].map((pseudo) => ({
      name: `${element.localName}.${element.getAttribute('class') ?? ''}${pseudo ?? ''}`,
      pseudo,
      style: getComputedStyle(element, pseudo),
    })),
  )
  const properties = [...parts[0].style].filter((name) => !name.startsWith('--'))
  const measure = () =>
    parts.map(({ pseudo, style }) =>
      pseudo && style.content === 'none'
        ? []
        : properties.map((name) => style.getPropertyValue(name)),
    )
  const bare = measure()
  const changes = []
  for (const [sheet, textContent] of Object.entries(sheets))
    for (const place of ['prepend', 'append']) {
      const style = Object.assign(document.createElement('style'), { textContent })
      document.head[place](style)
      for (const [part, values] of measure().entries())
        for (const [at, value] of values.entries())
          if (value !== bare[part][at])
            changes.push(`${sheet}, ${place}: ${parts[part].name} ${properties[at]}: ${value}`)
      style.remove()
    }
  return [...new Set(changes)].slice(0, 30)
}
