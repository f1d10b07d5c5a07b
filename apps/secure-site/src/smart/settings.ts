import { httpUrl } from '@latchkey/server'
import * as z from 'zod'

function json<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z
    .string()
    .default('{}')
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text)
      } catch {
        context.addIssue('must be JSON')
        return z.NEVER
      }
    })
    .pipe(schema)
}

const networkId = z.string().regex(/^eip155:\d+$/)
const wei = z
  .string('must be an amount in wei, as a string')
  .regex(/^\d{1,40}$/, 'must be an amount in wei')
  .transform(BigInt)

const endpoints = z.strictObject({
  bundlerUrl: httpUrl,
  paymasterUrl: httpUrl.optional(),
  /** ERC-7677's `context`, such as a provider's policy id. */
  paymasterContext: z.record(z.string(), z.unknown()).optional(),
  /** Whether the network and its bundler take EIP-7702. Default: what its node shows at start. */
  eip7702: z.boolean().optional(),
})

const policy = z.strictObject({
  perOperation: wei,
  perUserDaily: wei,
  perProjectDaily: wei,
  targets: z.array(z.string().regex(/^0x[\da-fA-F]{40}$/, 'must be an address')).optional(),
})

export type Policy = z.output<typeof policy>

export const smartSettings = {
  /** By network. */
  SMART_ACCOUNTS: json(z.record(networkId, endpoints)),
  /** By project, then by network. What is not listed is not sponsored. */
  SPONSORSHIP: json(z.record(z.string(), z.record(networkId, policy))),
}
