import { type ListedSession, listSessions } from '@latchkey/core/sessions'
import { type Answer, useAnswer } from '../smart-account/use-answer.ts'

/** The smart account's sessions on the current network. Call `refetch` after a grant or a revocation. */
export function useSmartSessions(): Answer<ListedSession[]> {
  return useAnswer(listSessions)
}
