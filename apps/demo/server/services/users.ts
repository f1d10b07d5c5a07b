import { randomBytes } from 'node:crypto'
import type { SiwxHandler } from '@latchkey/siwx/server'
import { createWebhookReceiver, type WebhookEvent } from '@latchkey/siwx/webhooks'
import type { Service } from '../service.ts'

const shown = 8

/** What an app's own backend does to hear about its users. The handle is the secure site's settings. */
const users: Service<{ env: Record<string, string> }> = async ({ origin, use }) => {
  const secret = `whsec_${randomBytes(32).toString('base64')}`
  let events: WebhookEvent[] = []
  const webhooks = createWebhookReceiver({
    secret,
    // Sign-in starts after the secure site, which starts after this.
    signIn: { revoke: async (whom) => (await use<SiwxHandler>('sign-in'))?.revoke(whom) },
    onEvent(event) {
      events = [event, ...events.filter(({ id }) => id !== event.id)].slice(0, shown)
    },
  })
  return {
    handle: { env: { DEMO_WEBHOOK_URL: `${origin}/api/webhooks`, DEMO_WEBHOOK_SECRET: secret } },
    fetch(request) {
      if (new URL(request.url).pathname !== '/api/webhooks') return undefined
      return request.method === 'GET' ? Response.json(events) : webhooks.fetch(request)
    },
  }
}

export default users
