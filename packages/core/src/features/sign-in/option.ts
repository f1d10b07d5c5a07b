import type { Namespace } from '../../base/caip.ts'
import type { SiwxBackend, SiwxPolicy } from '../../contracts/sign-in.ts'
import type { Context } from '../../kernel/context.ts'

/** The `siwx` option, as `serverSignIn`, `browserSignIn` and `customSignIn` make it. */
export interface SiwxOption extends SiwxPolicy {
  createBackend(context: Context): SiwxBackend
  /** The option brings the flow with it, so that an app without sign-in ships none. */
  start(context: Context): void
  /** See `checkSignedIn`. */
  check?(context: Context, namespace: Namespace): Promise<void> | undefined
}
