// What the outbox follows beyond a plain hash, and what it tells the app.
import { solanaAdapter } from '@latchkey/adapter-solana'
import { wagmiAdapter } from '@latchkey/adapter-wagmi'
import { createLatchkey, LatchkeyError } from '@latchkey/core'
import { getCallsStatus, sendCalls } from '@latchkey/core/calls'
import { solana } from '@latchkey/core/networks'
import { payments, watchPayments } from '@latchkey/core/pay'
import { mayHaveSent, reviewSend, send } from '@latchkey/core/send'
import { transactions, walletRequests } from '@latchkey/core/transactions'
import { startAnvil } from '@latchkey/devnet/evm'
import { announceEvmWallet, createEvmWallet, evmAccount } from '@latchkey/devnet/evm-wallet'
import { deploySafe } from '@latchkey/devnet/safe'
import { createSolanaWallet, registerStandardWallet } from '@latchkey/devnet/solana-wallet'
import { http, parseAbi, parseEther, toHex } from 'viem'
import { encodeExecuteData } from 'viem/experimental/erc7821'
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createConfig } from 'wagmi'
import * as wagmi from 'wagmi/actions'
import released from './storage-be59c12.json' with { type: 'json' }
import { browser, evmVisitor, newAddress, wagmiConfig } from './visitors.ts'

const chain = await startAnvil()
afterAll(() => chain.stop())
afterEach(() => void vi.useRealTimers())
const { network } = chain
const value = parseEther('1')
const abi = parseAbi(['function tip(uint256) payable'])
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 25 })
const balanceOf = async (owner) => BigInt(await chain.rpc('eth_getBalance', [owner, 'latest']))
const latest = (client) => transactions(client).get().list[0]

/** Opens a checkout for the order, and presses Pay. */
async function pay(client, bill) {
  const flow = payments(client)
  const result = flow.request({ network, amount: value, modal: false, ...bill })
  await until(() => expect(flow.get().bill?.id).toBe(bill.id))
  await flow.check()
  flow.confirm()
  return { flow, result }
}

// It comes first, since its transactions were signed for a new chain's fees and nonces.
test('storage written by be59c12 reconnects, and its transactions are followed', async () => {
  vi.setSystemTime(released.writtenAt + 60_000)
  const storageOf = (items) => {
    const map = new Map(Object.entries(items))
    return {
      getItem: (key) => map.get(key) ?? null,
      setItem: (key, text) => void map.set(key, text),
      removeItem: (key) => void map.delete(key),
    }
  }
  vi.stubGlobal(
    'window',
    Object.assign(new EventTarget(), { localStorage: storageOf(released.localStorage) }),
  )
  vi.stubGlobal('document', new EventTarget())
  const storage = storageOf(released.wallets)
  const wallets = [
    createEvmWallet({ networks: [network], storage }),
    createSolanaWallet({ storage }),
  ]
  announceEvmWallet(wallets[0])
  registerStandardWallet(wallets[1].wallet)
  // While the page was closed, one was mined, and the wallet cancelled the next.
  for (const raw of released.rawTransactions.slice(0, 2))
    await chain.rpc('eth_sendRawTransactionSync', [raw])
  const { address } = evmAccount(0)
  await chain.rpc('eth_sendTransactionSync', [{ from: address, to: address }])

  const config = createConfig({ chains: [network], transports: { [network.id]: http() } })
  const client = createLatchkey({
    metadata: { name: 'Shop', url: 'https://app.example' },
    networks: [network, solana],
    rpcUrls: { [solana.caipNetworkId]: [] },
    adapters: [wagmiAdapter({ config }), solanaAdapter()],
  })
  onTestFinished(() => {
    client.destroy()
    vi.unstubAllGlobals()
  })
  await until(() =>
    expect([client.getAccount('eip155'), client.getAccount('solana')]).toMatchObject(
      wallets.map(({ address }) => ({ address, status: 'connected' })),
    ),
  )
  expect(wallets.flatMap(({ prompts }) => prompts)).toEqual([])
  await until(() =>
    expect(transactions(client).get().list).toMatchObject([
      { status: 'replaced', transfer: { amount: `${parseEther('3')}` } },
      { status: 'confirmed', transfer: { amount: `${parseEther('2')}` } },
      { status: 'confirmed', transfer: { amount: `${parseEther('1')}` } },
    ]),
  )
})

