import { createServer, type Environment, type Logger } from '@latchkey/server'
import { serveBackends } from './backend/index.ts'
import { createChains } from './chains.ts'
import { readSiteConfig } from './config.ts'
import { migrations } from './database/migrations.ts'
import { expiries, projects } from './database/tables.ts'
import { serveApi } from './http/api.ts'
import { type Assets, loadAssets } from './http/assets.ts'
import { servePages } from './http/pages.ts'
import { openKeyring, requireCurrentKey, requireWalletKeys } from './keys/keyring.ts'
import { createMailer } from './mail/mailer.ts'
import { createProviders } from './oauth/providers.ts'
import { serveOAuthCallbacks } from './oauth/routes.ts'
import { runCommand } from './operator/commands.ts'
import type { Site } from './site.ts'
import { checkSmartNetworks } from './smart/networks.ts'

export { runCommand }

export interface SecureSiteOptions {
  /** The settings, named as in the environment. */
  env: Environment
  now?: () => number
  /** Reaches login providers and the Farcaster relay. */
  fetch?: typeof fetch
  log?: Logger
}

export interface SecureSite {
  /** The origin that apps use. */
  url: string
  /** The address that it listens on. */
  localUrl: string
  /** Deletes what has expired now, as the server does each minute. */
  sweep(): Promise<void>
  /** Runs an operator's command on this site's own database, which may be in memory. */
  operate(...args: string[]): Promise<string>
  close(): Promise<void>
}

let assets: Promise<Assets> | undefined
const getAssets = (): Promise<Assets> => (assets ??= loadAssets())

export async function startSecureSite(options: SecureSiteOptions): Promise<SecureSite> {
  const config = readSiteConfig(options.env)
  const { now, log } = options
  // A contract deployment is up to 48 kB of code, and twice that in hex.
  const server = await createServer({
    name: 'site',
    config,
    migrations,
    expiries,
    maxBodyBytes: 300_000,
    now,
    log,
  })
  try {
    const site: Site = {
      config,
      url: config.PUBLIC_URL ? new URL(config.PUBLIC_URL).origin : '',
      db: server.db,
      now: server.now,
      log: server.log,
      limiter: server.limiter,
      secrets: await openKeyring(server.db, config, false),
      chains: createChains(config.NETWORKS, server.log),
      providers: createProviders(config),
      mailer: createMailer(config),
      fetch: options.fetch ?? fetch,
    }
    await requireWalletKeys(site.db, config.MASTER_KEYS)
    server.onHealthCheck(() => requireCurrentKey(site))
    if (config.NODE_ENV !== 'production') {
      const origins = config.DEMO_ORIGINS.length ? config.DEMO_ORIGINS : ['http://localhost:5173']
      await site.db
        .insert(projects)
        .values({ id: 'demo', name: 'Latchkey demo', origins, keyMode: 'custodial' })
        .onConflictDoUpdate({ target: projects.id, set: { origins } })
    }
    if (!site.mailer && !site.providers.size)
      site.log.warn('no login method is set up: set SMTP_URL or a provider')
    server.onClose(() => site.mailer?.close())
    await checkSmartNetworks(site)
    serveApi(server, site)
    await serveBackends(server, site)
    serveOAuthCallbacks(server, site)
    servePages(server, site, getAssets)
    const localUrl = await server.listen()
    site.url ||= `http://localhost:${new URL(localUrl).port}`
    return {
      url: site.url,
      localUrl,
      sweep: server.sweep,
      operate: (...args) => runCommand(args, options.env, site.db),
      close: server.close,
    }
  } catch (error) {
    await server.close()
    throw error
  }
}
