import { cleanLabel } from './labels.ts'
import { isRevert, layersOf, wordsOf } from './node-faults.ts'
import type { RefusalCause } from './refusal.ts'

const rules: readonly [RefusalCause['reason'], RegExp][] = [
  ['nonceUsed', /nonce (is )?too low|nonce has already been used/i],
  ['feeTooLow', /underpriced|less than block base fee|(gas price|fee|tip cap) (is )?too low/i],
  ['gasTooLow', /intrinsic gas too low|gas limit (is )?too low/i],
]

/** Why an EVM node would not take a transaction, where a wallet passed its words on. */
export function readNodeRefusal(error: unknown): RefusalCause | undefined {
  const said = layersOf(error).map(wordsOf).filter(Boolean)
  if (isRevert(error)) {
    const words = said.findLast(isRevert) ?? ''
    const reason = cleanLabel(/reverted: (.+)/.exec(words)?.[1] ?? '', 200)
    return reason ? { reason: 'revertedWith', values: { reason } } : { reason: 'reverted' }
  }
  const reason = rules.find(([, text]) => said.some((words) => text.test(words)))?.[0]
  return reason && { reason }
}
