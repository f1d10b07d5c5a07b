import type { LatchkeyError } from '../../base/error.ts'
import { contextOf } from '../context-of.ts'
import type { Latchkey } from '../latchkey.ts'

/**
 * For `catch`, once ordinary refusals have their own codes: tells the `error` event of what is left
 * of the gateway's failures. A wallet's are told where it is asked.
 */
export function reportFault(client: Latchkey): (error: LatchkeyError) => never {
  return (error) => {
    if (error.code === 'GATEWAY_ERROR' || error.code === 'GATEWAY_UNAVAILABLE')
      contextOf(client).events.emit('error', { error })
    throw error
  }
}
