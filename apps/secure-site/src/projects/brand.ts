import type { Server } from '@latchkey/server'
import { eq } from 'drizzle-orm'
import { type Call, findProject } from '../http/route.ts'
import type { LetterLook } from '../mail/mailer.ts'
import type { Site } from '../site.ts'
import type { Project } from '../users/users.ts'
import { inkOn, isLight } from './colours.ts'
import { type Brand, logos } from './tables.ts'

export const logoPath = ({ id, settings: { logo } }: Project): string | undefined =>
  logo && `/logo?projectId=${id}&v=${logo}`

/** The build rewrites `light-dark()` for older browsers, so `color-scheme` alone changes no ink. */
function fixScheme(background: string): string[] {
  const [own, other] = isLight(background) ? ['light', 'dark'] : ['dark', 'light']
  const inks = ['text', 'muted', 'on-button', 'danger', 'good']
  return [`color-scheme:${own}`, ...inks.map((ink) => `--${ink}-${other}:var(--${ink}-${own})`)]
}

/** Empty for a project with no look of its own. It outranks the theme that an app passes. */
export function brandStyles({ accent, background, corners }: Brand): string {
  const rules = [
    accent && `--button:${accent};--on-button:${inkOn(accent)}`,
    (accent || background) && '--accent:var(--text)',
    background &&
      [
        ...fixScheme(background),
        `--background:${background}`,
        `--surface:color-mix(in srgb,var(--text) 4%,${background})`,
        `--line:color-mix(in srgb,var(--text) 14%,${background})`,
      ].join(';'),
    corners !== undefined && `--corners:${corners}px`,
  ].flatMap((some) => (some ? some.split(';') : []))
  return rules.length ? `:root{${rules.map((rule) => `${rule}!important`).join(';')}}` : ''
}

export function letterLook({ site, project }: Call): Partial<LetterLook> {
  const { accent, background, corners } = project.settings
  const path = logoPath(project)
  return {
    ...(path && { logo: { url: site.url + path, alt: project.name } }),
    ...(accent && { accent, onAccent: inkOn(accent) }),
    ...(background && { background, text: inkOn(background) }),
    ...(corners !== undefined && { corners }),
  }
}

export function serveBrand(server: Server, site: Site): void {
  server.app.get('/brand.css', async (c) => {
    const project = await findProject(site, c.req.query('projectId'))
    return c.body(brandStyles(project?.settings ?? {}), 200, {
      'content-type': 'text/css; charset=utf-8',
      'cache-control': 'no-cache',
    })
  })

  server.app.get('/logo', async (c) => {
    const project = await findProject(site, c.req.query('projectId'))
    const [logo] = project
      ? await site.db.select().from(logos).where(eq(logos.projectId, project.id))
      : []
    if (!logo) return c.notFound()
    return c.body(new Uint8Array(Buffer.from(logo.base64, 'base64')), 200, {
      'content-type': logo.type,
      'x-content-type-options': 'nosniff',
      'content-security-policy': 'sandbox',
      // Webmail shows it from another origin.
      'cross-origin-resource-policy': 'cross-origin',
      'cache-control': 'public, max-age=86400',
    })
  })
}