describe('a 2-of-2 Safe', () => {
  async function visit({ answersStatus }) {
    const safe = await deploySafe(chain)
    const request = (call) =>
      call.method === 'wallet_getCallsStatus' && !answersStatus
        ? Promise.reject({ code: 4200 })
        : safe.provider.request(call)
    const { openTab } = browser({
      network,
      namespace: 'eip155',
      adapter: () => wagmiAdapter({ config: wagmiConfig(chain) }),
      link: () => ({ ...safe.provider, request }),
    })
    const tab = await openTab()
    const waits = () =>
      until(() =>
        expect(latest(tab.client)).toMatchObject({ hash: safe.proposed[0], waiting: true }),
      )
    return { safe, openTab, waits, to: newAddress(), ...tab }
  }

  test('waits for its other owner for weeks, and is then found in its logs', async () => {
    const { safe, client, close, openTab, waits, to } = await visit({ answersStatus: false })
    const review = await reviewSend(client, { token: network.nativeCurrency, amount: value, to })
    const id = await send(client, { review })
    await waits()
    close()
    vi.setSystemTime(Date.now() + 14 * 24 * 3_600_000)
    await chain.rpc('anvil_mine', [toHex(20)])
    const second = await openTab()
    const before = latest(second.client).checkpoint.logsFrom
    await until(() => expect(latest(second.client).checkpoint.logsFrom).not.toBe(before))
    expect(latest(second.client)).toMatchObject({ status: 'pending', waiting: true })
    await expect(send(second.client, { review, despite: [] })).rejects.toMatchObject({
      code: 'MAY_REPEAT',
    })
    second.close()

    const hash = await safe.execute(id)
    await chain.rpc('anvil_mine', [toHex(20)])
    const sent = await transactions((await openTab()).client).wait({ hash: id })
    expect(sent).toMatchObject({ status: 'confirmed', replacedBy: hash })
    expect([sent.waiting, await balanceOf(to)]).toEqual([undefined, value])
  })

  test('pays, and the app is given the real hash', async () => {
    const { safe, client, waits, to } = await visit({ answersStatus: true })
    const reports = []
    watchPayments(client, (report) => reports.push(report) > 0)
    const { result } = await pay(client, { id: 'order', recipient: to })
    await waits()
    const hash = await safe.execute(safe.proposed[0])
    expect(await result).toMatchObject({ status: 'paid', hash, payer: safe.address })
    await until(() => expect(reports.at(-1)).toMatchObject({ id: 'order', status: 'paid', hash }))
    expect(await balanceOf(to)).toBe(value)
  })

  test('a proposal that its owners reject is replaced', async () => {
    const { safe, client, waits, to } = await visit({ answersStatus: true })
    const id = await client.sendTransaction({ to, value })
    await waits()
    await safe.reject(id)
    expect(await transactions(client).wait({ hash: id })).toMatchObject({ status: 'replaced' })
  })
})

describe('a payment with an id', () => {
  test('is reported after each load until it is acknowledged, and is never asked for twice', async () => {
    const { openTab, to, hashes, received } = await evmVisitor(chain)
    const bill = { id: 'order', recipient: to }
    const first = await openTab()
    const failures = []
    watchPayments(first.client, async (report) => {
      throw failures.push(report.status)
    })
    const paid = await (await pay(first.client, bill)).result
    await until(() => expect(failures.filter((status) => status === 'paid').length).toBe(2))
    first.close()

    const second = await openTab()
    const reports = []
    watchPayments(second.client, (report) => reports.push(report) > 0)
    await until(() => expect(walletRequests(second.client).get().list[0].acknowledged).toBe(true))
    second.close()

    const { client } = await openTab()
    watchPayments(client, (report) => reports.push(report) > 0)
    const again = await pay(client, { ...bill, amount: 5n })
    expect(await again.result).toEqual(paid)
    expect(again.flow.get().bill.amount).toBe(value)
    expect(reports).toEqual([{ id: 'order', ...paid, hash: hashes()[0] }])
    expect(await received()).toBe(value)
  })

  test('that was acknowledged after a reload does not hold up the next order at that price', async () => {
    const { openTab, to, slowDown, mine } = await evmVisitor(chain)
    const first = await openTab()
    slowDown()
    const { flow } = await pay(first.client, { id: 'first', recipient: to })
    await until(() => expect(flow.get().step).toBe('confirming'))
    first.close()
    await mine()
    const { client } = await openTab()
    watchPayments(client, () => true)
    await until(() => expect(walletRequests(client).get().list[0].acknowledged).toBe(true))
    const { result } = await pay(client, { id: 'second', recipient: to })
    expect(await result).toMatchObject({ status: 'paid' })
  })

  test('is unknown, not cancelled, while an earlier visit left the wallet asking', async () => {
    const { openTab, to, wallet } = await evmVisitor(chain)
    const bill = { id: 'order', recipient: to }
    const first = await openTab()
    wallet.answerNext('hold')
    await pay(first.client, bill)
    await until(() => expect(walletRequests(first.client).get().list[0].bookmark).toBeDefined())
    first.close()
    const { flow, result } = await pay((await openTab()).client, bill)
    await until(() => expect(flow.get().error?.code).toBe('MAY_REPEAT'))
    flow.cancel()
    expect(await result).toEqual({ status: 'unknown' })
    wallet.release()
    await until(() => expect(flow.get().result.status).toBe('paid'))
  })
})

