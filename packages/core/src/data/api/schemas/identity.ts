import * as z from 'zod/mini'
import { addressSchema, chainIdSchema, imageUrlSchema } from './fields.ts'
import { defineRoute } from './route.ts'

const avatar = z.nullable(imageUrlSchema)

export const identityRoute = defineRoute({
  method: 'GET',
  path: '/v1/identity/:address',
  summary: 'The primary name of an EVM address, if that name resolves back to it',
  params: z.object({ address: addressSchema }),
  query: z.object({ forceUpdate: z.optional(z.string()), chainId: z.optional(chainIdSchema) }),
  response: z.object({ name: z.nullable(z.string()), avatar }),
})

export const resolveNameRoute = defineRoute({
  method: 'GET',
  path: '/v1/ens/:name',
  summary: 'A name in normal form, and its address on a chain. Never cached',
  params: z.object({ name: z.string().check(z.maxLength(255)) }),
  query: z.object({ chainId: z.optional(chainIdSchema) }),
  response: z.object({ name: z.string(), address: z.nullable(addressSchema), avatar }),
})
