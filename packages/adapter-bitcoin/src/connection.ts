import {
  type AdapterHost,
  type BitcoinAccount,
  type BitcoinProvider,
  type Connection,
  type ConnectionState,
  type ConnectorInfo,
  type ConnectParams,
  LatchkeyError,
  type Network,
  type RequestScope,
} from '@latchkey/core'
import { createConnectionStore, loaded } from '@latchkey/core/adapter'
import { noWallet } from '@latchkey/core/internal'
import { rethrow, stopIfAborted } from './errors.ts'
import type { Spender } from './ledger/transfer.ts'
import { readWallet, type WalletView } from './read-wallet.ts'
import type { SignedPsbt, SignPsbtParams } from './transactions/sign-psbt.ts'

export interface MessageRequest {
  message: string
  /** Default: the wallet's choice, which is BIP-322 for Taproot addresses and in Leather. */
  protocol?: 'ecdsa' | 'bip322' | undefined
}

export interface BitcoinConnection extends Connection<'bip122'> {
  signMessage(params: RequestScope & MessageRequest): Promise<string>
  signPsbt(params: RequestScope & { request: SignPsbtParams }): Promise<SignedPsbt>
  getSpender(): Spender
}

/** What a request works with. */
export interface Signer extends RequestScope {
  provider: BitcoinProvider
  host: AdapterHost
  /** Makes sure that the wallet is still on this network and account, and gives all its accounts. */
  verify(): Promise<BitcoinAccount[]>
}

function toState({ accounts, networkId }: WalletView): ConnectionState {
  const first = (address: string): unknown => accounts.find((item) => item.address === address)
  return { networkId, accounts: accounts.filter((account) => account === first(account.address)) }
}

/** 65 bytes are an ECDSA signature; a BIP-322 witness is longer. */
const isEcdsa = (base64: string): boolean => /^[^=]{87}=$/.test(base64)

export async function openConnection(
  { host, opened }: { host: AdapterHost; opened: Map<string, BitcoinConnection> },
  { id: connectorId, name }: ConnectorInfo,
  given: BitcoinProvider | undefined,
  params: ConnectParams,
): Promise<BitcoinConnection | undefined> {
  if (!given) return noWallet({ name }, params)
  const provider = given
  const { networks } = host
  const read = (network: Network['caipNetworkId'], silent: boolean): Promise<WalletView> =>
    readWallet(provider, { network, silent, networks }).catch(rethrow)
  let view = await read(params.network.caipNetworkId, params.silent)
  const { set, getState, subscribe } = createConnectionStore(toState(view))
  let turn = 0

  async function refresh(): Promise<WalletView> {
    const own = ++turn
    const next = await read(view.networkId, true)
    // A later read that has overtaken this one is the newer truth.
    if (own === turn) show(next)
    return next
  }

  function show(next: WalletView): void {
    turn++
    view = next
    set(toState(next))
  }

  function signer({ address, network, signal }: RequestScope): Signer {
    async function verify(): Promise<BitcoinAccount[]> {
      // Wallets sign with whatever they now show, and not all of them announce a change.
      const now = getState() && (await refresh())
      stopIfAborted(signal)
      if (now?.accounts.length && now.networkId !== network.caipNetworkId)
        throw new LatchkeyError(
          'WRONG_NETWORK',
          `${name} is not on ${network.name}. Switch it and try again.`,
        )
      if (now?.accounts.some((account) => account.address === address)) return now.accounts
      throw new LatchkeyError('NOT_CONNECTED', `${name} does not share ${address}`)
    }
    return { address, network, signal, provider, verify, host }
  }

  const stop = provider.subscribe(() => void refresh().catch(() => {}))

  const connection: BitcoinConnection = {
    connectorId,
    getState,
    subscribe,
    getProvider: async () => provider,
    getSpender: () => ({ accounts: view.accounts, sendsItself: Boolean(provider.sendTransfer) }),
    refresh: async () => void (await refresh()),
    async switchNetwork({ network }) {
      const id = network.caipNetworkId
      try {
        await provider.switchNetwork?.({ network: id }).catch(rethrow)
        let next = await read(id, true)
        if (!next.accounts.length || (next.networkId !== id && !provider.switchNetwork))
          next = await read(id, false)
        if (next.accounts.length) show(next)
        if (view.networkId === id) return
      } catch (error) {
        const { code } = error as LatchkeyError
        if (code === 'USER_REJECTED' || code === 'REQUEST_PENDING') throw error
        throw new LatchkeyError('SWITCH_FAILED', `${name} did not switch to ${network.name}`, {
          cause: error,
        })
      }
      throw new LatchkeyError(
        'SWITCH_FAILED',
        `Switch to ${network.name} in ${name}, then try again`,
      )
    },
    async signMessage({ message, protocol, ...scope }) {
      if (typeof message !== 'string' || ![undefined, 'ecdsa', 'bip322'].includes(protocol))
        throw new LatchkeyError(
          'INVALID_INPUT',
          '`message` is text, and `protocol` is ecdsa or bip322',
        )
      await signer(scope).verify()
      const request = {
        network: scope.network.caipNetworkId,
        address: scope.address,
        message,
        protocol,
      }
      const signature = await provider.signMessage(request).catch(rethrow)
      if (typeof signature !== 'string' || !signature)
        throw new LatchkeyError('WALLET_ERROR', `${name} gave no signature`)
      if (protocol && isEcdsa(signature) !== (protocol === 'ecdsa'))
        throw new LatchkeyError(
          'UNSUPPORTED',
          `${name} cannot sign with ${protocol} for this address`,
        )
      return signature
    },
    async signPsbt({ request, ...scope }) {
      const { signPsbt } = await loaded(import('./transactions/sign-psbt.ts'))
      return signPsbt(signer(scope), request).catch(rethrow)
    },
    async sendTransaction({ request, ...scope }) {
      const { sendTransfer } = await loaded(import('./transactions/transfer.ts'))
      return sendTransfer(signer(scope), request).catch(rethrow)
    },
    close: stop,
    async disconnect() {
      stop()
      set(undefined)
    },
  }
  // The newest comes last.
  opened.delete(connectorId)
  opened.set(connectorId, connection)
  return connection
}
