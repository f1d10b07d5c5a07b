type Check = (result: unknown, params: readonly unknown[]) => boolean

const matches =
  (pattern: RegExp) =>
  (value: unknown): boolean =>
    typeof value === 'string' && pattern.test(value)

const isQuantity = /* @__PURE__ */ matches(/^0x[\da-f]+$/i)
const isBytes = /* @__PURE__ */ matches(/^0x[\da-f]*$/i)
const isText = /* @__PURE__ */ matches(/^\w+$/)

const field = (value: unknown, name: string): unknown =>
  (value as Record<string, unknown> | null | undefined)?.[name]

/** Past 2^53 it is a bigint in a browser, and raw JSON on a server. */
const isInteger = (value: unknown): boolean =>
  Number.isInteger(value) || typeof value === 'bigint' || isText(field(value, 'rawJSON'))

const isObject = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value)

const isBlock: Check = (result, [tag]) =>
  result === null ? tag !== 'latest' : isObject(result) && isBytes(field(result, 'timestamp'))

const inContext =
  (check: (value: unknown) => boolean): Check =>
  (result) =>
    check(field(result, 'value'))

function checkFor(method: string): Check | undefined {
  switch (method) {
    case 'eth_blockNumber':
    case 'eth_chainId':
    case 'eth_estimateGas':
    case 'eth_gasPrice':
    case 'eth_getBalance':
    case 'eth_getTransactionCount':
    case 'eth_maxPriorityFeePerGas':
    case 'eth_sendRawTransaction':
      return isQuantity
    case 'eth_call':
    case 'eth_getCode':
    case 'eth_getStorageAt':
      return isBytes
    case 'eth_getBlockByHash':
    case 'eth_getBlockByNumber':
      return isBlock
    case 'eth_getTransactionByHash':
      return (result) => result === null || isBytes(field(result, 'from'))
    case 'eth_getTransactionReceipt':
      return (result) => result === null || Array.isArray(field(result, 'logs'))
    case 'eth_getLogs':
    case 'eth_simulateV1':
    case 'getRecentPrioritizationFees':
    case 'getSignaturesForAddress':
      return Array.isArray
    case 'getGenesisHash':
    case 'sendTransaction':
      return isText
    case 'getBlockHeight':
    case 'getMinimumBalanceForRentExemption':
    case 'getSlot':
      return isInteger
    case 'getBalance':
      return inContext(isInteger)
    case 'getFeeForMessage':
      return inContext((value) => value === null || isInteger(value))
    case 'getLatestBlockhash':
      return inContext((value) => isText(field(value, 'blockhash')))
    case 'getAccountInfo':
    case 'simulateTransaction':
      return inContext(isObject)
    case 'getMultipleAccounts':
    case 'getSignatureStatuses':
    case 'getTokenAccountsByOwner':
      return inContext(Array.isArray)
    case 'getTransaction':
      return (result) => result === null || isObject(field(result, 'transaction'))
    default:
      return undefined
  }
}

/** False for a result that the method cannot give, such as `null` for a balance. */
export function isWellFormed(
  { method, params }: { method: string; params?: unknown },
  result: unknown,
): boolean {
  if (result === undefined) return false
  return checkFor(method)?.(result, Array.isArray(params) ? params : []) ?? true
}
