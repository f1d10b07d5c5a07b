export interface RpcCall {
  method: string
  params?: unknown
}

export interface RpcFailure {
  code: number
  message: string
  data?: unknown
}

export type RpcOutcome = { result: unknown } | { error: RpcFailure }

/** The node answered, with an error. It has the fields that viem reads from a provider's error. */
export class RpcError extends Error {
  override readonly name: string = 'RpcError'
  readonly code: number
  readonly data: unknown

  constructor({ code, message, data }: RpcFailure) {
    super(message)
    this.code = code
    this.data = data
  }
}
