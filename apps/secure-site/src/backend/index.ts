import type { Server } from '@latchkey/server'
import type { Site } from '../site.ts'
import { servePublicKeys } from './tokens/routes.ts'
import { deleteDueUsers } from './user-changes.ts'
import { serveUsersApi } from './users-api/routes.ts'
import { startDelivery } from './webhooks/deliver.ts'
import { saveTarget } from './webhooks/target.ts'

/** Starts all that an app's own server deals with: the token keys, the users API and webhooks. */
export async function serveBackends(server: Server, site: Site): Promise<void> {
  const { NODE_ENV, DEMO_WEBHOOK_URL: url, DEMO_WEBHOOK_SECRET: secret } = site.config
  if (NODE_ENV !== 'production' && url && secret)
    await saveTarget(site, 'demo', { url, secrets: [secret] })
  servePublicKeys(server, site)
  serveUsersApi(server, site)
  server.onSweep(() => deleteDueUsers(site))
  server.onClose(startDelivery(site))
}
