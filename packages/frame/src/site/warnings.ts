import type { Action, Warning } from './prepared.ts'

/** One warning for each kind of risk among the actions. */
export function warnAbout(actions: readonly Action[]): Warning[] {
  const found = actions.flatMap((action) => {
    if (action.type === 'allow' && action.amount === 'unlimited') return 'unlimitedApproval'
    if (action.type === 'allowCollection' && action.allowed) return 'collectionApproval'
    if (action.type === 'handOver') return 'handsOverAccount'
    if ((action.type === 'call' && !action.known) || action.type === 'deploy') return 'unknownCall'
    return []
  })
  return [...new Set(found)].map((type) => ({ type }))
}
