import type { KeyValueStorage } from '@latchkey/core'

/** What `walletConnect` takes. */
export interface WalletConnectOptions {
  /** The relay's project id. It is not the gateway's. */
  projectId: string | undefined
  /** Default: WalletConnect's public relay, the only one that phone wallets listen on. */
  relayUrl?: string | undefined
  /** Lets wallets check this site's origin through WalletConnect's host. Default: on the public relay. */
  verify?: boolean | undefined
  /**
   * Whether a `connect` call of the app's own opens the modal on the code. Switch it off to draw
   * `getState().pairing` yourself. Default: true.
   */
  showQrCode?: boolean | undefined
  /**
   * Holds the session's keys, so it is never the client's `storage`, which may be a cookie.
   * Default: `localStorage`, or nothing if the client's `storage` is `null`.
   */
  storage?: KeyValueStorage | null | undefined
}
