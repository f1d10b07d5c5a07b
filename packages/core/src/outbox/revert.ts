/** Whether a wallet passed on a node's word that the call reverts, under any of the usual names. */
export function isRevert(error: unknown, depth = 0): boolean {
  if (!error || typeof error !== 'object' || depth > 8) return false
  const { code, message, cause, data, originalError } = error as Record<string, unknown>
  return (
    code === 3 ||
    /\breverted\b/i.test(String(message)) ||
    [cause, data, originalError].some((inner) => isRevert(inner, depth + 1))
  )
}
