// Each way to spend, on each chain where it exists, against each mishap.
import { setMaxListeners } from 'node:events'
import { sendCalls } from '@latchkey/core/calls'
import { payments } from '@latchkey/core/pay'
import { mayHaveSent, reviewSend, send } from '@latchkey/core/send'
import { quoteSwap, swap } from '@latchkey/core/swap'
import { transactions, walletRequests } from '@latchkey/core/transactions'
import { startBitcoin } from '@latchkey/devnet/bitcoin'
import { startAnvil } from '@latchkey/devnet/evm'
import { startSolana } from '@latchkey/devnet/solana'
import { deployToken } from '@latchkey/devnet/tokens'
import { deployUniswap } from '@latchkey/devnet/uniswap'
import { parseAbi, parseEther } from 'viem'
import { describe, expect, test, vi } from 'vitest'
import { owned, start } from '../../../gateway/test/harness.ts'
import { bitcoinVisitor, evmVisitor, solanaVisitor } from './visitors.ts'

const page = new EventTarget()
setMaxListeners(0, page)
vi.stubGlobal('window', page)

const [evm, solana, bitcoin] = await Promise.all([
  owned(startAnvil()),
  owned(startSolana()),
  owned(startBitcoin({ autoMine: false })),
])
const brass = await deployToken(evm, { name: 'Brass', symbol: 'BRASS' })
const uniswap = await deployUniswap(evm)
const { wrapped } = uniswap.contracts
await uniswap.addPool([wrapped, parseEther('1000')], [brass.address, parseEther('100000')], 3000)
const gateway = await start({
  chains: [{ ...evm.network, tokens: [brass], swap: { uniswap: uniswap.contracts } }],
})

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 25 })
const failureOf = (promise) =>
  promise.then(
    (result) => expect.unreachable(`It gave ${JSON.stringify(result)}`),
    (error) => error,
  )

/** A checkout of the app's own. What is not `paid` comes back as an error, as from the other ways. */
async function checkout({ client, network, to, value }, { signal, despite }) {
  const flow = payments(client)
  const own = new AbortController()
  signal?.addEventListener('abort', () => own.abort())
  const asked = { network, recipient: to, amount: value, modal: false, signal: own.signal }
  const before = flow.get().bill
  const result = flow.request(asked)
  await until(() => expect(flow.get().bill).not.toBe(before))
  await flow.check()
  await flow.confirm({ despite })
  const { error } = flow.get()
  if (error) own.abort()
  const { status } = await result
  if (status === 'paid') return
  throw error ?? { outcome: status === 'unknown' || status === 'pending' ? 'unknown' : undefined }
}

const ways = {
  async send({ client, network, to, value }, params) {
    const review = await reviewSend(client, { token: network.nativeCurrency, amount: value, to })
    return send(client, { review, ...params })
  },
  async swap({ client, network, value }, params) {
    const quote = await quoteSwap(client, {
      from: network.nativeCurrency,
      to: brass,
      amount: value,
    })
    return swap(client, { quote, ...params })
  },
  pay: checkout,
  'a batch': ({ client, to, value }, params) =>
    sendCalls(client, { calls: [{ to, value }], ...params }),
  sendTransaction: ({ client, to, value }, params) =>
    client.sendTransaction({ to, value, ...params }),
  writeContract: ({ client, value }, params) =>
    client.writeContract({
      address: wrapped,
      abi: parseAbi(['function deposit() payable']),
      functionName: 'deposit',
      value,
      ...params,
    }),
}

const onEvm = (options?) => async () => {
  const visitor = await evmVisitor(evm, options)
  const value = parseEther('0.1')
  // Fees are far below one payment.
  const spent = async () => parseEther('10') - (await visitor.balanceOf(visitor.address))
  return { ...visitor, value, moved: spent }
}
const elsewhere = (create, value) => async () => {
  const visitor = await create()
  return { ...visitor, value, moved: visitor.received }
}
const onSolana = elsewhere(() => solanaVisitor(solana), 10n ** 8n)
const onBitcoin = elsewhere(() => bitcoinVisitor(bitcoin), 50_000n)
const withGateway = { gatewayUrl: gateway.url, projectId: 'app' }

/** `finds`: whether a transaction can be found on chain when the wallet's answer never arrives. */
const rows = [
  ['EVM', 'send', onEvm(), 'finds'],
  ['EVM', 'swap', onEvm(withGateway), 'finds'],
  ['EVM', 'pay', onEvm(), 'finds'],
  ['EVM', 'a batch', onEvm({ batches: true })],
  ['EVM, call by call', 'a batch', onEvm(), 'finds'],
  ['EVM', 'sendTransaction', onEvm(), 'finds'],
  ['EVM', 'writeContract', onEvm(), 'finds'],
  ['Solana', 'send', onSolana, 'finds'],
  ['Solana', 'pay', onSolana, 'finds'],
  ['Solana', 'sendTransaction', onSolana, 'finds'],
  ['Bitcoin', 'send', onBitcoin],
  ['Bitcoin', 'sendTransaction', onBitcoin],
].map(([chain, way, visit, finds]) => ({ chain, way, visit, finds }))

