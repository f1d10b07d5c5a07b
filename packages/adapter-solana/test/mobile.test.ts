import { createLatchkey } from '@latchkey/core'
import { solana, solanaDevnet } from '@latchkey/core/networks'
import { mayHaveSent } from '@latchkey/core/send'
import { startSolana } from '@latchkey/devnet/solana'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { getBase58Encoder, getPublicKeyFromAddress, verifySignature } from '@solana/kit'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { solanaAdapter } from '../src/index.ts'
import { withMobileWallet } from '../src/mobile/index.ts'
import { startMobileApp } from './mobile-app.ts'

const devnet = await startSolana({ genesisHash: 'EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG' })
afterAll(() => devnet.stop())
const Socket = WebSocket
const android = 'Mozilla/5.0 (Linux; Android 15; K) AppleWebKit/537.36 Chrome/150.0.0.0 Mobile'
const connectorId = 'Mobile Wallet Adapter'
const to = solanaKey(9).address
const lamports = async () => (await devnet.rpc('getBalance', [to])).value

/** Solana Mobile's own client runs as it is. Only Android's part is played here. */
async function phone({ userAgent = android, permission = 'granted', signs = true } = {}) {
  const app = await startMobileApp({ rpcUrl: devnet.url, signs })
  onTestFinished(app.stop)
  const launches: string[] = []
  const page = Object.assign(new EventTarget(), {
    isSecureContext: true,
    setTimeout,
    clearTimeout,
    location: {
      origin: 'https://app.example',
      assign(link: URL) {
        launches.push(`${link}`)
        app.launch(`${link}`)
        page.dispatchEvent(new Event('blur'))
      },
    },
  })
  vi.stubGlobal('window', page)
  vi.stubGlobal('document', new EventTarget())
  vi.stubGlobal('navigator', {
    userAgent,
    permissions: { query: async () => ({ state: permission }) },
  })
  vi.stubGlobal(
    'WebSocket',
    class extends Socket {
      constructor(_: string, protocols: string[]) {
        super(app.url, protocols)
      }
    },
  )
  const items = new Map<string, string>()
  function load(network: object = solanaDevnet) {
    const client = createLatchkey({
      metadata: { name: 'Test', url: 'https://app.example' },
      networks: [network, solana],
      rpcUrls: { [network.caipNetworkId]: devnet.url, [solana.caipNetworkId]: [] },
      adapters: [withMobileWallet(solanaAdapter(), { name: 'Test' })],
      logLevel: 'silent',
      storage: {
        getItem: (key) => items.get(key),
        setItem: (key, value) => void items.set(key, value),
        removeItem: (key) => void items.delete(key),
      },
    })
    client.subscribe(() => {})
    onTestFinished(client.destroy)
    return client
  }
  const authorizations = () => app.asked.filter(({ method }) => method === 'authorize')
  return { app, launches, items, load, authorizations }
}

test.each([
  ['Android’s browser', 1, android],
  ['a wallet’s own web view', 0, android.replace('K)', 'K; wv)')],
  ['an iPhone', 0, 'Mozilla/5.0 (iPhone; CPU iPhone OS 19_0 like Mac OS X) Safari/604.1'],
])('in %s it is listed %i times', async (_, count, userAgent) => {
  const { load } = await phone({ userAgent })
  expect(load().getState().connectors).toHaveLength(count)
})

test('connects, signs and sends; a reload and a disconnect do not open the wallet', async () => {
  const { app, load, launches, items, authorizations } = await phone()
  const first = load()
  const { address } = await first.connect({ connectorId })
  expect(address).toBe(app.inner.address)
  expect(launches).toEqual([expect.stringMatching(/^solana-wallet:\/v1\/associate\/local\?/)])
  expect(authorizations()).toMatchObject([
    { chain: 'solana:devnet', identity: { name: 'Test', uri: 'https://app.example' } },
  ])
  first.destroy()

  const client = load()
  await expect.poll(() => client.getAccount().status).toBe('connected')
  expect(launches).toHaveLength(1)
  const signature = getBase58Encoder().encode(await client.signMessage({ message: 'Grüße' }))
  const key = await getPublicKeyFromAddress(address)
  expect(await verifySignature(key, signature, new TextEncoder().encode('Grüße'))).toBe(true)
  const before = await lamports()
  await client.sendTransaction({ to, value: 7n, maxRetries: 2 })
  expect(await lamports()).toBe(before + 7)
  expect(app.asked.at(-1)).toMatchObject({
    method: 'sign_and_send_transactions',
    options: { commitment: 'confirmed', max_retries: 2, min_context_slot: 0 },
  })
  expect(authorizations().map(({ auth_token }) => Boolean(auth_token))).toEqual([false, true, true])

  await client.disconnect()
  expect([launches.length, items.has('latchkey.solana-mobile')]).toEqual([3, false])
})

test('another cluster, or a revoked token, is authorised afresh', async () => {
  const { app, load, authorizations } = await phone()
  const client = load()
  await client.connect({ connectorId })
  app.revoke()
  await client.signMessage({ message: 'Hi' })
  await client.switchNetwork({ network: solana })
  await client.signMessage({ message: 'Hi' })
  expect(authorizations().map(({ chain, auth_token }) => [chain, Boolean(auth_token)])).toEqual([
    ['solana:devnet', false],
    ['solana:devnet', true],
    ['solana:devnet', false],
    ['solana:mainnet', false],
  ])
})

test('on a network that wallets do not know it only signs, if it can', async () => {
  const local = { ...devnet.network, id: 'localnet', caipNetworkId: 'solana:localnet' }
  const { app, load } = await phone()
  const client = load(local)
  await client.connect({ connectorId })
  const before = await lamports()
  await client.sendTransaction({ to, value: 8n })
  expect([app.asked.at(-1).method, await lamports()]).toEqual(['sign_transactions', before + 8])

  const sendOnly = (await phone({ signs: false })).load(local)
  await sendOnly.connect({ connectorId })
  await expect(sendOnly.sendTransaction({ to, value: 1n })).rejects.toMatchObject({
    code: 'WRONG_NETWORK',
  })
})

test.each([
  ['sign_and_send_transactions', -3, 'USER_REJECTED', false],
  ['sign_and_send_transactions', -4, 'WALLET_ERROR', true],
  ['authorize', -7, 'WRONG_NETWORK', false],
  ['authorize', -32603, 'WALLET_ERROR', false],
])('%s answered %i is %s, and may have sent: %s', async (method, answer, code, inDoubt) => {
  const { app, load } = await phone()
  const client = load()
  await client.connect({ connectorId })
  app.refuseNext(method, answer)
  const error = await client.sendTransaction({ to, value: 1n }).catch((thrown) => thrown)
  expect([error.code, mayHaveSent(error)]).toEqual([code, inDoubt])
})

test('a wallet that has moved to another account is not asked to send', async () => {
  const { app, load } = await phone()
  const client = load()
  await client.connect({ connectorId })
  app.inner.setAccount(3)
  const error = await client.sendTransaction({ to, value: 1n }).catch((thrown) => thrown)
  expect([error.code, mayHaveSent(error)]).toEqual(['NOT_CONNECTED', false])
  expect(app.asked.at(-1).method).toBe('get_capabilities')
  expect(client.getAccount().address).toBe(solanaKey(3).address)
})

test('a browser that blocks the phone’s own apps is told how to allow them', async () => {
  const { load, launches } = await phone({ permission: 'denied' })
  await expect(load().connect({ connectorId })).rejects.toThrow('site settings')
  expect(launches).toEqual([])
})
