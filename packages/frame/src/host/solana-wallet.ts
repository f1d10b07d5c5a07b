import type { StandardAccount, StandardWallet } from '@latchkey/core'
import { base58, base64 } from '@scure/base'
import type { Approvals } from './approvals.ts'
import { toProviderError } from './errors.ts'
import type { Host } from './host.ts'

export interface SolanaSide {
  wallet: StandardWallet
  announce(): void
}

interface TransactionInput {
  transaction: Uint8Array
  chain?: string
  options?: object
}

/** The Wallet Standard names the public clusters; the site knows them by genesis hash. */
const clusters: Record<string, string> = {
  'solana:mainnet': 'solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp',
  'solana:devnet': 'solana:EtWTRABZaYq6iMfeYKouRu166VU2xqa1',
  'solana:testnet': 'solana:4uhcVJyU9pJkvQyS88uRDiswHXSCkY3z',
}
const chains = [...Object.keys(clusters), 'solana:localnet'] as `solana:${string}`[]
const signing = [
  'solana:signMessage',
  'solana:signTransaction',
  'solana:signAndSendTransaction',
] as const
const version = '1.0.0'
const supportedTransactionVersions = ['legacy', 0, 1]
const icon = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="#E8B04B"/></svg>',
)

const encode = (bytes: Uint8Array): string => base64.encode(new Uint8Array(bytes))

export function createSolanaSide(host: Host, approvals: Approvals): SolanaSide {
  const listeners = new Set<(change: object) => void>()
  let accounts: StandardAccount[] = []

  function ask<Result>(method: string, params: object, chain = 'solana:localnet'): Promise<Result> {
    const active = host.client.getNetwork('solana').caipNetworkId
    const chainId = clusters[chain] ?? (chain === 'solana:localnet' ? active : chain)
    return approvals.request(chainId, { method, params }).catch((error) => {
      throw toProviderError(error)
    }) as Promise<Result>
  }

  async function inTurn<Input, Output>(
    inputs: Input[],
    each: (input: Input) => Promise<Output>,
  ): Promise<Output[]> {
    const outputs: Output[] = []
    for (const input of inputs) outputs.push(await each(input))
    return outputs
  }

  const features = {
    'standard:connect': { version, connect: async () => ({ accounts }) },
    'standard:disconnect': {
      version,
      disconnect: () => host.client.disconnect({ namespace: 'solana' }),
    },
    'standard:events': {
      version,
      on(_event: 'change', listener: (change: object) => void) {
        listeners.add(listener)
        return () => void listeners.delete(listener)
      },
    },
    'solana:signMessage': {
      version,
      signMessage: (...inputs: { message: Uint8Array }[]) =>
        inTurn(inputs, async ({ message }) => ({
          signedMessage: message,
          signature: base64.decode(await ask('solana_signMessage', { message: encode(message) })),
        })),
    },
    'solana:signTransaction': {
      version,
      supportedTransactionVersions,
      async signTransaction(...inputs: TransactionInput[]) {
        const transactions = inputs.map(({ transaction }) => encode(transaction))
        const signed = await ask<string[]>(
          'solana_signAllTransactions',
          { transactions },
          inputs[0]?.chain,
        )
        return signed.map((transaction) => ({ signedTransaction: base64.decode(transaction) }))
      },
    },
    'solana:signAndSendTransaction': {
      version,
      supportedTransactionVersions,
      signAndSendTransaction: (...inputs: TransactionInput[]) =>
        inTurn(inputs, async ({ transaction, chain, options }) => {
          const params = { transaction: encode(transaction), options }
          return {
            signature: base58.decode(await ask('solana_signAndSendTransaction', params, chain)),
          }
        }),
    },
  }

  return {
    wallet: {
      version,
      name: 'Embedded wallet',
      icon: `data:image/svg+xml;base64,${icon}`,
      chains,
      features,
      get accounts() {
        return accounts
      },
    },
    announce() {
      const address = host.user?.accounts.find(({ namespace }) => namespace === 'solana')?.address
      if (address === accounts[0]?.address) return
      accounts = address
        ? [{ address, publicKey: base58.decode(address), chains, features: signing }]
        : []
      for (const listener of [...listeners]) listener({ accounts })
    },
  }
}
