import { type Connector, type Latchkey, LatchkeyError } from '@latchkey/core'
import { awaitedLinkKey } from './host/awaited-link.ts'
import type { Wallet } from './host/wallet.ts'

/** Where your secure site is, and your project on it. */
export interface EmbeddedWalletOptions {
  /** The secure site, such as `https://wallet.app.example`. */
  url: string
  /** The project on that site. */
  projectId: string
}

/**
 * Email and social login, with an EVM and a Solana wallet. Nothing loads until it is used.
 *
 * @example
 * createLatchkey({ …, connectors: [embeddedWallet({ url: 'https://wallet.app.example', projectId: 'app' })] })
 */
export function embeddedWallet(options: EmbeddedWalletOptions): Connector {
  // Browsers give a site its cookies and WebCrypto only in a secure context.
  if (
    !/^(https:\/\/[^/]|http:\/\/(([^/]+\.)?localhost|127\.0\.0\.1)(:\d+)?(\/|$))/.test(options?.url)
  )
    throw new LatchkeyError('INVALID_CONFIG', 'embeddedWallet needs an https `url`, or localhost')
  let client: Latchkey
  let wallet: Wallet | undefined

  async function load(): Promise<Wallet> {
    const { createWallet } = await import('./host/wallet.ts').catch((cause) => {
      throw new LatchkeyError('LOAD_FAILED', 'Unable to load email login dependency', { cause })
    })
    wallet ??= createWallet(client, options)
    return wallet
  }

  async function resume(): Promise<void> {
    if (globalThis.window?.sessionStorage.getItem(awaitedLinkKey) === options.projectId)
      (await load()).resumeLogin()
  }

  return {
    id: 'embedded',
    name: 'Embedded wallet',
    type: 'AUTH',
    namespaces: ['eip155', 'solana'],
    sharedConnection: true,
    auth: {
      attach(given) {
        client = given
        wallet = undefined
        resume().catch(() => {})
      },
      load: async () => (await load()).auth,
    },
    connect: async (params) => (await load()).connect(params),
    describeAccount: (address) => wallet?.describeAccount(address),
    getApprovedNetworkIds: (namespace) => wallet?.getApprovedNetworkIds(namespace),
    disconnect: async (params) => wallet?.disconnect(params),
  }
}
