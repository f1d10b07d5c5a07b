import { currentDevice } from '../../base/device.ts'
import type { Context } from '../../kernel/context.ts'
import { pairingTarget } from '../pairing/target.ts'

/**
 * Which listed wallets the modal can reach: all of them through a pairing connector that is free,
 * and otherwise, on a phone, those that open this page in their own browser.
 */
export function directoryOffer(context: Context): 'all' | 'browse' | undefined {
  const target = pairingTarget(context)
  const account = target && context.state.accounts[target.namespace]
  if (target && !(account?.status === 'connected' && account.connectorId === target.connectorId))
    return 'all'
  return currentDevice() === 'desktop' ? undefined : 'browse'
}
