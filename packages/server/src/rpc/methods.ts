/** Each allowed method, with its cost in quota units. */
export type RpcMethods = ReadonlyMap<string, number>

function costing(cost: number, names: string): [string, number][] {
  return names.split(/\s+/).map((name) => [name, cost])
}

// Filters and subscriptions live on one node, so a pool cannot serve them.
const evmReads = [
  ...costing(
    1,
    `eth_chainId net_version eth_blockNumber eth_gasPrice eth_maxPriorityFeePerGas eth_blobBaseFee
     eth_feeHistory eth_getBalance eth_getCode eth_getStorageAt eth_getTransactionCount
     eth_getTransactionByHash eth_getTransactionReceipt eth_getTransactionByBlockHashAndIndex
     eth_getTransactionByBlockNumberAndIndex eth_getBlockTransactionCountByHash
     eth_getBlockTransactionCountByNumber eth_syncing`,
  ),
  ...costing(2, 'eth_call eth_estimateGas eth_getBlockByHash eth_getBlockByNumber'),
  ...costing(
    10,
    'eth_getLogs eth_getProof eth_getBlockReceipts eth_createAccessList eth_simulateV1',
  ),
]

const solanaReads = [
  ...costing(
    1,
    `getAccountInfo getBalance getBlockHeight getBlockTime getEpochInfo getFeeForMessage
     getGenesisHash getHealth getLatestBlockhash getMinimumBalanceForRentExemption
     getRecentPrioritizationFees getSignatureStatuses getSlot getTokenAccountBalance getTokenSupply
     getVersion isBlockhashValid`,
  ),
  ...costing(2, 'getMultipleAccounts getTransaction simulateTransaction'),
  ...costing(5, 'getSignaturesForAddress getTokenAccountsByOwner'),
]

export const rpcMethods: Record<'eip155' | 'solana', RpcMethods> = {
  eip155: new Map([...evmReads, ['eth_sendRawTransaction', 10]]),
  solana: new Map([...solanaReads, ['sendTransaction', 10]]),
}

// A server makes these for itself, and does not pass them on for others.
const ownReads = costing(
  20,
  'trace_filter trace_transaction trace_block debug_traceTransaction debug_traceCall',
)

const reads = new Map([...evmReads, ...solanaReads, ...ownReads])

/** What a read costs in quota units. */
export function costOfRead(method: string): number {
  return reads.get(method) ?? 1
}

/** Only a known read may be shared or repeated. */
export function isRead(method: string): boolean {
  return reads.has(method)
}
