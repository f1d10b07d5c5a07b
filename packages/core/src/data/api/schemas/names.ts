import * as z from 'zod/mini'
import { defineRoute } from './route.ts'

const address = z.string().check(z.regex(/^0x[\da-fA-F]{40}$/, 'must be an EVM address'))
const hex = z.string().check(z.maxLength(20_000), z.regex(/^0x([\da-fA-F]{2})*$/, 'must be hex'))
const nameParams = z.object({ name: z.string().check(z.maxLength(255)) })

const profile = z.object({
  name: z.string(),
  /** By ENS coin type. 2147483648 stands for every EVM chain. */
  addresses: z.record(z.string(), address),
  attributes: z.record(z.string(), z.string()),
  /** ISO 8601. */
  registeredAt: z.string(),
})

export const profileRoute = defineRoute({
  method: 'GET',
  path: '/v1/profile/account/:name',
  summary: 'A name in the operator’s zone',
  params: nameParams,
  response: profile,
})

export const reverseProfileRoute = defineRoute({
  method: 'GET',
  path: '/v1/profile/reverse/:address',
  summary: 'The operator’s zone, and the names that an address holds in it',
  params: z.object({ address }),
  response: z.object({ zone: z.string(), names: z.array(profile) }),
})

export const nameSuggestionsRoute = defineRoute({
  method: 'GET',
  path: '/v1/profile/suggestions/:name',
  summary: 'The name asked for, free or not, then free ones like it',
  params: nameParams,
  query: z.object({ zone: z.optional(z.string().check(z.maxLength(255))) }),
  response: z.object({
    suggestions: z.array(z.object({ name: z.string(), registered: z.boolean() })),
  }),
})

export const registerNameRoute = defineRoute({
  method: 'POST',
  path: '/v1/profile/account',
  summary: 'Registers a name. The message is JSON: name, attributes, and a timestamp in seconds',
  body: z.object({
    coin_type: z.int().check(z.gte(0), z.lt(2 ** 32)),
    address,
    message: z.string().check(z.maxLength(4_000)),
    signature: hex,
  }),
  response: profile,
})

export const ccipRoute = defineRoute({
  method: 'GET',
  path: '/v1/ccip/:sender/:data',
  summary: 'ERC-3668: a signed answer for the zone’s resolver contract',
  params: z.object({
    sender: address,
    data: z.string().check(z.maxLength(4_000), z.regex(/^0x([\da-fA-F]{2})+(\.json)?$/)),
  }),
  response: z.object({ data: hex }),
})
