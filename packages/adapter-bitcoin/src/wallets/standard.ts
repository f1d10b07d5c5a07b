import {
  type BitcoinAccount,
  type BitcoinProvider,
  type CaipNetworkId,
  LatchkeyError,
  type StandardAccount,
  type StandardWallet,
} from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import { base64, hex } from '@scure/base'
import { isTaproot, nameOf } from '../networks.ts'
import { accountChanged } from './dialect.ts'
import type { Memory } from './memory.ts'

type Account = StandardAccount & { purpose?: string }

interface Events {
  on(event: 'change', listener: (change: { accounts?: readonly Account[] }) => void): () => void
}

interface Features {
  'bitcoin:connect': {
    connect(input: { purposes: string[] }): Promise<{ accounts: readonly Account[] }>
  }
  'bitcoin:signMessage'?: { signMessage(input: object): Promise<{ signature: Uint8Array }[]> }
  'bitcoin:signTransaction'?: {
    signTransaction(input: object): Promise<{ signedPsbt: Uint8Array }[]>
  }
  'bitcoin:signAndSendTransaction'?: {
    signAndSendTransaction(input: object): Promise<{ txId: string }[]>
  }
  'bitcoin:disconnect'?: { disconnect(): Promise<void> }
  'bitcoin:events'?: Events
  'standard:disconnect'?: { disconnect(): Promise<void> }
  'standard:events'?: Events
}

const sighashNames: Readonly<Record<number, string>> = {
  1: 'ALL',
  2: 'NONE',
  3: 'SINGLE',
  129: 'ALL|ANYONECANPAY',
  130: 'NONE|ANYONECANPAY',
  131: 'SINGLE|ANYONECANPAY',
}

const isBitcoin = (chain: string): boolean => /^(bitcoin|bip122):/.test(chain)
// One wallet object may hold accounts of several chains.
const onBitcoin = ({ chains }: Account): boolean => !chains?.length || chains.some(isBitcoin)

/** The standard gives accounts no purpose. Beside another account, a Taproot one holds ordinals. */
function describe(accounts: readonly Account[]): BitcoinAccount[] {
  return accounts.map(({ address, publicKey, purpose }) => {
    const ordinals = purpose ? purpose === 'ordinals' : isTaproot(address) && accounts.length > 1
    const type = ordinals ? 'ordinals' : 'payment'
    const key = hex.encode(Uint8Array.from(publicKey ?? []))
    // MetaMask gives the address's text in place of a key.
    return { address, type, publicKey: /^(.{64}|0[23].{64}|04.{128})$/.test(key) ? key : undefined }
  })
}

export function standardProvider(wallet: StandardWallet, memory: Memory): BitcoinProvider {
  const features = (): Features => wallet.features as unknown as Features
  let live: readonly Account[] = []

  function follow(accounts: readonly Account[]): BitcoinAccount[] {
    live = accounts.filter(onBitcoin)
    return memory.write(describe(live))
  }

  const connect = async (): Promise<BitcoinAccount[]> =>
    follow(
      (await features()['bitcoin:connect'].connect({ purposes: ['payment', 'ordinals'] })).accounts,
    )

  // `bitcoin:connect` has no silent form, so after a reload it waits until there is something to sign.
  async function open(address: string): Promise<Account> {
    if (!live.length) await connect()
    const account = live.find((item) => item.address === address)
    if (!account) throw accountChanged()
    return account
  }

  function need<Name extends keyof Features>(name: Name): NonNullable<Features[Name]> {
    const feature = features()[name]
    if (feature) return feature
    throw new LatchkeyError('UNSUPPORTED', `${wallet.name} does not offer ${name}`)
  }

  const chainOf = (network: CaipNetworkId): string | undefined =>
    wallet.chains.find((chain) => chain === `bitcoin:${nameOf(network)}` || chain === network)

  // MetaMask keeps only a PSBT's outputs, and picks the coins, the fee and the change itself.
  const rebuilds = wallet.name.startsWith('MetaMask')

  const sendTransfer: BitcoinProvider['sendTransfer'] = async ({ network, from, to, value }) => {
    const feature = need('bitcoin:signAndSendTransaction')
    const { transferTemplate } = await loaded(import('../transactions/template.ts'))
    const [output] = await feature.signAndSendTransaction({
      psbt: transferTemplate(to, value),
      inputsToSign: [{ account: await open(from), signingIndexes: [] }],
      chain: chainOf(network),
    })
    return output?.txId ?? ''
  }

  return {
    ...(rebuilds && { sendTransfer }),
    async getAccounts({ silent }) {
      if (!silent) return connect()
      return wallet.accounts.some(onBitcoin) ? follow(wallet.accounts) : memory.read()
    },
    getNetwork: async () => undefined,
    async signMessage({ address, message }) {
      const feature = need('bitcoin:signMessage')
      const input = { account: await open(address), message: new TextEncoder().encode(message) }
      const [output] = await feature.signMessage(input)
      return base64.encode(Uint8Array.from(output?.signature ?? []))
    },
    async signPsbt({ network, psbt, inputs }) {
      if (rebuilds)
        throw new LatchkeyError(
          'UNSUPPORTED',
          `${wallet.name} replaces a PSBT’s inputs and fee with its own, so it cannot sign this one`,
        )
      const feature = need('bitcoin:signTransaction')
      const inputsToSign = []
      for (const { address, index, sighashTypes } of inputs) {
        const sigHash = sighashNames[sighashTypes?.[0] ?? 0]
        inputsToSign.push({ account: await open(address), signingIndexes: [index], sigHash })
      }
      const input = { psbt: base64.decode(psbt), inputsToSign, chain: chainOf(network) }
      const [output] = await feature.signTransaction(input)
      return base64.encode(Uint8Array.from(output?.signedPsbt ?? []))
    },
    subscribe(listener) {
      const events = features()['bitcoin:events'] ?? features()['standard:events']
      const stopMemory = memory.subscribe(listener)
      const stop = events?.on('change', (change) => change?.accounts && follow(change.accounts))
      return () => {
        stopMemory()
        stop?.()
      }
    },
    async disconnect() {
      follow([])
      // The general feature would also end the wallet's connections on other chains.
      const general = wallet.chains.every(isBitcoin) ? features()['standard:disconnect'] : undefined
      await (features()['bitcoin:disconnect'] ?? general)?.disconnect()
    },
  }
}
