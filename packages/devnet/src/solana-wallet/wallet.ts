import { ed25519 } from '@noble/curves/ed25519.js'
import {
  getBase58Encoder,
  getBase64Decoder,
  getTransactionDecoder,
  getTransactionEncoder,
} from '@solana/kit'
import type { Wallet, WalletAccount } from '@wallet-standard/base'
import { createMemory, type WalletStorage } from '../scripted/memory.ts'
import { createPrompter, type PromptControl, refusal } from '../scripted/prompts.ts'
import { discIcon } from '../scripted/standard.ts'
import { solanaKey } from './keys.ts'

/** How a Solana test wallet starts out. */
export interface SolanaWalletOptions {
  name?: string
  /** The node that `solana:signAndSendTransaction` sends to. Without it the wallet only signs. */
  rpcUrl?: string
  /** Which `solanaKey` it starts on. */
  account?: number
  chains?: readonly `solana:${string}`[]
  /** The transaction versions that it says it can sign. Default: all. */
  versions?: readonly ('legacy' | 0 | 1)[]
  /** Features to leave out, such as `solana:signTransaction`. */
  without?: readonly string[]
  /** Keeps the site's permission across reloads. */
  storage?: WalletStorage
}

/** A Solana wallet that a test controls. */
export interface SolanaTestWallet extends PromptControl {
  /** The Wallet Standard object. */
  readonly wallet: Wallet
  readonly address: string
  setAccount(index: number, options?: { emit?: boolean }): void
  setLocked(locked: boolean): void
}

interface Input {
  account: WalletAccount
  chain?: `solana:${string}`
  message: Uint8Array
  transaction: Uint8Array
  options?: object
}

/** A Wallet Standard wallet that signs for real, in a page or in Node. */
export function createSolanaWallet(options: SolanaWalletOptions = {}): SolanaTestWallet {
  const {
    name = 'Solana Test Wallet',
    rpcUrl,
    chains = ['solana:mainnet', 'solana:devnet', 'solana:testnet', 'solana:localnet'],
    versions = ['legacy', 0, 1],
    without = [],
  } = options
  const { control, ask } = createPrompter()
  const initial = { index: options.account ?? 0, allowed: false, locked: false }
  const { state, update } = createMemory(`solana:${name}`, initial, options.storage)
  const listeners = new Set<(change: object) => void>()
  let key = solanaKey(state.index)
  // As in real wallets, a permission from an earlier visit shows no account until `connect`.
  let connected = false

  function accounts(): WalletAccount[] {
    if (!connected || state.locked) return []
    const names = Object.keys(features).filter((feature) => feature.startsWith('solana:'))
    return [{ address: key.address, publicKey: key.publicKey, chains, features: names as [] }]
  }

  function emit(): void {
    for (const listener of listeners) listener({ accounts: accounts() })
  }

  async function approve(method: string, inputs: Input[]): Promise<void> {
    for (const { account, chain } of inputs) {
      if (account.address !== accounts()[0]?.address)
        throw Object.assign(new Error('The account is not authorised.'), { code: 4100 })
      if (chain && !chains.includes(chain)) throw new Error(`Unknown chain ${chain}`)
    }
    const shown = inputs.map(({ chain, options }) => ({ chain, options }))
    if (!(await ask(method, shown))) throw refusal()
  }

  function sign(wire: Uint8Array): Uint8Array {
    const { messageBytes, signatures } = getTransactionDecoder().decode(wire)
    if (!(key.address in signatures))
      throw new Error('The account is no signer of this transaction')
    const signature = ed25519.sign(Uint8Array.from(messageBytes), key.secretKey)
    const signed = { messageBytes, signatures: { ...signatures, [key.address]: signature } }
    return Uint8Array.from(getTransactionEncoder().encode(signed as never))
  }

  async function send({ transaction, options }: Input): Promise<{ signature: Uint8Array }> {
    const params = [
      getBase64Decoder().decode(sign(transaction)),
      { ...options, encoding: 'base64' },
    ]
    const response = await fetch(rpcUrl as string, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'sendTransaction', params }),
    })
    const { result, error } = await response.json()
    if (error) throw Object.assign(new Error(error.message), error)
    return { signature: Uint8Array.from(getBase58Encoder().encode(result)) }
  }

  const signing = { version: '1.0.0', supportedTransactionVersions: versions }
  const features: Record<`${string}:${string}`, unknown> = {
    'standard:connect': {
      version: '1.0.0',
      async connect({ silent = false } = {}) {
        if (!silent && (!state.allowed || state.locked)) {
          if (!(await ask('standard:connect'))) throw refusal()
          update({ allowed: true, locked: false })
        }
        connected = state.allowed
        emit()
        return { accounts: accounts() }
      },
    },
    'standard:disconnect': {
      version: '1.0.0',
      async disconnect() {
        connected = false
        update({ allowed: false })
        emit()
      },
    },
    'standard:events': {
      version: '1.0.0',
      on(_event: 'change', listener: (change: object) => void) {
        listeners.add(listener)
        return () => listeners.delete(listener)
      },
    },
    'solana:signMessage': {
      version: '1.0.0',
      async signMessage(...inputs: Input[]) {
        await approve('solana:signMessage', inputs)
        return inputs.map(({ message }) => ({
          signedMessage: message,
          signature: ed25519.sign(message, key.secretKey),
        }))
      },
    },
    'solana:signTransaction': {
      ...signing,
      async signTransaction(...inputs: Input[]) {
        await approve('solana:signTransaction', inputs)
        return inputs.map(({ transaction }) => ({ signedTransaction: sign(transaction) }))
      },
    },
    'solana:signAndSendTransaction': {
      ...signing,
      async signAndSendTransaction(...inputs: Input[]) {
        await approve('solana:signAndSendTransaction', inputs)
        return Promise.all(inputs.map(send))
      },
    },
  }
  for (const feature of rpcUrl ? without : [...without, 'solana:signAndSendTransaction'])
    Reflect.deleteProperty(features, feature)

  return {
    ...control,
    wallet: {
      version: '1.0.0',
      name,
      icon: discIcon('#2f8f83'),
      chains,
      features,
      get accounts() {
        return accounts()
      },
    },
    get address() {
      return key.address
    },
    setAccount(index, { emit: loud = true } = {}) {
      key = solanaKey(index)
      update({ index })
      if (loud) emit()
    },
    setLocked(locked) {
      update({ locked })
      emit()
    },
  }
}
