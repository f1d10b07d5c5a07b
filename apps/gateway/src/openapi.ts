import { defineRoute } from '@latchkey/core/schemas'
import { describeRoutes } from '@latchkey/server'
import * as z from 'zod'
import type { Feature } from './gateway.ts'

const openapiRoute = defineRoute({
  method: 'GET',
  path: '/openapi.json',
  summary: 'This document',
  response: z.looseObject({ openapi: z.string() }),
})

export const openapi: Feature = {
  setup(gateway) {
    let document: ReturnType<typeof describeRoutes> | undefined
    // On first use, when every feature has added its routes.
    gateway.publicRoute(openapiRoute, () => {
      document ??= describeRoutes({
        title: 'Latchkey gateway',
        url: gateway.publicUrl(),
        scheme: { type: 'apiKey', in: 'query', name: 'projectId' },
        routes: gateway.served.map(({ route, options }) => ({ route, guarded: !!options })),
      })
      return document
    })
  },
}