async function scene({ way, visit, finds }) {
  const visitor = await visit()
  const { wallet, value } = visitor
  const self = {
    ...visitor,
    way,
    finds,
    tab: await visitor.openTab(),
    spend: (params = {}) => ways[way]({ ...visitor, client: self.tab.client }, params),
    requests: () => walletRequests(self.tab.client).get().list,
    tracked: () => transactions(self.tab.client).get().list,
    expectMoved: (times) =>
      until(async () => expect((await visitor.moved()) / value).toBe(BigInt(times))),
    /** Leaves the wallet showing its prompt. Gives what the attempt comes to. */
    async prompt(params) {
      const before = wallet.prompts.length
      wallet.answerNext('hold')
      const attempt = self.spend(params).catch((error) => error)
      await until(() => expect(wallet.prompts).toHaveLength(before + 1))
      if (finds) await until(() => expect(self.requests()[0].bookmark).toBeDefined())
      return { attempt }
    },
    /** The wallet is not asked, and the error names the earlier request. Gives its id. */
    async expectStopped(params?) {
      const before = wallet.prompts.length
      const error = await failureOf(self.spend(params))
      expect([error.code, mayHaveSent(error)]).toEqual(['MAY_REPEAT', false])
      expect(error.cause.earlier).toMatchObject([{ amount: { value: `${value}` } }])
      expect(wallet.prompts).toHaveLength(before)
      return error.cause.earlier[0].id
    },
    /** The app knows the hash that is on chain, and that it is confirmed. */
    expectLearned: () =>
      until(() => {
        const confirmed = self.tracked().filter(({ status }) => status === 'confirmed')
        expect(confirmed.map(({ hash, replacedBy }) => replacedBy ?? hash)).toEqual(
          visitor.hashes(),
        )
        expect(self.requests()[0]).toMatchObject({ outcome: 'confirmed', hashes: visitor.hashes() })
        expect(visitor.hashes()).toHaveLength(1)
      }),
    async reload() {
      self.tab.close()
      self.tab = await visitor.openTab()
    },
    /** Leaves it sent and not in a block. */
    async sendSlowly() {
      visitor.slowDown()
      self.spend().catch(() => {})
      await until(() => expect(self.requests()[0]?.status).toBe('sent'))
    },
  }
  return self
}

const mishaps = {
  async refusal(it) {
    it.wallet.answerNext('reject')
    const error = await failureOf(it.spend())
    expect([error.code, mayHaveSent(error)]).toEqual(['USER_REJECTED', false])
    await it.spend({ despite: [] })
    await it.expectLearned()
  },
  async 'cancel, then a late approval'(it) {
    const waiting = new AbortController()
    const { attempt } = await it.prompt({ signal: waiting.signal })
    waiting.abort()
    expect(mayHaveSent(await attempt)).toBe(true)
    await it.expectStopped()
    it.wallet.release()
    await it.expectLearned()
    const earlier = await it.expectStopped()
    await it.expectMoved(1)
    await it.spend({ despite: [earlier] })
    return 2
  },
  async 'a lost answer'(it) {
    const { attempt } = await it.prompt()
    it.line.losesAnswer = true
    it.wallet.release()
    expect(mayHaveSent(await attempt)).toBe(true)
    if (it.finds) await it.expectLearned()
    // With no modal to ask in, a new review or quote is stopped only when it says what it warned of.
    await it.expectStopped(['send', 'swap'].includes(it.way) ? { despite: [] } : {})
  },
  async 'a reload while the wallet asks'(it) {
    await it.prompt()
    await it.reload()
    await it.expectStopped()
    it.wallet.release()
    if (it.finds) await it.expectLearned()
    await it.expectStopped()
  },
  async 'a second tab'(it) {
    await it.prompt()
    it.tab = await it.openTab()
    await it.expectStopped()
    it.wallet.release()
    await it.expectLearned()
  },
  async 'a slow block, and a reload'(it) {
    await it.sendSlowly()
    await it.reload()
    // As a review does. A program that was given the hash may mean to send the same again.
    await it.expectStopped({ despite: [] })
    await it.mine()
    await it.expectLearned()
  },
  async replacement(it) {
    await it.sendSlowly()
    if (!it.requests()[0].batchId)
      await until(() => expect(it.tracked()[0].checkpoint.nonce).toBeDefined())
    await it.speedUp()
    await it.mine()
    await it.expectLearned()
  },
}

describe.each(Object.keys(mishaps))('%s', (mishap) => {
  // Only EVM wallets replace a transaction by themselves.
  const own = rows.filter(({ chain }) => mishap !== 'replacement' || chain.startsWith('EVM'))
  async function run(row) {
    const it = await scene(row)
    await it.expectMoved((await mishaps[mishap](it)) ?? 1)
    it.tab.close()
  }
  const isBitcoin = ({ chain }) => chain === 'Bitcoin'
  test.concurrent.each(own.filter((row) => !isBitcoin(row)))('$way on $chain', run)
  // They share the one window, and the choice of when to mine.
  test.each(own.filter(isBitcoin))('$way on $chain', run)
})
