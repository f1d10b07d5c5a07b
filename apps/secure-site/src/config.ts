import { commaList, type Environment, httpUrl, readConfig, serverSettings } from '@latchkey/server'
import * as z from 'zod'
import { networksSetting } from './chains.ts'
import { developmentKeys, masterKeysSetting } from './keys/master-keys.ts'
import { smartSettings } from './smart/settings.ts'

const optional = z.string().optional()
const count = (fallback: number): z.ZodDefault<z.ZodCoercedNumber<unknown>> =>
  z.coerce.number().int().min(1).default(fallback)

const settings = serverSettings.extend({
  PORT: serverSettings.shape.PORT.unwrap().default(5174),
  MASTER_KEYS: masterKeysSetting.prefault(developmentKeys),
  NETWORKS: networksSetting,
  ...smartSettings,
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp or smtps URL' }).optional(),
  MAIL_FROM: optional,
  /** Outside production, the origins of the ready-made project `demo`. */
  DEMO_ORIGINS: commaList,
  /** Outside production, where that project's webhooks go, and the secret that signs them. */
  DEMO_WEBHOOK_URL: httpUrl.optional(),
  DEMO_WEBHOOK_SECRET: z.string().startsWith('whsec_').optional(),
  EMAILS_PER_IP_HOUR: count(30),
  EMAILS_PER_PROJECT_HOUR: count(2_000),
  CALLS_PER_IP_MINUTE: count(1_200),
  /** The users API's quotas, for each project. */
  API_CALLS_PER_MINUTE: count(600),
  API_WALLETS_PER_DAY: count(10_000),
  DELETION_GRACE_DAYS: count(30),
  GOOGLE_CLIENT_ID: optional,
  GOOGLE_CLIENT_SECRET: optional,
  GITHUB_CLIENT_ID: optional,
  GITHUB_CLIENT_SECRET: optional,
  FACEBOOK_CLIENT_ID: optional,
  FACEBOOK_CLIENT_SECRET: optional,
  X_CLIENT_ID: optional,
  X_CLIENT_SECRET: optional,
  DISCORD_CLIENT_ID: optional,
  DISCORD_CLIENT_SECRET: optional,
  APPLE_CLIENT_ID: optional,
  APPLE_TEAM_ID: optional,
  APPLE_KEY_ID: optional,
  APPLE_PRIVATE_KEY: optional,
  OIDC_ISSUER: httpUrl.optional(),
  OIDC_CLIENT_ID: optional,
  OIDC_CLIENT_SECRET: optional,
  OIDC_NAME: z.string().max(40).default('Single sign-on'),
  /** An OP Mainnet node, where Farcaster's registries live. Setting it turns Farcaster on. */
  FARCASTER_RPC_URL: httpUrl.optional(),
  FARCASTER_RELAY_URL: httpUrl.default('https://relay.farcaster.xyz'),
})

export type Config = z.output<typeof settings>
type Name = keyof Config

/** Half a provider's settings is a mistake, and must not quietly hide its button. */
const groups: Name[][] = [
  ...(['GOOGLE', 'GITHUB', 'FACEBOOK', 'X', 'DISCORD'] as const).map((name): Name[] => [
    `${name}_CLIENT_ID`,
    `${name}_CLIENT_SECRET`,
  ]),
  ['APPLE_CLIENT_ID', 'APPLE_TEAM_ID', 'APPLE_KEY_ID', 'APPLE_PRIVATE_KEY'],
  ['DEMO_WEBHOOK_URL', 'DEMO_WEBHOOK_SECRET'],
  ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'],
]

const schema = settings.superRefine((config, context) => {
  const refuse = (name: Name, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message })
  for (const group of groups) {
    const given = group.find((name) => config[name])
    for (const name of group) if (given && !config[name]) refuse(name, `required with ${given}`)
  }
  if (config.FARCASTER_RPC_URL && !config.SMTP_URL)
    refuse('SMTP_URL', 'required with FARCASTER_RPC_URL, since Farcaster wallets have an email')
  if (config.PUBLIC_URL && new URL(config.PUBLIC_URL).pathname !== '/')
    refuse('PUBLIC_URL', 'must be an origin of its own, with no path')
})

function checkProduction(config: Config): string[] {
  const problems: string[] = []
  if (config.MASTER_KEYS.some(({ bytes }) => new Set(bytes).size < 8))
    problems.push('MASTER_KEYS: production needs a random key; make one with "key create"')
  if (config.SMTP_URL && !config.MAIL_FROM) problems.push('MAIL_FROM: required with SMTP_URL')
  if (!Object.keys(config.NETWORKS).length) problems.push('NETWORKS: name at least one network')
  for (const name of ['OIDC_ISSUER', 'FARCASTER_RELAY_URL'] as const)
    if (config[name]?.startsWith('http:')) problems.push(`${name}: must be https in production`)
  return problems
}

export function readSiteConfig(env: Environment): Config {
  return readConfig(schema, env, { check: checkProduction })
}
