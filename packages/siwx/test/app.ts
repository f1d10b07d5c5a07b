import {
  type ChainAdapter,
  type ConnectionState,
  type Connector,
  createLatchkey,
  type LatchkeyOptions,
} from '@latchkey/core'
import { base, mainnet } from '@latchkey/core/networks'
import { getSignIn, type SiwxOption } from '@latchkey/core/sign-in'
import { onTestFinished, vi } from 'vitest'
import { evmVerifier } from '../src/evm/index.ts'
import { createSiwxHandler, memoryStore, type SiwxHandlerOptions } from '../src/server/index.ts'
import { evmSigner, origin } from './signers.ts'

const realFetch = fetch

/** A visitor's browser, with a wallet that the test scripts, in front of the real handler. */
export function createWorld(handler: Partial<SiwxHandlerOptions> = {}) {
  const jar = new Map<string, string>()
  const stored = new Map<string, string>()
  const listeners = new Set<() => void>()
  const headers = () => ({ cookie: [...jar].map((pair) => pair.join('=')).join('; ') })
  const auth = createSiwxHandler({
    origin,
    networks: [{ id: 1 }, { id: 8453 }],
    verifiers: [evmVerifier()],
    store: memoryStore({ now: () => Date.now() }),
    now: () => Date.now(),
    maxAge: 3600,
    ...handler,
  })
  const server = {
    /** Routes that fail. */
    down: /^$/,
    calls: [] as string[],
    signedIn: async () => (await auth.getSession({ headers: headers() }))?.address,
    sessions: () => auth.getSessions({ headers: headers() }),
  }
  vi.stubGlobal('location', new URL(origin))
  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    if (url.startsWith('http://127.0.0.1:')) return realFetch(url, init)
    server.calls.push(url)
    if (server.down.test(url)) throw new TypeError('Failed to fetch')
    const response = await auth.fetch(
      new Request(origin + url, { ...init, headers: { ...init.headers, ...headers() } }),
    )
    for (const cookie of response.headers.getSetCookie())
      jar.set(...(cookie.split(/[=;]/, 2) as [string, string]))
    return response
  })
  onTestFinished(() => {
    vi.unstubAllGlobals()
    vi.useRealTimers()
  })

  const wallet = {
    state: {
      accounts: [{ address: evmSigner.address, type: 'eoa' }],
      networkId: 'eip155:1',
    } as ConnectionState,
    asked: [] as string[],
    answer: evmSigner.sign,
    change(state: Partial<ConnectionState>) {
      wallet.state = { ...wallet.state, ...state }
      for (const listener of listeners) listener()
    },
  }
  const adapter: ChainAdapter = {
    namespace: 'eip155',
    type: 'scripted',
    attach() {},
    connect: async () => ({
      connectorId: 'wallet',
      getState: () => wallet.state,
      subscribe(listener) {
        listeners.add(listener)
        return () => listeners.delete(listener)
      },
      signMessage({ message }) {
        wallet.asked.push(message)
        return wallet.answer(message)
      },
      getProvider: () => Promise.reject(),
      sendTransaction: () => Promise.reject(),
      disconnect: async () => {},
    }),
  }
  const connector: Connector = {
    id: 'wallet',
    name: 'Wallet',
    type: 'EXTERNAL',
    namespaces: ['eip155'],
    connect: async () => undefined,
  }

  function visit(siwx: SiwxOption, options: Partial<LatchkeyOptions> = {}) {
    const client = createLatchkey({
      metadata: { name: 'App', url: origin },
      networks: [mainnet, base],
      adapters: [adapter],
      connectors: [connector],
      storage: {
        getItem: (key) => stored.get(key),
        setItem: (key, value) => void stored.set(key, value),
        removeItem: (key) => void stored.delete(key),
      },
      siwx,
      logLevel: 'silent',
      ...options,
    })
    client.subscribe(() => {})
    onTestFinished(client.destroy)
    return {
      client,
      flow: 'siwx' in options ? undefined : getSignIn(client),
      connect: () => client.connect({ connectorId: 'wallet' }),
      view() {
        const { modal, navigation } = client.getState()
        return modal.open ? navigation.stack.at(-1)?.view : 'closed'
      },
    }
  }
  return { server, wallet, stored, visit }
}
