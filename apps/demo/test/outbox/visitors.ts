// A visitor on each chain: a real wallet behind a line that can fail, and a browser with tabs.
import { setMaxListeners } from 'node:events'
import { bitcoinAdapter } from '@latchkey/adapter-bitcoin'
import { solanaAdapter } from '@latchkey/adapter-solana'
import { wagmiAdapter } from '@latchkey/adapter-wagmi'
import { createLatchkey } from '@latchkey/core'
import { bitcoinKey, createBitcoinWallet } from '@latchkey/devnet/bitcoin-wallet'
import { createEvmWallet, evmAccount } from '@latchkey/devnet/evm-wallet'
import { createSolanaWallet, solanaKey } from '@latchkey/devnet/solana-wallet'
import { getAddress, http, parseEther, toHex } from 'viem'
import { afterAll, vi } from 'vitest'
import { createConfig } from 'wagmi'

const clients = []
afterAll(() => {
  for (const client of clients) client.destroy()
})
let accounts = 300

export const newAddress = () => getAddress(toHex(crypto.getRandomValues(new Uint8Array(20))))

/** A window with no wallet in it, and as much of a browser's as the kit asks for. */
export function newWindow() {
  const page = Object.assign(new EventTarget(), {
    open: () => ({}),
    sessionStorage: { getItem: () => null },
  })
  setMaxListeners(0, page)
  vi.stubGlobal('window', Object.assign(page, { parent: page }))
}

/** `link` gives a tab's provider, whose answers pass through `deliver`, or `connector` gives it all. */
export function browser({ network, namespace, adapter, link, connector, options = {} }) {
  const stored = new Map()
  let tabs = 0
  const line = { losesAnswer: false }
  async function openTab() {
    const closing = new AbortController()
    const { signal } = closing
    async function deliver(answer) {
      const given = await answer
      if (signal.aborted) return new Promise(() => {})
      if (!line.losesAnswer) return given
      line.losesAnswer = false
      throw new Error('The connection was lost')
    }
    const provider = link?.(deliver)
    const own = connector?.(line, signal) ?? {
      id: 'own',
      name: 'Own',
      type: 'EXTERNAL',
      namespaces: [namespace],
      connect: async () => provider,
    }
    const client = createLatchkey({
      metadata: { name: 'Shop', url: 'https://app.example' },
      networks: [network],
      adapters: [adapter()],
      connectors: [own],
      storage: {
        getItem: (key) => stored.get(key),
        setItem: (key, value) => signal.aborted || stored.set(key, value),
        removeItem: (key) => signal.aborted || stored.delete(key),
      },
      ...options,
    })
    clients.push(client)
    // A later tab reconnects by itself.
    const stop = client.subscribe(() => {})
    if (tabs++)
      await vi.waitUntil(() => client.getAccount().status === 'connected', {
        timeout: 20_000,
        interval: 10,
      })
    else await client.connect({ connectorId: own.id })
    stop()
    return {
      client,
      close() {
        closing.abort()
        client.destroy()
      },
    }
  }
  return { network, line, stored, openTab }
}

export const wagmiConfig = (chain) =>
  createConfig({
    chains: [chain.network],
    transports: { [chain.network.id]: http() },
    storage: null,
    multiInjectedProviderDiscovery: false,
  })

