import {
  type AdapterHost,
  LatchkeyError,
  type StandardAccount,
  type StandardWallet,
} from '@latchkey/core'
import {
  type Address,
  getAddressDecoder,
  getAddressEncoder,
  getBase64Decoder,
  getBase64Encoder,
} from '@solana/kit'
import type { MobileWallet as App } from '@solana-mobile/mobile-wallet-adapter-protocol'
import { clusters, type Features } from '../features.ts'
import { type Grant, grantRecord } from './grant.ts'
import type { MobileWalletOptions } from './index.ts'
import { inSession } from './session.ts'

export interface MobileWallet extends StandardWallet {
  /** Tells the wallet nothing, since that would open its app. */
  forget(): void
}

interface SendOptions {
  preflightCommitment?: string
  skipPreflight?: boolean
  maxRetries?: number
  minContextSlot?: number
}

const chains = Object.values(clusters) as StandardWallet['chains']
const toText = (bytes: ArrayLike<number>): string =>
  getBase64Decoder().decode(Uint8Array.from(bytes))
const toBytes = (text = ''): Uint8Array => Uint8Array.from(getBase64Encoder().encode(text))

/** The phone's wallet app as a Wallet Standard wallet. */
export function createMobileWallet(
  host: AdapterHost,
  name: string,
  options: MobileWalletOptions,
): MobileWallet {
  const listeners = new Set<(change: object) => void>()
  const identity = { name: options.name, icon: options.icon, uri: window.location.origin }
  let grant = host.storage.read(grantRecord)

  const accounts = (): StandardAccount[] =>
    (grant?.accounts ?? []).map(({ address, label }) => ({
      address,
      label,
      publicKey: getAddressEncoder().encode(address as Address),
      chains,
      features: [],
    }))

  function keep(next: Grant | undefined): void {
    grant = next
    host.storage.write(grantRecord, next)
    for (const listener of [...listeners]) listener({ accounts: accounts() })
  }

  // On a network that wallets do not know they only sign, and the cluster makes no difference.
  const currentChain = (): string => clusters[host.getNetwork().caipNetworkId] ?? 'solana:devnet'

  /** Each session starts with this. With a token that is still good, the wallet asks nothing. */
  async function authorize(app: App, chain: string): Promise<void> {
    const ask = (auth_token?: string): ReturnType<App['authorize']> =>
      app.authorize({ identity, chain: chain as `solana:${string}`, auth_token })
    // An older wallet would keep the token's own cluster, and send there.
    const token = grant?.chain === chain ? grant.token : undefined
    const answer = await ask(token).catch((error) => {
      if (!token || error.code !== -1) throw error
      return ask()
    })
    const { features, supported_transaction_versions } = await app.getCapabilities()
    keep({
      chain,
      token: answer.auth_token,
      baseUri: answer.wallet_uri_base ?? undefined,
      accounts: answer.accounts.map(({ address, label }) => ({
        address: getAddressDecoder().decode(toBytes(address)),
        label: label ?? undefined,
      })),
      signs: features.includes('solana:signTransactions'),
      versions: supported_transaction_versions,
    })
  }

  const request = <T>(
    input: { account: StandardAccount; chain?: string | undefined } | undefined,
    work: (app: App) => Promise<T>,
  ): Promise<T> =>
    inSession(grant?.baseUri, async (app, commit) => {
      await authorize(app, input?.chain ?? currentChain())
      if (input && !grant?.accounts.some(({ address }) => address === input.account.address))
        throw new LatchkeyError('NOT_CONNECTED', 'The wallet now shares another account')
      commit()
      return work(app)
    })

  const features = (): Partial<Features> => ({
    'standard:connect': {
      async connect(input) {
        if (!input?.silent) await request(undefined, async () => {})
        return { accounts: accounts() }
      },
    },
    'standard:events': {
      on(_, listener) {
        listeners.add(listener)
        return () => void listeners.delete(listener)
      },
    },
    'solana:signMessage': {
      signMessage: (input) =>
        request(input, async (app) => {
          const { signed_payloads } = await app.signMessages({
            addresses: [toText(input.account.publicKey)],
            payloads: [toText(input.message)],
          })
          // The message and then its signature, though some wallets give the signature alone.
          const signed = toBytes(signed_payloads[0])
          const signedMessage = signed.length > 64 ? signed.slice(0, -64) : input.message
          return [{ signedMessage, signature: signed.slice(-64) }]
        }),
    },
    'solana:signAndSendTransaction': {
      supportedTransactionVersions: grant?.versions,
      signAndSendTransaction: (...inputs) =>
        request(inputs[0], async (app) => {
          const given: SendOptions = inputs[0]?.options ?? {}
          const { signatures } = await app.signAndSendTransactions({
            payloads: inputs.map(({ transaction }) => toText(transaction)),
            options: {
              commitment: given.preflightCommitment,
              skip_preflight: given.skipPreflight,
              max_retries: given.maxRetries,
              min_context_slot: given.minContextSlot ?? 0,
            },
          })
          return signatures.map((signature) => ({ signature: toBytes(signature) }))
        }),
    },
    ...(grant?.signs && {
      'solana:signTransaction': {
        supportedTransactionVersions: grant.versions,
        signTransaction: (...inputs) =>
          request(inputs[0], async (app) => {
            const payloads = inputs.map(({ transaction }) => toText(transaction))
            const { signed_payloads } = await app.signTransactions({ payloads })
            return signed_payloads.map((signed) => ({ signedTransaction: toBytes(signed) }))
          }),
      },
    }),
  })

  return {
    version: '1.0.0',
    name,
    // The standard demands an icon; this one is empty.
    icon: 'data:image/svg+xml;base64,PHN2Zy8+',
    chains,
    get accounts() {
      return accounts()
    },
    get features() {
      const all = Object.entries(features())
      return Object.fromEntries(all.map(([key, value]) => [key, { version: '1.0.0', ...value }]))
    },
    forget: () => keep(undefined),
  }
}
