import * as z from 'zod/mini'
import { caipAddressSchema } from './fields.ts'
import { defineRoute } from './route.ts'

const address = z.string().check(z.regex(/^0x[\da-fA-F]{40}$/, 'must be an EVM address'))
const quantity = z.string().check(z.regex(/^0x[\da-fA-F]{1,64}$/, 'must be a hex quantity'))
const bytes = z.string().check(z.regex(/^0x([\da-fA-F]{2})+$/), z.maxLength(20_000))
const functionSignature = z
  .string()
  .check(
    z.regex(/^[A-Za-z_]\w{0,63}\([a-z\d,()[\]]{0,200}\)$/, 'must be like play(uint256,address)'),
  )

/** A session's id, and the salt of its delegations. */
export const pciSchema = z.string().check(z.regex(/^0x[\da-f]{64}$/, 'must be a session’s pci'))

// Strict, since a limit that was dropped unread would grant more than was asked for.
const kinds = [
  z.strictObject({
    type: z.literal('native-token-transfer'),
    data: z.strictObject({ allowance: quantity, to: z.optional(address) }),
  }),
  z.strictObject({
    type: z.literal('erc20-token-transfer'),
    data: z.strictObject({ address, allowance: quantity, to: z.optional(address) }),
  }),
  z.strictObject({
    type: z.literal('contract-call'),
    data: z.strictObject({
      address,
      functions: z.array(functionSignature).check(z.minLength(1), z.maxLength(8)),
      allowance: z.optional(quantity),
    }),
  }),
] as const

/** The parameter of `wallet_grantPermissions`. */
export const permissionRequestSchema = z.strictObject({
  chainId: z.optional(quantity),
  address: z.optional(address),
  /** Unix seconds. */
  expiry: z.int().check(z.gt(0)),
  signer: z.strictObject({ type: z.literal('account'), data: z.strictObject({ address }) }),
  permissions: z.array(z.discriminatedUnion('type', kinds)).check(z.minLength(1), z.maxLength(8)),
})

/** What was granted. It holds no signature. */
export const grantSchema = z.extend(permissionRequestSchema, {
  pci: pciSchema,
  chainId: quantity,
  address,
})

/** With one ERC-7710 context for each permission. Only the signer can use them. */
export const smartSessionSchema = z.extend(grantSchema, {
  delegationManager: address,
  contexts: z.array(bytes).check(z.maxLength(8)),
})

/** `withdrawn`: the gateway no longer serves its contexts, but the chain still honours them. */
const status = z.enum(['active', 'expired', 'revoked', 'withdrawn'])
const params = z.object({ id: caipAddressSchema })

export const smartSessionsRoute = defineRoute({
  method: 'GET',
  path: '/v1/sessions/:id',
  summary: 'The smart sessions of an account, each with its status on chain',
  params,
  response: z.object({ sessions: z.array(z.object({ status, session: smartSessionSchema })) }),
})

export const addSmartSessionRoute = defineRoute({
  method: 'POST',
  path: '/v1/sessions/:id',
  summary: 'Records a smart session, once the account confirms its signatures on chain',
  params,
  body: smartSessionSchema,
  response: z.object({ pci: pciSchema }),
})

export const revokeSmartSessionRoute = defineRoute({
  method: 'POST',
  path: '/v1/sessions/:id/revoke',
  summary: 'Drops a session’s contexts. It needs a signature unless the chain shows it revoked',
  params,
  body: z.object({ pci: pciSchema, signature: z.optional(bytes) }),
  response: z.object({ status }),
})
