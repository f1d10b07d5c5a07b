import { createLatchkey } from '@latchkey/core'
import { SafeAppProvider } from '@safe-global/safe-apps-provider'
import SafeAppsSDK, { getSDKVersion, MessageFormatter } from '@safe-global/safe-apps-sdk'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createConfig, custom } from 'wagmi'
import { safe as wagmiSafe } from 'wagmi/connectors'
import { wagmiAdapter } from '../src/index.ts'

const network = {
  id: 31337,
  name: 'Local',
  nativeCurrency: { name: 'Ether', symbol: 'ETH', decimals: 18 },
  rpcUrls: { default: { http: [] } },
}
const safe = { safeAddress: `0x${'55'.repeat(20)}`, chainId: 31337, threshold: 2, owners: [] }
const [to, safeTxHash, txHash] = [
  `0x${'66'.repeat(20)}`,
  `0x${'aa'.repeat(32)}`,
  `0x${'bb'.repeat(32)}`,
]
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 5 })

/** A page inside Safe{Wallet}, which answers with the SDK's own formatter. */
function frame(options = {}, { origin = 'https://app.safe.global', connectors = [] } = {}) {
  const heard: { method: string; params: unknown; env: unknown }[] = []
  const answers = {
    getSafeInfo: safe,
    sendTransactions: { safeTxHash },
    signMessage: { signature: '0x1234' },
    signTypedMessage: { signature: '0x5678' },
    getTxBySafeTxHash: { txStatus: 'AWAITING_CONFIRMATIONS', txHash: null },
    rpcCall: { transactionHash: txHash, blockNumber: '0x1', gasUsed: '0x1', logs: [] },
  }
  const deliver = (event: object) =>
    window.dispatchEvent(Object.assign(new Event('message'), event))
  const parent = {
    postMessage({ id, ...request }, target: string) {
      if (target !== '*' && target !== origin) return
      heard.push(request)
      const answer = answers[request.method]
      const data =
        typeof answer === 'string'
          ? MessageFormatter.makeErrorResponse(id, answer, getSDKVersion())
          : MessageFormatter.makeResponse(id, answer, getSDKVersion())
      const forged = MessageFormatter.makeErrorResponse(id, 'Forged', getSDKVersion())
      queueMicrotask(() => {
        deliver({ data: forged, origin, source: {} })
        if (target !== '*')
          deliver({ data: forged, origin: 'https://other.example', source: parent })
        deliver({ data, origin, source: parent })
      })
    },
  }
  vi.stubGlobal('window', Object.assign(new EventTarget(), { parent, crypto }))
  vi.stubGlobal('document', new EventTarget())
  vi.stubGlobal('location', {})
  const posted = vi.spyOn(parent, 'postMessage')
  const transports = { 31337: custom({ request: () => Promise.reject(new Error('No node')) }) }
  const config = createConfig({ chains: [network], transports, connectors, storage: null })
  const client = createLatchkey({
    metadata: { name: 'Test', url: 'https://app.example' },
    networks: [network],
    adapters: [wagmiAdapter({ config })],
    storage: null,
    logLevel: 'silent',
    ...options,
  })
  onTestFinished(client.destroy)
  client.subscribe(() => {})
  const connected = () => soon(() => client.getAccount().address).toBe(safe.safeAddress)
  return { client, config, heard, answers, posted, connected }
}

test('in Safe{Wallet} the app connects with no click, and asks what the SDK would', async () => {
  const { client, config, heard, connected } = frame()
  await connected()
  expect([config.state.status, client.getState().modal.open]).toEqual(['connected', false])
  const sdk = new SafeAppsSDK()
  await sdk.safe.getInfo()
  expect(heard[0]).toEqual(heard.at(-1))

  const typedData = { domain: {}, types: {}, primaryType: 'Note', message: {} }
  const call = { to, data: '0x12', value: '0xde0b6b3a7640001' }
  const providers = [await client.getProvider(), new SafeAppProvider(safe, sdk)]
  for (const request of [
    { method: 'personal_sign', params: ['0x4869', safe.safeAddress] },
    { method: 'eth_signTypedData_v4', params: [safe.safeAddress, JSON.stringify(typedData)] },
    { method: 'eth_sendTransaction', params: [call] },
    {
      method: 'wallet_sendCalls',
      params: [{ from: safe.safeAddress, chainId: '0x7a69', calls: [call, { to }] }],
    },
    { method: 'eth_getCode', params: [to, 'latest'] },
  ]) {
    const seen = []
    for (const provider of providers) {
      const answer = await provider.request(request)
      // The Safe reads an amount in hex or in decimal.
      const asked = JSON.stringify(heard.at(-1), (key, value) =>
        key === 'value' ? `${BigInt(value)}` : value,
      ).replace(',"params":{}', '')
      seen.push({ answer, asked: JSON.parse(asked) })
    }
    expect(seen[0], request.method).toEqual(seen[1])
  }
})

test('a transaction waits for its owners, then has its real hash, and a refusal is one', async () => {
  const { client, answers, connected } = frame()
  await connected()
  const status = () => client.request({ method: 'wallet_getCallsStatus', params: [safeTxHash] })
  expect(await status()).toMatchObject({ status: 100, receipts: undefined })
  for (const [txStatus, code, receipt] of [
    ['SUCCESS', 200, '0x1'],
    ['FAILED', 500, '0x0'],
  ]) {
    answers.getTxBySafeTxHash = { txStatus, txHash }
    const receipts = [{ transactionHash: txHash, status: receipt }]
    expect(await status()).toMatchObject({ status: code, receipts })
  }
  answers.sendTransactions = 'Transaction was rejected'
  const refused = client.sendTransaction({ to, value: 1n })
  await expect(refused).rejects.toMatchObject({ code: 'USER_REJECTED' })
  answers.sendTransactions = { safeTxHash }
  expect(await client.sendTransaction({ to, value: 1n })).toBe(safeTxHash)
})

test('another site that frames the app hears nothing, unless the app names it', async () => {
  const origin = 'https://safe.example'
  const { client, heard, posted } = frame({}, { origin })
  await soon(() => posted.mock.calls).toHaveLength(1)
  expect([heard, client.getState().connectors]).toEqual([[], []])
  client.destroy()
  await frame({ safeOrigins: [`${origin}/`] }, { origin }).connected()
})

test('terms that must be accepted come first, and the Safe is then a row', async () => {
  const { client } = frame({ features: { legalCheckbox: true }, termsUrl: '/terms' })
  await soon(() => client.getState().connectors).toMatchObject([{ name: 'Safe{Wallet}' }])
  expect([client.getAccount().status, client.getState().attempt]).toEqual([
    'disconnected',
    undefined,
  ])
})

test('an app’s own safe() connector is the one that connects', async () => {
  const { client, connected } = frame({}, { connectors: [wagmiSafe()] })
  await connected()
  expect(client.getState().connectors.map(({ id }) => id)).toEqual(['safe'])
})
