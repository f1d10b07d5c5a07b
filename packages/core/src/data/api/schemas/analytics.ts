import * as z from 'zod/mini'
import { defineRoute } from './route.ts'

/** The gateway counts these. It accepts and drops any other, so that a newer client still works. */
export const analyticsEvents = [
  'MODAL_OPEN',
  'MODAL_CLOSE',
  'SELECT_WALLET',
  'CONNECT_SUCCESS',
  'CONNECT_ERROR',
  'DISCONNECT_SUCCESS',
  'DISCONNECT_ERROR',
  'SWITCH_NETWORK',
  'SEND_INITIATED',
  'SEND_SUCCESS',
  'SEND_ERROR',
  'ERROR_FETCH_TRANSACTIONS',
  'SIWX_AUTH_SUCCESS',
  'SIWX_AUTH_ERROR',
  'CLICK_CANCEL_SIWX',
  'SDK_ERROR',
] as const

export type AnalyticsEvent = (typeof analyticsEvents)[number]

const text = (max: number): z.ZodMiniOptional<z.ZodMiniString> =>
  z.optional(z.string().check(z.maxLength(max)))

export const analyticsConfigRoute = defineRoute({
  method: 'GET',
  path: '/getAnalyticsConfig',
  summary: 'Whether the project counts events',
  response: z.object({ isAnalyticsEnabled: z.boolean() }),
})

export const eventRoute = defineRoute({
  method: 'POST',
  path: '/e',
  summary: 'Counts one event; one whose type is "error" counts as SDK_ERROR',
  body: z.object({
    eventId: text(100),
    url: text(2048),
    domain: text(255),
    timestamp: z.optional(z.union([z.number(), z.string()])),
    props: z.object({
      type: text(32),
      event: z.string().check(z.maxLength(100)),
      errorType: text(100),
      errorMessage: text(2000),
      stackTrace: text(10_000),
    }),
  }),
  response: z.object({ counted: z.boolean() }),
})
