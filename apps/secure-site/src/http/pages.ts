import { gzipSync } from 'node:zlib'
import { matchesOrigin, type Server } from '@latchkey/server'
import type { Context } from 'hono'
import { html, raw } from 'hono/html'
import { chooseLanguage, directionOf, messagesIn, translationFor } from '../messages/language.ts'
import { brandStyles, serveBrand } from '../projects/brand.ts'
import type { Site } from '../site.ts'
import type { Project } from '../users/users.ts'
import type { Assets, PageName } from './assets.ts'
import { readBrowser } from './browser.ts'
import { findProject } from './route.ts'

const policy =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"

/** The parent's own origin where the browser names it, since CSP's wildcards span several labels. */
function listAncestors(c: Context, project: Project | undefined): string {
  if (!project) return "'none'"
  const parent = URL.parse(c.req.header('referer') ?? '')?.origin
  if (parent) return matchesOrigin(project.origins, parent) ? parent : "'none'"
  return project.origins.filter((origin) => !origin.includes('*')).join(' ') || "'none'"
}

export function servePages(server: Server, site: Site, getAssets: () => Promise<Assets>): void {
  serveBrand(server, site)
  const compressed = new Map<string, Uint8Array<ArrayBuffer>>()

  server.app.get('/assets/*', async (c) => {
    const { path } = c.req
    const source = (await getAssets()).files[path]
    if (source === undefined) return c.notFound()
    c.header('content-type', `text/${path.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`)
    c.header('cache-control', 'public, max-age=31536000, immutable')
    c.header('vary', 'accept-encoding')
    if (!c.req.header('accept-encoding')?.includes('gzip')) return c.body(source)
    const bytes = compressed.get(path) ?? new Uint8Array(gzipSync(source))
    compressed.set(path, bytes)
    return c.body(bytes, 200, { 'content-encoding': 'gzip' })
  })

  for (const page of ['frame', 'approve', 'window'] satisfies PageName[])
    server.app.get(`/${page}`, async (c) => {
      const project = await findProject(site, c.req.query('projectId'))
      const ancestors = page === 'window' ? "'none'" : listAncestors(c, project)
      c.header('content-security-policy', `${policy}; frame-ancestors ${ancestors}`)
      c.header('origin-agent-cluster', '?1')
      // "no-referrer" would also blank the Origin header of the page's own API calls.
      c.header('referrer-policy', 'same-origin')
      c.header('cache-control', 'no-store')
      if (site.url.startsWith('https:')) c.header('strict-transport-security', 'max-age=31536000')
      const browser = readBrowser(c, site.secrets)
      browser.introduce()
      // The broker shows nothing.
      const language = page === 'frame' ? 'en' : browser.language
      const translation = JSON.stringify(translationFor(language)).replaceAll('<', '\\u003c')
      const { script, preloads, styles: own } = (await getAssets()).entries[page]
      const branded = project && page !== 'frame' && brandStyles(project.settings)
      const styles = branded ? [...own, `/brand.css?projectId=${project.id}`] : own
      return c.html(html`<!doctype html><html lang="${language}" dir="${directionOf(language)}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${messagesIn(language).title}</title>
${language !== 'en' && html`<script type="application/json" id="translation">${raw(translation)}</script>`}
${styles.map((href) => html`<link rel="stylesheet" href="${href}">`)}
${preloads.map((href) => html`<link rel="modulepreload" href="${href}">`)}
<script type="module" src="${script}"></script><body><main id="${page}"></main></body></html>`)
    })

  // A refused frame cannot say why, so the app asks here. This reads no cookie and holds no secret.
  server.app.get('/status', async (c) => {
    const project = await findProject(site, c.req.query('projectId'))
    const allowed = project && matchesOrigin(project.origins, c.req.header('origin') ?? '')
    c.header('access-control-allow-origin', '*')
    c.header('cache-control', 'no-store')
    return c.json({ status: allowed ? 'OK' : project ? 'ORIGIN_NOT_ALLOWED' : 'UNKNOWN_PROJECT' })
  })
  server.app.get('/favicon.ico', (c) => c.body(null, 204))
  server.app.get('/', (c) =>
    c.text(messagesIn(chooseLanguage(c.req.header('accept-language'))).home),
  )
}
