import { currentDevice } from '../../base/device.ts'
import type { Config } from '../config.ts'
import type { Route } from './views.ts'

/** The first view of an app with no adapter, where pairing is the only way in. */
export function basicRoute({ options }: Config): Route | undefined {
  if (options.adapters?.length || !options.connectors?.every(({ pairing }) => pairing)) return
  const list = currentDevice() !== 'desktop' && options.features?.allWallets !== false
  return { view: list ? 'AllWallets' : 'ConnectingWalletConnectBasic' }
}
