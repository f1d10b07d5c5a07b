import * as z from 'zod/mini'

export const chainIdSchema = z
  .string()
  .check(z.regex(/^[-a-z\d]{3,8}:[-\w]{1,64}$/, 'must be a CAIP-2 id such as eip155:1'))

/** The gateway checks it further against the chain. */
export const addressSchema = z.string().check(z.regex(/^[a-zA-Z\d]{1,128}$/, 'must be an address'))

export const caipAddressSchema = z
  .string()
  .check(z.regex(/^[-a-z\d]{3,8}:[-\w]{1,64}:[a-zA-Z\d]{1,128}$/, 'must be a CAIP-10 address'))

/** A whole number of base units, as text, since JSON numbers round. */
export const baseUnitsSchema = z
  .string()
  .check(z.regex(/^\d{1,78}$/, 'must be a whole number of base units'))

export const decimalsSchema = z.int().check(z.gte(0), z.lte(255))

/** The same amount in whole tokens, exact, such as `1.5`. */
export const numericSchema = z.string().check(z.regex(/^\d+(\.\d+)?$/))

export const imageUrlSchema = z.string().check(z.regex(/^(https?:\/\/|data:image\/)/))

/** The body of every answer that is not a 2xx. `field` names the parameter behind a 400. */
export const errorSchema = z.object({
  error: z.object({ code: z.string(), message: z.string(), field: z.optional(z.string()) }),
})
