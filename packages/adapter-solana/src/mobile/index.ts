import type { AdapterHost, ChainAdapter, Connector } from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import type { MobileWallet } from './wallet.ts'

/** What the wallet app shows when it asks the visitor. */
export interface MobileWalletOptions {
  /** Your app's name. */
  name: string
  /** A path on your own origin, such as `favicon.png`. */
  icon?: string | undefined
}

const name = 'Mobile Wallet Adapter'

/** A web view cannot open another app, and one that belongs to a wallet announces that wallet. */
function canOpenWallets(): boolean {
  const { userAgent } = navigator
  const isWebView = userAgent.includes('; wv)') && !userAgent.includes('Solana Mobile Web Shell')
  return window.isSecureContext && userAgent.includes('Android') && !isWebView
}

/**
 * Adds the wallet apps of an Android phone, through Solana's Mobile Wallet Adapter. Anywhere else
 * it lists nothing and loads nothing. Install `@solana-mobile/mobile-wallet-adapter-protocol`.
 *
 * @example
 * adapters: [withMobileWallet(solanaAdapter(), { name: 'My app' })]
 */
export function withMobileWallet(
  adapter: ChainAdapter<'solana'>,
  options: MobileWalletOptions,
): ChainAdapter<'solana'> {
  let host: AdapterHost
  let wallet: MobileWallet | undefined
  const load = (): Promise<typeof import('./wallet.ts')> => loaded(import('./wallet.ts'))
  const connector: Connector = {
    id: name,
    name,
    // A page cannot tell whether any wallet app is installed.
    type: 'EXTERNAL',
    namespaces: ['solana'],
    async connect() {
      const { createMobileWallet } = await load()
      wallet ??= createMobileWallet(host, name, options)
      return wallet
    },
    disconnect: async () => wallet?.forget(),
  }
  return {
    ...adapter,
    attach(given) {
      host = given
      adapter.attach({
        ...given,
        setDiscovered(found) {
          const adds = canOpenWallets() && !found.some(({ id }) => id === name)
          given.setDiscovered(adds ? [...found, connector] : found)
        },
      })
    },
    // Android opens an app only just after a tap, so the code has to be here by then.
    preload: () => Promise.all([adapter.preload?.(), canOpenWallets() && load()]),
  }
}
