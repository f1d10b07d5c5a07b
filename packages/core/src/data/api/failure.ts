import { type ErrorCode, LatchkeyError } from '../../base/error.ts'
import type { GatewayFailure } from './gateway.ts'

/** For `catch`: gives the listed gateway codes a feature's own, with the gateway's words. */
export function rethrowAs(codes: Readonly<Record<string, ErrorCode>>): (error: unknown) => never {
  return (error) => {
    const cause = (error as Error).cause as GatewayFailure | undefined
    const code = (error as LatchkeyError).code === 'GATEWAY_ERROR' && codes[`${cause?.code}`]
    throw code ? new LatchkeyError(code, cause?.message ?? code, { cause }) : error
  }
}
