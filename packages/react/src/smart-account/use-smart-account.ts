import { getSmartAccount, type SmartAccount } from '@latchkey/core/smart'
import { type Answer, useAnswer } from './use-answer.ts'

/** The embedded wallet's smart account, in use or not. `data` is `undefined` where there is none. */
export function useSmartAccount(): Answer<SmartAccount | undefined> {
  return useAnswer(getSmartAccount)
}
