// Each way to spend, on each chain and with each wallet where it exists, against each mishap.
import { sendCalls } from '@latchkey/core/calls'
import { payments } from '@latchkey/core/pay'
import { mayHaveSent, reviewSend, send } from '@latchkey/core/send'
import { quoteSwap, swap } from '@latchkey/core/swap'
import { transactions, walletRequests } from '@latchkey/core/transactions'
import { startBitcoin } from '@latchkey/devnet/bitcoin'
import { startSolana } from '@latchkey/devnet/solana'
import { deployToken } from '@latchkey/devnet/tokens'
import { deployUniswap } from '@latchkey/devnet/uniswap'
import { parseAbi, parseEther, toHex } from 'viem'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { owned, start } from '../../../gateway/test/harness.ts'
import { chain as evm } from '../../../secure-site/test/smart-world.ts'
import { startEmbedded } from './embedded.ts'
import { lateNode } from './late-node.ts'
import { bitcoinVisitor, evmVisitor, newWindow, solanaVisitor } from './visitors.ts'

const [solana, bitcoin] = await Promise.all([
  owned(startSolana()),
  owned(startBitcoin({ autoMine: false })),
])
const embedded = await startEmbedded(solana)
const brass = await deployToken(evm, { name: 'Brass', symbol: 'BRASS' })
const uniswap = await deployUniswap(evm)
const { wrapped } = uniswap.contracts
await uniswap.addPool([wrapped, parseEther('1000')], [brass.address, parseEther('100000')], 3000)
const gateway = await start({
  chains: [{ ...evm.network, tokens: [brass], swap: { uniswap: uniswap.contracts } }],
})

newWindow()
// Most of each case is spent waiting for the next poll.
vi.setConfig({ maxConcurrency: 13 })

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 50 })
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

const onEvm =
  (options?, create = (given) => evmVisitor(evm, given)) =>
  async () => {
    const visitor = await create(options)
    const value = parseEther('0.1')
    // Fees are far below one payment.
    const spent = async () =>
      parseEther('10') - BigInt(await evm.rpc('eth_getBalance', [visitor.address, 'latest']))
    return { ...visitor, value, moved: spent }
  }
const elsewhere = (create, value) => async () => {
  const visitor = await create()
  return { ...visitor, value, moved: visitor.received }
}
const onSolana = elsewhere(() => solanaVisitor(solana), 10n ** 8n)
const onBitcoin = elsewhere(() => bitcoinVisitor(bitcoin), 50_000n)
const withGateway = { gatewayUrl: gateway.url, projectId: 'app' }

const byEmail = (options?) => onEvm(options, embedded.onEvm)
const smart = (options?) => onEvm(options, embedded.smart)
const byEmailOnSolana = elsewhere(embedded.onSolana, 10n ** 8n)

