import ipaddr from 'ipaddr.js'
import * as z from 'zod'

export type Environment = Record<string, string | undefined>

/** A setting is missing or wrong. The message names it and never repeats its value. */
export class ConfigError extends Error {
  override readonly name: string = 'ConfigError'
}

/** A comma-separated setting; empty when unset. */
export const commaList = z
  .string()
  .default('')
  .transform((text) => text.split(',').flatMap((item) => item.trim() || []))

export const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' })

const network = z
  .string()
  .refine((text) => ipaddr.isValid(text) || ipaddr.isValidCIDR(text), 'must be an IP or a CIDR')

/** The settings of every server. Extend it with a server's own, and give `PORT` a default. */
export const serverSettings = z.object({
  NODE_ENV: z.enum(['development', 'test', 'production']).default('development'),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65535).default(0),
  PUBLIC_URL: httpUrl.transform((url) => url.replace(/\/+$/, '')).optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATABASE_TIMEOUT_MS: z.coerce.number().int().min(50).max(600_000).default(15_000),
  /** Where PGlite keeps its files when there is no `DATABASE_URL`; `:memory:` keeps none. */
  DATA_DIR: z.string().default('.data'),
  TRUSTED_PROXIES: commaList.pipe(z.array(network)),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  METRICS_TOKEN: z.string().min(16, 'must be at least 16 characters').optional(),
})

export type ServerConfig = z.output<typeof serverSettings>

export interface ProductionRules<Config> {
  /** Settings that hold a secret. Production refuses one that is short or starts with `dev`. */
  secrets?: readonly (keyof Config & string)[]
  /** Further reasons to refuse production, each a sentence that names its setting. */
  check?(config: Config): string[]
}

function findProductionProblems<Config extends ServerConfig>(
  config: Config,
  { secrets = [], check }: ProductionRules<Config>,
): string[] {
  const problems = check?.(config) ?? []
  if (!config.DATABASE_URL) problems.push('DATABASE_URL: required in production')
  if (!config.PUBLIC_URL?.startsWith('https://'))
    problems.push('PUBLIC_URL: must be an https URL in production')
  for (const name of secrets) {
    const secret = config[name]
    if (typeof secret !== 'string' || secret.length < 32 || /^dev(elopment)?[-_]/i.test(secret))
      problems.push(`${name}: production needs a random secret of at least 32 characters`)
  }
  return problems
}

/** Checks the environment and reports every problem at once. An empty variable counts as unset. */
export function readConfig<Config extends ServerConfig>(
  schema: z.ZodType<Config>,
  env: Environment,
  production: ProductionRules<Config> = {},
): Config {
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  )
  const problems = !result.success
    ? result.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`)
    : result.data.NODE_ENV === 'production'
      ? findProductionProblems(result.data, production)
      : []
  if (result.success && !problems.length) return result.data
  throw new ConfigError(`Invalid configuration:\n- ${problems.join('\n- ')}`)
}