test.each([
  ['sendTransaction', (config, to) => wagmi.sendTransaction(config, { to, value })],
  [
    'writeContract',
    (config, address) =>
      wagmi.writeContract(config, { address, abi, functionName: 'tip', args: [1n], value }),
  ],
  ['sendCalls', (config, to) => wagmi.sendCalls(config, { calls: [{ to, value }] })],
])('the app’s own wagmi %s reaches the list, once', async (_, write) => {
  const { openTab, configs, to, hashes } = await evmVisitor(chain, { batches: true })
  const { client } = await openTab()
  await write(configs[0], to)
  await until(() =>
    expect(latest(client)).toMatchObject({ hash: hashes()[0], status: 'confirmed' }),
  )
  await client.sendTransaction({ to, value })
  expect(walletRequests(client).get().list).toHaveLength(2)
})

test('a batch that MetaMask loses track of after a speed-up is unknown, and then found', async () => {
  const { openTab, to, address, wallet, lose } = await evmVisitor(chain, { batches: true })
  const { client } = await openTab()
  const calls = [{ to, value, data: '0x12345678aa' }]
  lose()
  expect(mayHaveSent(await sendCalls(client, { calls }).catch((error) => error))).toBe(true)
  await expect(getCallsStatus(client, { id: 'lost' })).rejects.toMatchObject({ outcome: 'unknown' })
  await expect(sendCalls(client, { calls })).rejects.toMatchObject({ code: 'MAY_REPEAT' })
  const execute = (batch) =>
    wallet.provider.request({
      method: 'eth_sendTransaction',
      params: [{ from: address, to: address, data: encodeExecuteData({ calls: batch }) }],
    })
  await execute([{ ...calls[0], data: '0x12345678bb' }])
  const hash = await execute(calls)
  await until(() =>
    expect(walletRequests(client).get().list).toMatchObject([
      { outcome: 'confirmed', hashes: [hash] },
    ]),
  )
})

test('the app adds a transaction to the list, and a bad one leaves the list whole', async () => {
  const { openTab, to, address, wallet } = await evmVisitor(chain)
  const list = transactions((await openTab()).client)
  const params = [{ from: address, to, value: '0x1' }]
  const hash = await wallet.provider.request({ method: 'eth_sendTransaction', params })
  const sent = { hash, networkId: 'eip155:31337', address: address.toLowerCase() }
  list.track(sent)
  for (const wrong of [{ hash: undefined }, { address: '' }, { networkId: 31337 }])
    expect(() => list.track({ ...sent, hash: '0x01', ...wrong })).toThrow(LatchkeyError)
  await list.wait({ hash })
  expect(transactions((await openTab()).client).get().list).toMatchObject([
    { hash, address, status: 'confirmed' },
  ])
})

test('the rest of a list is not sent while one of its calls is pending', async () => {
  const { openTab, to, slowDown, hashes } = await evmVisitor(chain)
  const { client } = await openTab()
  const calls = [1n, 2n].map((value) => ({ to, value }))
  const waiting = new AbortController()
  slowDown()
  const onProgress = ({ step }) => step === 'pending' && waiting.abort()
  const error = await sendCalls(client, { calls, signal: waiting.signal, onProgress }).catch(
    (one) => one,
  )
  expect(mayHaveSent(error)).toBe(true)
  await expect(sendCalls(client, { calls })).rejects.toMatchObject({ code: 'MAY_REPEAT' })
  expect(hashes()).toHaveLength(1)
})

test('the same twice on purpose, a mistake in the call and junk in storage leave no doubt', async () => {
  const { openTab, to, stored, received } = await evmVisitor(chain)
  const junk = [null, 7, { id: 'a', hashes: 'no' }]
  stored.set('latchkey.outbox', JSON.stringify({ version: 1, data: junk }))
  const { client } = await openTab()
  const wrong = { address: to, abi, functionName: 'tip', args: [] }
  expect(mayHaveSent(await client.writeContract(wrong).catch((error) => error))).toBe(false)
  for (const _ of [1, 2])
    await transactions(client).wait({ hash: await client.sendTransaction({ to, value }) })
  expect(await received()).toBe(2n * value)
})