export async function evmVisitor(chain, { batches = false, ...options } = {}) {
  const index = accounts++
  const { address } = evmAccount(index)
  await chain.rpc('anvil_setBalance', [address, toHex(parseEther('10'))])
  const wallet = createEvmWallet({ networks: [chain.network], accounts: [index] })
  const sign = (request) =>
    wallet.provider.request({
      method: 'eth_sendTransaction',
      params: [{ ...request, from: address }],
    })
  const sent = []
  const configs = []
  let slow = false
  let loses = false

  async function broadcast(request) {
    // A gap in the nonces keeps it in the pool while the chain goes on for other tests.
    const waits = slow && { nonce: '0x1' }
    const record = { request: { ...request, ...waits } }
    record.hash = await sign(record.request)
    return sent.push(record) - 1
  }
  const own = {
    eth_sendTransaction: async ([request]) => sent[await broadcast(request)].hash,
    ...(batches && {
      wallet_getCapabilities: async () => ({ '0x0': { atomic: { status: 'supported' } } }),
      wallet_sendCalls: async ([{ calls }]) => ({
        id: loses ? 'lost' : `batch ${await broadcast(calls[0])}`,
      }),
      async wallet_getCallsStatus([id]) {
        if (id === 'lost') return { status: 500 }
        const receipt = await chain.rpc('eth_getTransactionReceipt', [sent[id.slice(6)].hash])
        return receipt ? { status: 200, receipts: [receipt] } : { status: 100 }
      },
    }),
  }
  const link = (deliver) => ({
    ...wallet.provider,
    request({ method, params }) {
      const answer = own[method]?.(params) ?? wallet.provider.request({ method, params })
      return /_send/.test(method) ? deliver(answer) : answer
    },
  })
  function adapter() {
    configs.push(wagmiConfig(chain))
    return wagmiAdapter({ config: configs.at(-1) })
  }
  const to = newAddress()
  const balanceOf = async (owner) => BigInt(await chain.rpc('eth_getBalance', [owner, 'latest']))
  return {
    ...browser({ network: chain.network, namespace: 'eip155', adapter, link, options }),
    wallet,
    address,
    to,
    configs,
    balanceOf,
    received: () => balanceOf(to),
    hashes: () => sent.map(({ hash }) => hash),
    slowDown() {
      slow = true
    },
    lose() {
      loses = true
    },
    async speedUp() {
      const [record] = sent
      const fees = { maxFeePerGas: toHex(10n ** 11n), maxPriorityFeePerGas: toHex(10n ** 11n) }
      record.hash = await sign({ ...record.request, ...fees })
    },
    async mine() {
      slow = false
      await sign({ to: address, nonce: '0x0' })
    },
  }
}

export async function solanaVisitor(chain) {
  const wallet = createSolanaWallet({ account: accounts++, rpcUrl: chain.url })
  await chain.airdrop(wallet.address, 10n ** 10n)
  const { features } = wallet.wallet
  const hashes = []
  let held: (() => Promise<unknown>)[] | undefined

  async function signAndSend(input) {
    const [{ signedTransaction }] = await features['solana:signTransaction'].signTransaction(input)
    const wire = Buffer.from(signedTransaction).toString('base64')
    const broadcast = async () =>
      hashes.push(await chain.rpc('sendTransaction', [wire, { encoding: 'base64' }]))
    if (held) held.push(broadcast)
    else await broadcast()
    return [{ signature: signedTransaction.slice(1, 65) }]
  }
  // One that broadcasts by itself, as wallets do on public networks.
  function link(deliver) {
    const { 'solana:signTransaction': _, ...rest } = features
    const sender = {
      ...features['solana:signAndSendTransaction'],
      signAndSendTransaction: (input) => deliver(signAndSend(input)),
    }
    const value = { ...rest, 'solana:signAndSendTransaction': sender }
    return Object.create(wallet.wallet, { features: { value } })
  }
  const to = solanaKey(accounts++).address
  return {
    ...browser({ network: chain.network, namespace: 'solana', adapter: solanaAdapter, link }),
    wallet,
    to,
    received: async () => BigInt((await chain.rpc('getBalance', [to])).value),
    hashes: () => hashes,
    slowDown() {
      held = []
    },
    async mine() {
      for (const broadcast of held) await broadcast()
      held = undefined
    },
  }
}

/** The chain has to be one that mines only when told to. */
export async function bitcoinVisitor(chain) {
  const account = accounts++
  const name = `Wallet ${account}`
  const wallet = createBitcoinWallet({ dialect: 'xverse', name, account, esploraUrl: chain.url })
  await chain.fund(wallet.address, 10n ** 8n)
  // Xverse has one place in a window.
  newWindow()
  wallet.install(window)
  const metadata = { name: 'Wallet', url: 'https://app.example' }
  const finder = createLatchkey({
    metadata,
    networks: [chain.network],
    adapters: [bitcoinAdapter()],
  })
  clients.push(finder)
  await finder.connect({ connectorId: name })
  const provider = await finder.getProvider()
  const hashes = []
  let slow = false

  async function sendTransfer(params) {
    hashes.push(await provider.sendTransfer(params))
    if (!slow) await chain.mine()
    return hashes.at(-1)
  }
  const link = (deliver) => ({
    ...provider,
    sendTransfer: (params) => deliver(sendTransfer(params)),
  })
  const to = bitcoinKey({ index: accounts++ }).address
  return {
    ...browser({ network: chain.network, namespace: 'bip122', adapter: bitcoinAdapter, link }),
    wallet,
    to,
    async received() {
      const coins = await (await fetch(`${chain.url}/address/${to}/utxo`)).json()
      return coins.reduce((sum, { value }) => sum + BigInt(value), 0n)
    },
    hashes: () => hashes,
    slowDown() {
      slow = true
    },
    mine() {
      slow = false
      return chain.mine()
    },
  }
}
