import { LatchkeyError } from '../../base/error.ts'

/** An adapter's answer when a connector gives no provider: nothing to restore, or else a failure. */
export function noWallet({ name }: { name: string }, { silent }: { silent: boolean }): undefined {
  if (!silent) throw new LatchkeyError('WALLET_NOT_FOUND', `${name} was not found`)
}
