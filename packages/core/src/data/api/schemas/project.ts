import * as z from 'zod/mini'
import { chainIdSchema } from './fields.ts'
import { defineRoute } from './route.ts'

export const configRoute = defineRoute({
  method: 'GET',
  path: '/appkit/v1/config',
  summary: 'The features that this gateway offers the project',
  response: z.object({ features: z.record(z.string(), z.boolean()) }),
})

export const originsRoute = defineRoute({
  method: 'GET',
  path: '/projects/v1/origins',
  summary: 'The project’s origin patterns; answers unlisted origins too',
  response: z.object({ allowedOrigins: z.array(z.string()) }),
})

export const supportedChainsRoute = defineRoute({
  method: 'GET',
  path: '/v1/supported-chains',
  summary: 'The chains with an RPC proxy (http), and those with account data (accounts)',
  response: z.object({ http: z.array(chainIdSchema), accounts: z.array(chainIdSchema) }),
})

export const rpcRoute = defineRoute({
  method: 'POST',
  path: '/v1/',
  summary: 'JSON-RPC 2.0 to a chain: one call, or a batch of up to 1000',
  query: z.object({ chainId: chainIdSchema }),
})
