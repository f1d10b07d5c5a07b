import * as z from 'zod/mini'

/** Reads and relays: they need a login, but no approval. */
const safeMethods = [
  'eth_accounts',
  'eth_blobBaseFee',
  'eth_blockNumber',
  'eth_call',
  'eth_chainId',
  'eth_estimateGas',
  'eth_feeHistory',
  'eth_gasPrice',
  'eth_getBalance',
  'eth_getBlockByHash',
  'eth_getBlockByNumber',
  'eth_getBlockReceipts',
  'eth_getBlockTransactionCountByHash',
  'eth_getBlockTransactionCountByNumber',
  'eth_getCode',
  'eth_getLogs',
  'eth_getProof',
  'eth_getStorageAt',
  'eth_getTransactionByBlockHashAndIndex',
  'eth_getTransactionByBlockNumberAndIndex',
  'eth_getTransactionByHash',
  'eth_getTransactionCount',
  'eth_getTransactionReceipt',
  'eth_maxPriorityFeePerGas',
  'eth_sendRawTransaction',
  'eth_simulateV1',
  'eth_estimateUserOperationGas',
  'eth_getUserOperationByHash',
  'eth_getUserOperationReceipt',
  'eth_supportedEntryPoints',
  'wallet_getAssets',
  'wallet_getCallsStatus',
  'wallet_getCapabilities',
  'wallet_getGrantedPermissions',
  'wallet_getSmartAccount',
  'wallet_prepareSessionCall',
  'wallet_sendSessionCall',
] as const

const hex = z.templateLiteral(['0x', z.string().check(z.regex(/^[0-9a-fA-F]*$/))])
const bytes = hex.check(z.refine((value) => value.length % 2 === 0, 'Expected whole bytes'))
const address = hex.check(z.length(42))
const quantity = hex.check(z.minLength(3), z.maxLength(66))
const base64 = z.base64()

export const evmTransaction = z.object({
  from: z.optional(address),
  to: z.nullish(address),
  value: z.optional(quantity),
  data: z.optional(bytes),
  input: z.optional(bytes),
  gas: z.optional(quantity),
  gasPrice: z.optional(quantity),
  maxFeePerGas: z.optional(quantity),
  maxPriorityFeePerGas: z.optional(quantity),
  nonce: z.optional(quantity),
  chainId: z.optional(z.union([quantity, z.int()])),
  // Dropping these silently would send something other than what the app asked for.
  authorizationList: z.optional(z.never('EIP-7702 authorizations are not accepted from an app')),
  blobVersionedHashes: z.optional(z.never('Blob transactions are not supported')),
})

const capabilities = z.optional(
  z.record(z.string(), z.object({ optional: z.optional(z.boolean()) })),
)
const call = z.object({
  to: address,
  data: z.optional(bytes),
  value: z.optional(quantity),
  capabilities,
})
const sendCalls = z.looseObject({
  from: z.optional(address),
  chainId: z.optional(quantity),
  calls: z.array(call).check(z.minLength(1), z.maxLength(100)),
  id: z.optional(z.string().check(z.minLength(1), z.maxLength(8_194))),
  capabilities,
})
const holdings = z.object({
  tokens: z.array(address).check(z.maxLength(30)),
  items: z
    .array(z.object({ address, id: z.string().check(z.regex(/^\d{1,78}$/)) }))
    .check(z.maxLength(30)),
})

const solanaSendOptions = z.object({
  preflightCommitment: z.optional(
    z.enum([
      'processed',
      'confirmed',
      'finalized',
      'recent',
      'single',
      'singleGossip',
      'root',
      'max',
    ]),
  ),
  skipPreflight: z.optional(z.boolean()),
  maxRetries: z.optional(z.int()),
  minContextSlot: z.optional(z.int()),
})

function rpc<const Method extends string, Params extends z.ZodMiniType>(
  method: Method,
  params: Params,
): z.ZodMiniObject<{ method: z.ZodMiniLiteral<Method>; params: Params }> {
  return z.object({ method: z.literal(method), params })
}

export const safeRequest = z.object({
  method: z.enum(safeMethods),
  params: z.optional(z.array(z.unknown())),
})

/** Each of these waits for the user's approval. Solana's bytes travel as base64. */
export const notSafeRequest = z.discriminatedUnion('method', [
  rpc('personal_sign', z.tuple([z.string(), address], z.unknown())),
  rpc('eth_signTypedData_v4', z.tuple([address, z.union([z.string(), z.looseObject({})])])),
  rpc('eth_sendTransaction', z.tuple([evmTransaction])),
  rpc('eth_sendUserOperation', z.array(z.unknown())),
  rpc('wallet_sendCalls', z.tuple([sendCalls])),
  rpc('wallet_grantPermissions', z.array(z.unknown())),
  rpc('wallet_revokePermissions', z.array(z.unknown())),
  rpc('wallet_moveEverything', z.tuple([holdings])),
  rpc('solana_signMessage', z.object({ message: base64 })),
  rpc('solana_signTransaction', z.object({ transaction: base64 })),
  rpc(
    'solana_signAllTransactions',
    z.object({ transactions: z.array(base64).check(z.minLength(1), z.maxLength(32)) }),
  ),
  rpc(
    'solana_signAndSendTransaction',
    z.object({ transaction: base64, options: z.optional(solanaSendOptions) }),
  ),
])

export type SafeRequest = z.infer<typeof safeRequest>
export type NotSafeRequest = z.infer<typeof notSafeRequest>
export type EvmTransaction = z.infer<typeof evmTransaction>

export function classifyMethod(method: string): 'safe' | 'notSafe' | undefined {
  if (safeRequest.safeParse({ method }).success) return 'safe'
  const listed = notSafeRequest.def.options.some(
    (option) => option.shape.method.safeParse(method).success,
  )
  return listed ? 'notSafe' : undefined
}
