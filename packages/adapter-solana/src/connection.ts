import {
  type AdapterHost,
  type Connection,
  type ConnectionState,
  type ConnectorInfo,
  type ConnectParams,
  LatchkeyError,
  type RequestScope,
  type StandardAccount,
  type StandardWallet,
} from '@latchkey/core'
import { createConnectionStore, loaded } from '@latchkey/core/adapter'
import { noWallet } from '@latchkey/core/internal'
import { getBase16Decoder, getBase58Decoder } from '@solana/kit'
import { toSolanaError, withSolanaErrors } from './errors.ts'
import { findFeature, type Signer } from './features.ts'
import { signBytes } from './sign-message.ts'

export interface SolanaConnection extends Connection<'solana'> {
  signBytes(params: RequestScope & { message: Uint8Array }): Promise<Uint8Array>
  signTransactions<T extends object>(
    params: RequestScope & { transactions: readonly T[] },
  ): Promise<T[]>
}

// One wallet object may hold accounts of several chains.
const onSolana = ({ chains }: StandardAccount): boolean =>
  !chains?.length || chains.some((chain) => chain.startsWith('solana:'))

function describe(accounts: readonly StandardAccount[]): ConnectionState {
  const unique = new Map(accounts.map((account) => [account.address, account]))
  return {
    accounts: [...unique.values()].map(({ address, label, publicKey }) => ({
      address,
      label,
      type: 'eoa',
      publicKey: getBase16Decoder().decode(Uint8Array.from(publicKey ?? [])),
    })),
  }
}

export async function openConnection(
  host: AdapterHost,
  connector: ConnectorInfo,
  given: StandardWallet | undefined,
  { silent }: Pick<ConnectParams, 'silent'>,
): Promise<SolanaConnection | undefined> {
  if (!given) return noWallet(connector, { silent })
  const wallet = given
  const connectorId = connector.id
  let accounts = wallet.accounts.filter(onSolana)
  if (!accounts.length) {
    try {
      const answer = await findFeature(wallet, 'standard:connect')?.connect(
        silent ? { silent } : undefined,
      )
      accounts = (answer?.accounts ?? wallet.accounts).filter(onSolana)
    } catch (error) {
      // Wallets refuse a silent connection to a site that they no longer trust.
      if (silent) return undefined
      throw toSolanaError(error)
    }
  }

  const { set, getState, subscribe } = createConnectionStore(describe(accounts))
  // Some wallets never fill `accounts`, and an empty one then says nothing.
  const listsAccounts = wallet.accounts.length > 0 || !accounts.length

  function follow(next: readonly StandardAccount[]): void {
    accounts = next.filter(onSolana)
    set(describe(accounts))
  }

  async function refresh(): Promise<void> {
    if (listsAccounts) follow(wallet.accounts)
  }

  const stop = findFeature(wallet, 'standard:events')?.on('change', (change) =>
    change?.accounts ? follow(change.accounts) : refresh(),
  )

  function signer({ address, network, signal }: RequestScope): Signer {
    refresh()
    const account = getState() && accounts.find((item) => item.address === address)
    if (account) return { wallet, account, network, signal }
    throw new LatchkeyError('NOT_CONNECTED', `${wallet.name} no longer shares ${address}`)
  }

  const connection: SolanaConnection = {
    connectorId,
    refresh,
    getState,
    getProvider: async () => wallet,
    subscribe,
    signBytes: (params) => withSolanaErrors(() => signBytes(signer(params), params.message)),
    async signMessage(params) {
      const message = new TextEncoder().encode(params.message)
      return getBase58Decoder().decode(await connection.signBytes({ ...params, message }))
    },
    signTransactions: (params) =>
      withSolanaErrors(async () => {
        const { signTransactions } = await loaded(import('./transactions/sign.ts'))
        return signTransactions(host, signer(params), params.transactions)
      }),
    sendTransaction: (params) =>
      withSolanaErrors(async () => {
        const { sendTransaction } = await loaded(import('./transactions/send.ts'))
        return sendTransaction(host, signer(params), params.request)
      }),
    close: () => stop?.(),
    async disconnect() {
      stop?.()
      set(undefined)
    },
  }
  return connection
}
