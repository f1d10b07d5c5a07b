import type { Namespace } from '../../base/caip.ts'
import type { Context } from '../context.ts'

/**
 * Where sign-in is required, refuses an account that has not signed in, with `SIWX_REQUIRED`. It
 * gives a promise only while an earlier login is being looked up. Await nothing otherwise: a wallet
 * may need the click to open its window.
 */
export function checkSignedIn(context: Context, namespace: Namespace): Promise<void> | undefined {
  return context.config.options.siwx?.check?.(context, namespace)
}