const rows = [
  ['EVM', 'send', onEvm()],
  ['EVM', 'swap', onEvm(withGateway)],
  ['EVM', 'pay', onEvm()],
  ['EVM, in one', 'a batch', onEvm({ batches: true })],
  ['EVM, call by call', 'a batch', onEvm()],
  ['EVM', 'sendTransaction', onEvm()],
  ['EVM', 'writeContract', onEvm()],
  ['Solana', 'send', onSolana],
  ['Solana', 'pay', onSolana],
  ['Solana', 'sendTransaction', onSolana],
  ['Bitcoin', 'send', onBitcoin],
  ['Bitcoin', 'sendTransaction', onBitcoin],
  ['EVM, embedded', 'send', byEmail()],
  ['EVM, embedded', 'swap', byEmail(withGateway)],
  ['EVM, embedded', 'pay', byEmail()],
  ['EVM, embedded', 'a batch', byEmail()],
  ['EVM, embedded', 'sendTransaction', byEmail()],
  ['EVM, embedded', 'writeContract', byEmail()],
  ['Solana, embedded', 'send', byEmailOnSolana],
  ['Solana, embedded', 'pay', byEmailOnSolana],
  ['Solana, embedded', 'sendTransaction', byEmailOnSolana],
  ['a smart account', 'send', smart()],
  ['a smart account', 'swap', smart(withGateway)],
  ['a smart account', 'pay', smart()],
  ['a smart account', 'a batch', smart()],
  ['a smart account', 'sendTransaction', smart()],
  ['a smart account', 'writeContract', smart()],
].map(([chain, way, visit]) => ({
  chain,
  way,
  visit,
  // Whether it can be found on chain when the wallet's answer never arrives.
  finds: chain !== 'Bitcoin',
}))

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
      until(async () => {
        const hashes = await visitor.hashes()
        const confirmed = self.tracked().filter(({ status }) => status === 'confirmed')
        expect(confirmed.map(({ hash, replacedBy }) => replacedBy ?? hash)).toEqual(hashes)
        expect(self.requests()[0]).toMatchObject({ outcome: 'confirmed', hashes })
        expect(hashes).toHaveLength(1)
      }),
    async reload() {
      self.tab.close()
      self.tab = await visitor.openTab()
    },
    /** Leaves it sent and not in a block. */
    async sendSlowly() {
      await visitor.slowDown()
      self.spend().catch(() => {})
      // A smart account gives a transaction's hash only once it is in a block.
      await (visitor.pooled?.() ?? until(() => expect(self.requests()[0]?.status).toBe('sent')))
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
  // Only a plain EVM account's transaction can be replaced from its wallet.
  const own = rows.filter(({ chain }) => mishap !== 'replacement' || chain.startsWith('EVM'))
  async function run(row) {
    const it = await scene(row)
    await it.expectMoved((await mishaps[mishap](it)) ?? 1)
    it.tab.close()
  }
  const isSlow = mishap.includes('slow block')
  const isSmart = ({ chain }) => chain === 'a smart account'
  const isBitcoin = ({ chain }) => chain === 'Bitcoin'
  test.concurrent.each(own.filter((row) => !isBitcoin(row) && !(isSlow && isSmart(row))))(
    '$way on $chain',
    run,
  )
  // These stop their whole chain.
  test.each(own.filter((row) => isBitcoin(row) || (isSlow && isSmart(row))))('$way on $chain', run)
})

describe('a node that runs behind', () => {
  const sendOn = (name) => scene(rows.find(({ chain, way }) => chain === name && way === 'send'))
  /** The test's own clock goes on, so that polling does. */
  function skip(ms) {
    const now = Date.now
    const spy = vi.spyOn(Date, 'now').mockImplementation(() => now() + ms)
    onTestFinished(() => spy.mockRestore())
  }

  test.each(['EVM', 'a smart account'])('does not hide a lost answer on %s', async (chain) => {
    const it = await sendOn(chain)
    await it.prompt()
    await it.reload()
    await it.expectStopped()
    const node = lateNode()
    it.wallet.release()
    await until(() => expect(node.misses).toBeGreaterThan(0))
    node.catchUp()
    await it.expectLearned()
    it.tab.close()
  })

  test('is not waited for without end, since a nonce can be used with no transaction', async () => {
    const it = await sendOn('EVM')
    await it.prompt()
    await it.reload()
    await evm.rpc('anvil_setNonce', [it.address, '0x1'])
    await evm.rpc('anvil_mine', ['0x1'])
    await until(() => expect(it.requests()[0].bookmark.missingSince).toBeDefined())
    skip(61_000)
    await until(() => expect(it.requests()[0].bookmark.nonce).toBe('1'))
    it.wallet.release()
    await it.expectLearned()
    it.tab.close()
  })

  test('does not make a slow speed-up look dropped', async () => {
    const it = await sendOn('EVM')
    await evm.rpc('evm_setAutomine', [false])
    onTestFinished(() => evm.rpc('evm_setAutomine', [true]))
    const hash = await it.spend()
    await until(() => expect(it.tracked()[0].checkpoint.nonce).toBeDefined())
    const fee = toHex(10n ** 11n)
    const fees = { maxFeePerGas: fee, maxPriorityFeePerGas: fee }
    const replacedBy = await it.wallet.provider.request({
      method: 'eth_sendTransaction',
      params: [{ from: it.address, to: it.to, value: toHex(it.value), nonce: '0x0', ...fees }],
    })
    await until(() => expect(it.tracked()[0].checkpoint.missingSince).toBeDefined())
    skip(120_000)
    const node = lateNode()
    await evm.rpc('anvil_mine', ['0x1'])
    await until(() => expect(node.misses).toBeGreaterThan(0))
    node.catchUp()
    const settled = await transactions(it.tab.client).wait({ hash })
    expect(settled).toMatchObject({ status: 'confirmed', replacedBy })
    it.tab.close()
  })
})
