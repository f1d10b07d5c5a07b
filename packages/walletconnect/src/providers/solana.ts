import type { CaipNetworkId, PairingHost, StandardAccount, StandardWallet } from '@latchkey/core'
import { base58, base64 } from '@scure/base'
import type { Channel } from '../session/channel.ts'
import { withSignature } from './solana-wire.ts'

interface TransactionInput {
  account: StandardAccount
  transaction: Uint8Array
  chain?: string | undefined
  options?: Readonly<Record<string, unknown>> | undefined
}

type Answer = { signature: string; transaction?: string; transactions: string[] }

const clusters: Readonly<Record<string, CaipNetworkId>> = {
  'solana:mainnet': 'solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp',
  'solana:devnet': 'solana:EtWTRABZaYq6iMfeYKouRu166VU2xqa1',
  'solana:testnet': 'solana:4uhcVJyU9pJkvQyS88uRDiswHXSCkY3z',
}

/** The standard demands an icon; this one is empty. */
const icon = 'data:image/svg+xml;base64,PHN2Zy8+'

/** Ledger Live takes all four fields and no other. Each default does what leaving it out does. */
export function completeOptions(options: NonNullable<TransactionInput['options']>): object {
  return {
    skipPreflight: options.skipPreflight ?? false,
    preflightCommitment: options.preflightCommitment ?? options.commitment ?? 'confirmed',
    // More than a node has time for before the blockhash expires.
    maxRetries: options.maxRetries ?? 100,
    minContextSlot: options.minContextSlot ?? 0,
  }
}

async function inTurn<In, Out>(inputs: In[], work: (input: In) => Promise<Out>): Promise<Out[]> {
  const outputs: Out[] = []
  for (const input of inputs) outputs.push(await work(input))
  return outputs
}

export function createSolanaWallet(host: PairingHost, channel: Channel): StandardWallet {
  const current = (): CaipNetworkId => host.getNetwork('solana').caipNetworkId
  const ask = (chain: string | undefined, method: string, params: object): Promise<Answer> =>
    channel.request(chain ? (clusters[chain] ?? (chain as CaipNetworkId)) : current(), {
      method,
      params,
    }) as Promise<Answer>

  const accounts = (): StandardAccount[] =>
    channel
      .addresses(current())
      .filter((address) => /^[1-9A-HJ-NP-Za-km-z]{32,44}$/.test(address))
      .map((address) => ({
        address,
        publicKey: base58.decode(address),
        chains: channel.networkIds(),
        features: Object.keys(features()).filter((name) => name.startsWith('solana:')) as never,
      }))

  async function signOne({ account, chain, transaction }: TransactionInput): Promise<Uint8Array> {
    const params = { transaction: base64.encode(transaction), pubkey: account.address }
    const answer = await ask(chain, 'solana_signTransaction', params)
    // The wallet may have changed it, as by adding a fee.
    if (answer.transaction) return base64.decode(answer.transaction)
    return withSignature(transaction, account.publicKey, base58.decode(answer.signature))
  }

  async function signAll(inputs: TransactionInput[]): Promise<Uint8Array[]> {
    const method = 'solana_signAllTransactions'
    if (inputs.length < 2 || !channel.supports(method)) return inTurn(inputs, signOne)
    const transactions = inputs.map(({ transaction }) => base64.encode(transaction))
    const answer = await ask(inputs[0]?.chain, method, { transactions })
    return answer.transactions.map((item) => base64.decode(item))
  }

  const transactionFeature = { version: '1.0.0', supportedTransactionVersions: ['legacy', 0, 1] }
  const signing = {
    'solana:signMessage': {
      version: '1.0.0',
      signMessage: (...inputs: { account: StandardAccount; message: Uint8Array }[]) =>
        inTurn(inputs, async ({ account, message }) => {
          const params = { message: base58.encode(message), pubkey: account.address }
          const answer = await ask(channel.nearest(current()), 'solana_signMessage', params)
          return { signature: base58.decode(answer.signature), signedMessage: message }
        }),
    },
    'solana:signTransaction': {
      ...transactionFeature,
      signTransaction: async (...inputs: TransactionInput[]) =>
        (await signAll(inputs)).map((signedTransaction) => ({ signedTransaction })),
    },
    'solana:signAndSendTransaction': {
      ...transactionFeature,
      signAndSendTransaction: (...inputs: TransactionInput[]) =>
        inTurn(inputs, async ({ account, chain, transaction, options }) => {
          const answer = await ask(chain, 'solana_signAndSendTransaction', {
            transaction: base64.encode(transaction),
            pubkey: account.address,
            sendOptions: options && completeOptions(options),
          })
          return { signature: base58.decode(answer.signature) }
        }),
    },
  }

  const features = (): StandardWallet['features'] => ({
    'standard:connect': { version: '1.0.0', connect: async () => ({ accounts: accounts() }) },
    'standard:events': {
      version: '1.0.0',
      on: (_: 'change', listener: (change: object) => void) =>
        channel.subscribe(() => listener({ accounts: accounts() })),
    },
    ...Object.fromEntries(
      Object.entries(signing).filter(([name]) => channel.supports(name.replace(':', '_'))),
    ),
  })

  return {
    version: '1.0.0',
    name: channel.session()?.peer.metadata.name || 'WalletConnect',
    icon,
    get chains() {
      return channel.networkIds()
    },
    get accounts() {
      return accounts()
    },
    get features() {
      return features()
    },
  }
}
