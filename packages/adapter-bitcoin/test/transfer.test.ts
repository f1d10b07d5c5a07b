import { once } from 'node:events'
import { createServer } from 'node:http'
import { bitcoin } from '@latchkey/core/networks'
import { type BitcoinChain, startBitcoin } from '@latchkey/devnet/bitcoin'
import { bitcoinKey } from '@latchkey/devnet/bitcoin-wallet'
import { Psbt } from 'bitcoinjs-lib'
import * as fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { signMessage, signPsbt } from '../src/index.ts'
import { dustLimit, parseAddress } from '../src/transactions/address.ts'
import { selectCoins } from '../src/transactions/select-coins.ts'
import { createClient, installWallet, verify } from './page.ts'

let chain: BitcoinChain
beforeAll(async () => {
  chain = await startBitcoin()
})
afterAll(() => chain.stop())

const types = ['p2wpkh', 'p2sh', 'p2tr', 'p2pkh'] as const
const to = bitcoinKey({ index: 1 }).address
const get = (path: string) => fetch(chain.url + path).then((response) => response.json())
const coinsOf = async (address: string) =>
  (await get(`/address/${address}/utxo`)).map(({ value }) => value)

async function connect(options = {}, clientOptions = {}) {
  const { wallet, id, account } = installWallet({
    dialect: 'standard',
    esploraUrl: chain.url,
    ...options,
  })
  const client = createClient([chain.network], clientOptions)
  await client.connect({ connectorId: id })
  return { client, wallet, account }
}

/** A connector's provider that shares the wallet's payment key alone, as WalletConnect's may. */
async function connectPaymentOnly(paymentType: (typeof types)[number], amend = (own) => own) {
  const { client: inner, wallet, account } = await connect({ dialect: 'xverse', paymentType })
  const { sendTransfer: _, ...provider } = await inner.getProvider({ namespace: 'bip122' })
  const connector = {
    id: 'own',
    name: 'Own',
    type: 'EXTERNAL',
    namespaces: ['bip122'],
    connect: async () => amend(provider),
  }
  const client = createClient([chain.network], { connectors: [connector] })
  await client.connect({ connectorId: 'own' })
  return { client, wallet, account }
}

