import { SiteError } from '@latchkey/frame/schema'
import { isDelegated } from '@latchkey/frame/site/smart'
import type { Hex } from 'viem'
import * as z from 'zod'
import type { Operation } from './quote.ts'
import type { Scope } from './scope.ts'

const hex = (pattern: RegExp): z.ZodType<Hex, Hex> =>
  z.string().regex(pattern) as z.ZodType<Hex, Hex>
export const address = hex(/^0x[\da-f]{40}$/i)
export const amount = hex(/^0x[\da-f]{1,30}$/i)

export const bytes = hex(/^0x[\da-f]*$/i).refine((text) => text.length % 2 === 0)

const schema = z.object({
  sender: address,
  nonce: amount,
  factory: address.optional(),
  factoryData: bytes.optional(),
  callData: bytes,
  callGasLimit: amount,
  verificationGasLimit: amount,
  preVerificationGas: amount,
  maxFeePerGas: amount,
  maxPriorityFeePerGas: amount,
  paymaster: address.optional(),
  paymasterData: bytes.optional(),
  paymasterVerificationGasLimit: amount.optional(),
  paymasterPostOpGasLimit: amount.optional(),
  signature: bytes,
  eip7702Auth: z
    .object({ address, chainId: amount, nonce: amount, yParity: amount, r: bytes, s: bytes })
    .optional(),
})

/** The browser is the user's own, so what it sends may be anything. */
export function parseOperation(given: unknown, { account, network }: Scope): Operation {
  const { data } = schema.safeParse(given)
  const { factory, factoryData, eip7702Auth: auth } = data ?? {}
  const creates = factory === account.factory && factoryData === account.factoryData
  const delegates =
    isDelegated(account) &&
    auth?.address === account.implementation &&
    Number(auth.chainId) === network.chainId
  const isOwn = (creates || (!factory && !factoryData)) && (delegates || !auth)
  if (data?.sender === account.address && isOwn) return data
  throw new SiteError('INVALID_INPUT', { message: 'Not an operation of this smart account' })
}
