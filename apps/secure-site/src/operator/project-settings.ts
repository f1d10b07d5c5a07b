import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { eq } from 'drizzle-orm'
import { luminance } from '../projects/colours.ts'
import { logos, type ProjectSettings } from '../projects/tables.ts'
import { type Input, refuse } from './command.ts'

export const settingsUsage = [
  '[--smart-account eip7702|hybrid] [--account-type eoa|smartAccount|any] [--email-login modal|window]',
  '[--logo <file>|none] [--accent <#rrggbb>|none] [--background <#rrggbb>|none] [--corners <0-24>|none]',
].join(' ')

const maxLogoBytes = 100_000

function oneOf<const Value extends string>(flag: string, given: string, ...values: Value[]): Value {
  return values.find((one) => one === given) ?? refuse(`--${flag} is ${values.join(' or ')}.`)
}

function readColour(flag: string, given: string): string | undefined {
  if (given === 'none') return undefined
  return /^#[\da-f]{6}$/i.test(given)
    ? given
    : refuse(`--${flag} takes a colour such as "#1a73e8".`)
}

function readBackground(given: string): string | undefined {
  const colour = readColour('background', given)
  // Between these, neither the light nor the dark text of a warning reaches WCAG's contrast of 4.5.
  if (colour && luminance(colour) > 0.025 && luminance(colour) < 0.82)
    refuse('--background must be very light or very dark, so that warnings can be read on it.')
  return colour
}

function readCorners(given: string): number | undefined {
  if (given === 'none') return undefined
  return /^(1?\d|2[0-4])$/.test(given) ? Number(given) : refuse('--corners takes 0 to 24 pixels.')
}

async function saveLogo(
  { store }: Input,
  projectId: string,
  path: string,
): Promise<string | undefined> {
  await store.db.delete(logos).where(eq(logos.projectId, projectId))
  if (path === 'none') return undefined
  const bytes = await readFile(path).catch(({ code }) =>
    refuse(`--logo: cannot read ${path} (${code}).`),
  )
  // What every mail program shows. An SVG could also hold a script.
  const type =
    { '89504e': 'image/png', ffd8ff: 'image/jpeg' }[bytes.toString('hex', 0, 3)] ??
    refuse('--logo takes a PNG or a JPEG.')
  if (bytes.length > maxLogoBytes) refuse(`--logo takes at most ${maxLogoBytes / 1000} kB.`)
  await store.db.insert(logos).values({ projectId, type, base64: bytes.toString('base64') })
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16)
}

/** A project's settings once the command's flags are applied. It stores the logo, if one is given. */
export async function applySettings(
  input: Input,
  project: { id: string; settings: ProjectSettings },
): Promise<ProjectSettings> {
  const { 'smart-account': kind, 'account-type': type, 'email-login': login } = input.flags
  const { logo, accent, background, corners } = input.flags
  const settings = { ...project.settings }
  if (kind !== undefined) settings.smartAccount = oneOf('smart-account', kind, 'eip7702', 'hybrid')
  if (type !== undefined) {
    const chosen = oneOf('account-type', type, 'eoa', 'smartAccount', 'any')
    settings.accountType = chosen === 'any' ? undefined : chosen
  }
  if (login !== undefined)
    settings.loginInWindow = oneOf('email-login', login, 'modal', 'window') === 'window'
  if (accent !== undefined) settings.accent = readColour('accent', accent)
  if (background !== undefined) settings.background = readBackground(background)
  if (corners !== undefined) settings.corners = readCorners(corners)
  if (logo !== undefined) settings.logo = await saveLogo(input, project.id, logo)
  return settings
}