/** Stands between the adapter and Esplora, and changes what it is told. */
async function esploraThat(
  change: (path: string, text: string) => string | undefined,
  failure = 429,
) {
  const server = createServer(async (request, response) => {
    const { url = '', method } = request
    const body = (await request.toArray()).join('') || undefined
    const text = change(url, await (await fetch(chain.url + url, { method, body })).text())
    response.writeHead(text ? 200 : failure).end(text)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

describe('a transfer that the adapter builds', () => {
  test.each(types)('spends several %s coins at the estimated fee rate', async (type) => {
    const { client, wallet } = await connectPaymentOnly(type)
    for (const value of [30_000n, 40_000n, 20_000n]) await chain.fund(wallet.address, value)
    const receiver = bitcoinKey({ index: 2, type }).address
    const txid = await client.sendTransaction({ to: ` ${receiver}\n`, value: 60_000n })
    const { fee, weight, vin, status } = await get(`/tx/${txid}`)
    expect([vin.length, status.confirmed]).toEqual([2, true])
    expect(fee / (weight / 4)).toBeGreaterThanOrEqual(2.1)
    expect(fee / (weight / 4)).toBeLessThan(2.2)
    expect(await coinsOf(receiver)).toEqual([60_000])
    expect(await coinsOf(wallet.address)).toEqual([10_000 - fee, 20_000])
  })

  test('is not sent when the wallet signs after a cancel', async () => {
    const { client, wallet } = await connect()
    await chain.fund(wallet.address, 50_000n)
    const controller = new AbortController()
    wallet.answerNext('hold')
    const cancelled = client.sendTransaction({ to, value: 40_000n, signal: controller.signal })
    await vi.waitUntil(() => wallet.prompts.length === 2, 20_000)
    controller.abort()
    await expect(cancelled).rejects.toMatchObject({ code: 'ABORTED' })
    wallet.release()
    await client.sendTransaction({ to, value: 45_000n })
  })

  test.each([
    [
      'understates a coin',
      '/utxo',
      (text: string) => text.replace('50000', '20000'),
      'misreported',
    ],
    ['asks for an absurd fee', '/fee-estimates', () => '{"6":1001}', 'over the limit'],
  ])('is refused when Esplora %s', async (_, route, change, reason) => {
    const url = await esploraThat((path, text) => (path.endsWith(route) ? change(text) : text))
    const { client, wallet } = await connect(
      {},
      { rpcUrls: { [chain.network.caipNetworkId]: url } },
    )
    await chain.fund(wallet.address, 50_000n)
    await expect(client.sendTransaction({ to, value: 1000n })).rejects.toThrow(reason)
    expect(wallet.prompts).toHaveLength(1)
  })

  test('takes mempool.space’s precise fee where Esplora’s own route is gone', async () => {
    const url = await esploraThat(
      (path, text) =>
        ({ '/v1/fees/precise': '{"fastestFee":9,"hourFee":4.25}', '/fee-estimates': '' })[path] ??
        text,
      404,
    )
    const { client, wallet } = await connect(
      {},
      { rpcUrls: { [chain.network.caipNetworkId]: [url, chain.url] } },
    )
    await chain.fund(wallet.address, 50_000n)
    const { fee, weight } = await get(`/tx/${await client.sendTransaction({ to, value: 1000n })}`)
    expect(fee / (weight / 4)).toBeCloseTo(4.3, 0)
  })

  test('is not taken for sent when a server answers its broadcast with a web page', async () => {
    const url = await esploraThat((path, text) => (path === '/tx' ? '<html>' : text))
    const { client, wallet } = await connect(
      {},
      { rpcUrls: { [chain.network.caipNetworkId]: url } },
    )
    await chain.fund(wallet.address, 50_000n)
    await expect(client.sendTransaction({ to, value: 1000n })).rejects.toMatchObject({
      code: 'BROADCAST_UNKNOWN',
    })
  })

  test('is not built from an Esplora that is on another chain', async () => {
    const url = await esploraThat((path, text) =>
      path === '/block-height/0' ? '0'.repeat(64) : text,
    )
    const { client } = await connect({}, { rpcUrls: { [chain.network.caipNetworkId]: url } })
    await expect(client.sendTransaction({ to, value: 1000n })).rejects.toThrow('The node is on')
  })

  test.each([[[504]], [[504, 400]]])(
    'names its txid when the broadcast is answered %j',
    async (statuses) => {
      const url = await Promise.all(
        statuses.map((status) =>
          esploraThat((path, text) => (path === '/tx' ? undefined : text), status),
        ),
      )
      const { client, wallet } = await connect(
        {},
        { rpcUrls: { [chain.network.caipNetworkId]: url } },
      )
      await chain.fund(wallet.address, 50_000n)
      await expect(client.sendTransaction({ to, value: 1000n })).rejects.toMatchObject({
        code: 'BROADCAST_UNKNOWN',
        txid: expect.stringMatching(/^[\da-f]{64}$/),
      })
    },
  )

  test('goes through the next Esplora when the first is throttled', async () => {
    const urls = [await esploraThat(() => undefined), chain.url]
    const { client, wallet } = await connect(
      {},
      { rpcUrls: { [chain.network.caipNetworkId]: urls } },
    )
    await chain.fund(wallet.address, 50_000n)
    await expect(client.sendTransaction({ to, value: 293n })).rejects.toMatchObject({
      code: 'INVALID_AMOUNT',
    })
    expect(
      await get(`/tx/${await client.sendTransaction({ to, value: 294n })}/status`),
    ).toMatchObject({ confirmed: true })
  })
})

describe.each(['standard', 'xverse', 'leather'] as const)(
  'the ordinals account of %s',
  (dialect) => {
    test('signs messages, but pays for nothing', async () => {
      const { client, wallet } = await connect({ dialect })
      const address = wallet.ordinalsAddress
      await chain.fund(address, 500_000n)
      await chain.fund(wallet.address, 5_000n)
      expect(client.getAccount().allAccounts).toMatchObject([
        { address: wallet.address, type: 'payment' },
        { address, type: 'ordinals' },
      ])
      const signature = await signMessage(client, { address, message: 'Mine' })
      expect(verify({ address, message: 'Mine', signature })).toBe(true)

      const payment = { to, value: 100_000n }
      await expect(client.sendTransaction(payment)).rejects.toMatchObject({
        code: 'INSUFFICIENT_FUNDS',
      })
      client.switchAccount({ address })
      await expect(client.sendTransaction(payment)).rejects.toThrow('ordinals account')
      expect(await coinsOf(address)).toEqual([500_000])
    })

    test('is signed for in a PSBT only when the app says so', async () => {
      const { client, wallet, account } = await connect({ dialect })
      const { script, tapInternalKey } = bitcoinKey({ index: account, purpose: 'ordinals' }).spend
      const hash = await chain.fund(wallet.ordinalsAddress, 10_000n)
      const psbt = new Psbt()
        .addInput({ hash, index: 1, tapInternalKey, witnessUtxo: { script, value: 10_000n } })
        .addOutput({ script: bitcoinKey({ index: 1 }).spend.script, value: 9_000n })
      const inputs = [{ index: 0 }]
      await expect(signPsbt(client, { psbt })).rejects.toThrow('No input')
      await expect(signPsbt(client, { psbt, inputs })).rejects.toThrow(
        'spends from the ordinals account',
      )
      expect(wallet.prompts).toHaveLength(1)
      await signPsbt(client, { psbt, inputs, allowOrdinals: true, broadcast: true })
      expect(await coinsOf(wallet.ordinalsAddress)).toEqual([])
    })
  },
)

async function spendFrom(account: number) {
  const { address, spend } = bitcoinKey({ index: account })
  const hash = await chain.fund(address, 10_000n)
  return new Psbt()
    .addInput({ hash, index: 1, witnessUtxo: { script: spend.script, value: 10_000n } })
    .addOutput({ script: bitcoinKey({ index: 1 }).spend.script, value: 9_000n })
}

test('an address for both payment and ordinals is signed for only when the app says so', async () => {
  const { client, wallet, account } = await connectPaymentOnly('p2wpkh', (provider) => ({
    ...provider,
    async getAccounts(params) {
      const payment = (await provider.getAccounts(params)).find(({ type }) => type === 'payment')
      return [payment, { ...payment, type: 'ordinals' }]
    },
  }))
  const psbt = await spendFrom(account)
  for (const inputs of [undefined, [{ index: 0 }]])
    await expect(signPsbt(client, { psbt, inputs })).rejects.toThrow('the ordinals account')
  await signPsbt(client, { psbt, allowOrdinals: true, broadcast: true })
  expect(await coinsOf(wallet.address)).toEqual([])
})

test('on an unlisted network a message is signed, but no PSBT', async () => {
  const { client, wallet, account } = await connect({ dialect: 'xverse', paymentType: 'p2wpkh' })
  const psbt = await spendFrom(account)
  wallet.setNetwork('testnet')
  await vi.waitUntil(() => client.getAccount().address === wallet.address, 20_000)
  await expect(signPsbt(client, { psbt })).rejects.toMatchObject({ code: 'WRONG_NETWORK' })
  expect(wallet.prompts).toHaveLength(1)
  await signMessage(client, { message: 'Mine' })
})

describe('properties', () => {
  const options = { seed: 1, numRuns: 200 }
  const parsed = types.map((type) =>
    parseAddress(bitcoinKey({ type, network: 'mainnet' }).address, bitcoin),
  )

  test('an address gives its script, and no longer parses with one character changed', async () => {
    for (const [index, type] of types.entries())
      expect(parsed[index].script).toEqual(bitcoinKey({ type }).spend.script)
    await fc.assert(
      fc.property(
        fc.constantFrom(...parsed),
        fc.nat(33),
        fc.constantFrom(...'qpzry9x8gf2'),
        ({ address }, at, letter) => {
          fc.pre(address[at] !== letter)
          expect(() =>
            parseAddress(address.slice(0, at) + letter + address.slice(at + 1), bitcoin),
          ).toThrow('checksum')
        },
      ),
      options,
    )
  })

  test('the chosen coins cover the payment, and what is not change is a fair fee', async () => {
    const coin = fc.record({ value: fc.bigInt(1n, 100_000n), confirmed: fc.boolean() })
    const payment = fc.record({
      from: fc.constantFrom(...parsed),
      to: fc.constantFrom(...parsed),
      value: fc.bigInt(546n, 200_000n),
      feeRate: fc.integer({ min: 10, max: 500 }).map((tenths) => tenths / 10),
    })
    await fc.assert(
      fc.property(fc.array(coin), payment, (all, { from, ...rest }) => {
        const rich = [...all, { value: 10n ** 8n, confirmed: false }]
        const { coins, change } = selectCoins(rich, { from, ...rest })
        const fee = Number(coins.reduce((sum, { value }) => sum + value, 0n) - rest.value - change)
        expect(fee).toBeGreaterThanOrEqual(rest.feeRate * (41 + 57 * coins.length))
        expect(fee).toBeLessThanOrEqual(rest.feeRate * (100 + 149 * coins.length) + 546)
        expect(change === 0n || change >= dustLimit(from)).toBe(true)
        if (from.type === 'p2tr') expect(coins.every(({ value }) => value > 10_000n)).toBe(true)
      }),
      options,
    )
  })
})
