import type { CaipNetworkId } from '@latchkey/core'
import type { SiwxUser } from '@latchkey/core/sign-in'
import { refuse } from '../refuse.ts'
import type { SiwxHandler } from '../server/handler.ts'
import { json, parseObject, readText, toErrorResponse } from '../server/http.ts'
import { isSigned, readSecret } from './signature.ts'

/** Times are ISO 8601 strings. */
export interface WebhookEvent {
  /** The same on every delivery of one event, which may come twice, late or out of order. */
  readonly id: string
  readonly type:
    | `user.${'created' | 'logged_in' | 'updated' | 'frozen' | 'unfrozen' | 'deleted'}`
    | 'transaction.sent'
  /** When it happened. */
  readonly timestamp: string
  readonly data: {
    readonly projectId: string
    readonly user: {
      readonly id: string
      readonly email: string | null
      readonly emailVerified: boolean
      readonly accounts: SiwxUser['accounts']
      readonly loginMethods: readonly string[]
      readonly createdAt: string
      readonly frozenAt: string | null
      /** Set once the user has asked to be deleted. */
      readonly deleteAt: string | null
    }
    /** For `transaction.sent`. */
    readonly networkId?: CaipNetworkId
    readonly hash?: string
  }
}

/** What `createWebhookReceiver` takes. */
export interface WebhookReceiverOptions {
  /** The project's `whsec_…` secret, or a list while you change it. */
  secret: string | readonly string[]
  /** Your sign-in handler. A user who is frozen or deleted loses their logins on it. */
  signIn?: Pick<SiwxHandler, 'revoke'> | undefined
  /** Runs for every event, after any revocation. If it throws, the event is delivered again. */
  onEvent?: ((event: WebhookEvent) => unknown) | undefined
  /** Told of what the store or `onEvent` throws. `console.error` by default. */
  onError?: ((error: unknown) => void) | undefined
  /** The clock, in ms since 1970. */
  now?: (() => number) | undefined
}

const endsLogins = ({ type, data }: WebhookEvent): unknown =>
  type === 'user.frozen' ||
  type === 'user.deleted' ||
  (type === 'user.updated' && data.user.deleteAt)

const refusal = (status: number, code: string, message: string): Response =>
  json({ error: { code, message } }, [], status)

/**
 * Receives the secure site's webhooks, in the Standard Webhooks format.
 *
 * @example
 * const webhooks = createWebhookReceiver({ secret: process.env.WEBHOOK_SECRET, signIn: auth })
 * app.post('/api/webhooks', (c) => webhooks.fetch(c.req.raw))
 */
export function createWebhookReceiver(options: WebhookReceiverOptions): Pick<SiwxHandler, 'fetch'> {
  const secrets = [options?.secret].flat().map(readSecret)
  if (!secrets.length) refuse('INVALID_CONFIG', 'createWebhookReceiver needs a `secret`')
  const { signIn, onEvent, onError = console.error, now = Date.now } = options

  async function handle(event: WebhookEvent): Promise<Response> {
    try {
      if (endsLogins(event))
        await signIn?.revoke({
          userId: event.data.user.id,
          address: event.data.user.accounts.map(({ address }) => address),
          // A late delivery must not end a login made after the user was unfrozen.
          before: Date.parse(event.timestamp),
        })
      await onEvent?.(event)
      return new Response(null, { status: 204 })
    } catch (error) {
      onError(error)
      return refusal(503, 'SIWX_UNAVAILABLE', 'The event was not handled; deliver it again')
    }
  }

  return {
    async fetch(request) {
      if (request.method !== 'POST') return refusal(405, 'INVALID_INPUT', 'Webhooks are POSTed')
      const { headers } = request
      try {
        const body = await readText(request)
        if (!(await isSigned({ headers, body }, secrets, now())))
          refuse('SIWX_INVALID_SIGNATURE', 'The signature does not match, or is over 5 minutes old')
        return handle({ ...parseObject(body), id: headers.get('webhook-id') } as WebhookEvent)
      } catch (error) {
        return toErrorResponse(error)
      }
    },
  }
}
