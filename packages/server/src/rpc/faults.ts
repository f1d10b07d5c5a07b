import type { RpcCall, RpcFailure } from './call.ts'

const evmFault =
  /revert|out ?of ?gas|invalid ?(opcode|jump)|evm error|\bstack|execution|write protection|return data out of bounds|gas uint64 overflow/i
const throttling = /rate.?limit|too many requests/i
const refusal =
  /api.?key|project.?id|unauthori[sz]ed|authenticat|forbidden|capacity|quota|credits|(daily|monthly|rps|usage) (\w+ )?limit/i

// Some providers send a bare string for an error.
const textOf = (error: RpcFailure): string => `${error.message ?? error}`

/** The called code failed. A contract words its own revert, so that text says nothing of the node. */
export function isContractFault(error: RpcFailure): boolean {
  const { code, data } = error
  // Some nodes wrap a revert in an internal error.
  const wrapsRevert = /^"0x|revert/i.test(JSON.stringify(data ?? null))
  return code === 3 || evmFault.test(textOf(error)) || wrapsRevert
}

export function isThrottling(error: RpcFailure): boolean {
  return error.code === 429 || (throttling.test(textOf(error)) && !isContractFault(error))
}

/** The node does not accept our key, or our quota is spent. */
export function isRefusal(error: RpcFailure): boolean {
  const refuses = [401, 402, 403].includes(error.code) || refusal.test(textOf(error))
  return refuses && !isContractFault(error)
}

/** Another node may well answer the same call. */
export function isNodeFault(error: RpcFailure): boolean {
  return isRefusal(error) || (error.code === -32603 && !isContractFault(error))
}

export function isWellFormed(_call: RpcCall, result: unknown): boolean {
  return result !== undefined
}
