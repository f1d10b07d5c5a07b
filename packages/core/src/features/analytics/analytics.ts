import type { LatchkeyError } from '../../base/error.ts'
import { gateway } from '../../data/api/gateway.ts'
import type { AnalyticsEvent } from '../../data/api/schemas/analytics.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { redact } from './redact.ts'

export interface Analytics {
  track(event: AnalyticsEvent): void
  report(error: LatchkeyError): void
}

const reportLimit = 5
const reportWindow = 60_000
/** The visitor's own choices are no faults. */
const unreported = ['USER_REJECTED', 'ABORTED']
/** For a browser that cannot say whether the page was used. */
const interactions: readonly AnalyticsEvent[] = ['MODAL_OPEN', 'CONNECT_SUCCESS', 'SEND_INITIATED']

/** Sends to the app's own gateway alone, and never delays or fails anything. */
export const analytics: (client: Latchkey) => Analytics = /* @__PURE__ */ defineFeature(
  ({ config, store, state }, { client, onDestroy }) => {
    const api = gateway(client)
    let allowed: Promise<boolean> | undefined
    let interacted = false
    let reportedAt: number[] = []

    async function send(props: object): Promise<void> {
      const browser = globalThis.navigator as
        | (Navigator & { globalPrivacyControl?: boolean })
        | undefined
      if (!api.configured || config.options.features?.analytics === false) return
      if (!globalThis.location || browser?.globalPrivacyControl) return
      if (!(browser?.userActivation?.hasBeenActive ?? interacted)) return
      const { origin, hostname, pathname } = location
      const body = {
        eventId: crypto.getRandomValues(new BigUint64Array(1)).join(),
        url: origin + redact(pathname, 500),
        domain: hostname,
        timestamp: Date.now(),
        props,
      }
      allowed ??= api.get<{ isAnalyticsEnabled?: unknown } | undefined>('/getAnalyticsConfig').then(
        (answer) => answer?.isAnalyticsEnabled === true,
        () => false,
      )
      if (await allowed) await api.post('/e', { body }).catch(() => {})
    }

    function track(event: AnalyticsEvent): void {
      interacted ||= interactions.includes(event)
      send({ type: 'track', event })
    }

    let attempt: string | undefined
    onDestroy(
      store.subscribe(() => {
        const status = state.attempt?.status
        if (status === 'waiting' && attempt !== status) track('SELECT_WALLET')
        if (status === 'failed' && attempt !== status) track('CONNECT_ERROR')
        attempt = status
      }),
    )

    return {
      track,
      report({ code, message, stack = '' }) {
        reportedAt = reportedAt.filter((time) => Date.now() - time < reportWindow)
        if (unreported.includes(code) || reportedAt.length >= reportLimit) return
        reportedAt.push(Date.now())
        send({
          type: 'error',
          event: 'SDK_ERROR',
          errorType: code,
          // Later lines are where libraries quote the request.
          errorMessage: redact(message.split('\n', 1).join(), 300),
          stackTrace: redact(stack.replace(message, ''), 2_000),
        })
      },
    }
  },
)
