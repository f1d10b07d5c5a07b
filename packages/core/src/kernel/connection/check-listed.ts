import type { CaipNetworkId } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import type { Context } from '../context.ts'

/** Funds move only on the networks that the app lists. */
export function checkListed({ config, networks }: Context, networkId: CaipNetworkId): void {
  if (!networks.find(networkId) && !config.options.allowUnsupportedChain)
    throw new LatchkeyError(
      'WRONG_NETWORK',
      `The wallet is on ${networkId}, which this app does not use. Switch network first.`,
    )
}
