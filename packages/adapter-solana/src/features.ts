import {
  LatchkeyError,
  type Network,
  type StandardAccount,
  type StandardWallet,
} from '@latchkey/core'

interface TransactionInput {
  account: StandardAccount
  transaction: Uint8Array
  chain?: string | undefined
  options?: object
}

interface TransactionFeature {
  supportedTransactionVersions?: readonly (string | number)[] | null
}

/** The parts of the Wallet Standard's features that the adapter calls. */
export interface Features {
  'standard:connect': {
    connect(input?: {
      silent: boolean
    }): Promise<{ accounts?: readonly StandardAccount[] } | undefined>
  }
  'standard:events': {
    on(
      event: 'change',
      listener: (change: { accounts?: readonly StandardAccount[] }) => void,
    ): () => void
  }
  'solana:signMessage': {
    signMessage(input: {
      account: StandardAccount
      message: Uint8Array
    }): Promise<{ signature: Uint8Array; signedMessage?: Uint8Array }[]>
  }
  'solana:signTransaction': TransactionFeature & {
    signTransaction(...inputs: TransactionInput[]): Promise<{ signedTransaction: Uint8Array }[]>
  }
  'solana:signAndSendTransaction': TransactionFeature & {
    signAndSendTransaction(...inputs: TransactionInput[]): Promise<{ signature: Uint8Array }[]>
  }
}

/** One account of a wallet, asked about one network. */
export interface Signer {
  wallet: StandardWallet
  account: StandardAccount
  network: Network
  signal: AbortSignal
}

export function findFeature<Name extends keyof Features>(
  wallet: StandardWallet,
  name: Name,
): Features[Name] | undefined {
  return wallet.features[name] as Features[Name] | undefined
}

export function needFeature<Name extends keyof Features>(
  wallet: StandardWallet,
  name: Name,
): Features[Name] {
  const feature = findFeature(wallet, name)
  if (feature) return feature
  throw new LatchkeyError('UNSUPPORTED', `${wallet.name} does not offer ${name}`)
}

export const clusters: Readonly<Record<string, string>> = {
  'solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp': 'solana:mainnet',
  'solana:EtWTRABZaYq6iMfeYKouRu166VU2xqa1': 'solana:devnet',
  'solana:4uhcVJyU9pJkvQyS88uRDiswHXSCkY3z': 'solana:testnet',
}

/** The wallet's name for a network that it does not know, which may be any local node. */
export const localChain = 'solana:localnet'

/** The wallet's own name for the network; `undefined` if it has none. */
export function chainOf({ wallet, network }: Signer): string | undefined {
  const names = [clusters[network.caipNetworkId] ?? localChain, network.caipNetworkId]
  if (names[0] === localChain) names.reverse()
  return names.find((name) => wallet.chains.some((chain) => chain === name))
}
