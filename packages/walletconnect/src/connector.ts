import { type Connector, LatchkeyError, type PairingHost } from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import type { OneStepSignIn } from '@latchkey/core/sign-in'
import { createAdapter } from './adapter.ts'
import type { Link } from './link.ts'
import type { WalletConnectOptions } from './options.ts'

/**
 * Connects a phone wallet by QR code or by a tap, on any namespace. It loads nothing and opens no
 * socket until it is chosen or was last used.
 *
 * @example
 * createLatchkey({ connectors: [walletConnect({ projectId })], … })
 */
export function walletConnect(options: WalletConnectOptions): Connector {
  if (options?.relayUrl && !/^wss?:\/\//.test(options.relayUrl))
    throw new LatchkeyError(
      'INVALID_CONFIG',
      'walletConnect: `relayUrl` starts with wss:// or ws://',
    )
  let loadHost: (() => Promise<PairingHost>) | undefined
  let loading: Promise<Link> | undefined
  let link: Link | undefined
  let signIn: OneStepSignIn | undefined

  async function open(): Promise<Link> {
    if (!loadHost)
      throw new LatchkeyError('INVALID_CONFIG', 'Pass walletConnect() to createLatchkey first.')
    const [host, { createLink }] = await loaded(Promise.all([loadHost(), import('./link.ts')]))
    const own = createLink(host, { ...options }, () => signIn)
    const stop = host.on('destroy', () => {
      stop()
      if (link === own) close()
    })
    link = own
    return own
  }

  function close(): void {
    link?.close()
    link = loading = undefined
  }

  function load(): Promise<Link> {
    loading ??= open().catch((error) => {
      loading = undefined
      throw error
    })
    return loading
  }

  return {
    id: 'walletConnect',
    name: 'WalletConnect',
    type: 'WALLET_CONNECT',
    namespaces: ['eip155', 'solana', 'bip122', 'polkadot', 'cosmos'],
    sharedConnection: true,
    pairing: {
      attach(given) {
        // A link that an earlier client opened would report to that client.
        close()
        loadHost = given
      },
      preload: () => Promise.all([load(), import('./relay/client.ts')]),
      pairAnother: async (params) => (await load()).pairAnother(params),
    },
    offerSignIn(offer) {
      signIn = offer
    },
    connect: async (params) => (await load()).connect(params),
    disconnect: async ({ namespace }) => (await load()).disconnect(namespace),
    getApprovedNetworkIds: (namespace) => link?.channel(namespace)?.networkIds(),
    describeAccount: (address) => link?.describe(address),
    createAdapter: (namespace) => createAdapter(namespace, load),
  }
}
