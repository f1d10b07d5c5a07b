import { startPublicNode } from '@latchkey/devnet/evm'
import { deployToken } from '@latchkey/devnet/tokens'
import { deployUniswap } from '@latchkey/devnet/uniswap'
import { createPublicClient, erc20Abi, http, parseEther } from 'viem'
import { expect, onTestFinished, test, vi } from 'vitest'
import { owned, start } from '../../../../../apps/gateway/test/harness.ts'
import { connect, startChain } from '../../../../adapter-ethers/test/ledger/client.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { swapDraft } from './draft.ts'
import { findSwapToken } from './find-token.ts'
import { quoteSwap } from './quote.ts'
import { swap } from './swap.ts'
import { findTopUp } from './top-up.ts'
import { watchQuote } from './watch-quote.ts'

const chain = await startChain()
const node = createPublicClient({ transport: http(chain.url) })
const ether = chain.network.nativeCurrency
const brass = await deployToken(chain, { name: 'Brass', symbol: 'BRASS' })
const fake = await deployToken(chain, { name: 'Brass', symbol: 'BRASS' })
const uniswap = await deployUniswap(chain)
const { wrapped } = uniswap.contracts
await uniswap.addPool([wrapped, parseEther('1000')], [brass.address, parseEther('100000')], 3000)
const gateway = await start({
  chains: [{ ...chain.network, tokens: [brass], swap: { uniswap: uniswap.contracts } }],
})
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })
const plain = ({ address, name, symbol, decimals }) => ({ address, name, symbol, decimals })
const { signal } = new AbortController()

async function visit(options = {}) {
  const visitor = await connect(chain, { gatewayUrl: gateway.url, projectId: 'app', ...options })
  const { client, wallet, address } = visitor
  const { modal, navigation } = contextOf(client)
  const draft = swapDraft(client)
  const asked = () => wallet.prompts.filter(({ method }) => method === 'eth_sendTransaction').length
  return {
    ...visitor,
    modal,
    navigation,
    draft,
    asked,
    reaches: (state) => until(() => expect(draft.get()).toMatchObject(state)),
    held: () =>
      node.readContract({
        ...plain(brass),
        abi: erc20Abi,
        functionName: 'balanceOf',
        args: [address],
      }),
    async review(from, to, amount) {
      modal.open({ route: { view: 'Swap' } })
      await draft.review(await quoteSwap(client, { from: plain(from), to: plain(to), amount }))
      navigation.push({ view: 'SwapReview' })
      return draft.get().review.quote
    },
    async leaveAsking() {
      const before = asked()
      wallet.answerNext('hold')
      draft.confirm([])
      await until(() => expect(asked()).toBe(before + 1))
    },
  }
}

test('approved after Cancel, it is followed to its end and says what it gave', async () => {
  const { wallet, draft, review, leaveAsking, reaches, held, asked, address } = await visit()
  await review(ether, brass, '1')
  await leaveAsking()
  draft.cancel()
  await draft.confirm([])
  expect(asked()).toBe(1)
  wallet.release()
  await reaches({ step: 'done', received: expect.any(BigInt) })
  expect(draft.get().received).toBe(await held())
  await draft.confirm([])
  expect(await node.getTransactionCount({ address })).toBe(1)

  const { toAmount } = await review(brass, ether, await held())
  await draft.confirm([])
  await reaches({ step: 'done', received: toAmount })
})

test('a pool that moves past the slippage fails clearly, before or after the wallet asks', async () => {
  const { wallet, draft, review, leaveAsking, reaches, held, asked } = await visit()
  const move = () => uniswap.sell([wrapped, parseEther('10')], brass.address, 3000)
  const moved = { step: 'idle', error: { code: 'SWAP_PRICE_MOVED' } }
  const { minimum } = await review(ether, brass, '1')
  await move()
  await draft.confirm([])
  await reaches(moved)
  expect(draft.get().review.quote.minimum).toBeLessThan(minimum)
  expect(asked()).toBe(0)

  await leaveAsking()
  await move()
  wallet.release()
  await reaches(moved)
  expect(await held()).toBe(0n)

  await draft.confirm([])
  await reaches({ step: 'done' })
})

test('a wallet that batches is asked once, and the result outlasts the modal', async () => {
  const { wallet, address, draft, modal, navigation, review, reaches, held, asked } = await visit()
  const batches = []
  const receipts = []
  let status = 100
  wallet.override('wallet_getCapabilities', () => ({
    '0x7a69': { atomic: { status: 'supported' } },
  }))
  wallet.override('wallet_getCallsStatus', () => ({ status, receipts }))
  wallet.override('wallet_sendCalls', async ([{ calls }]) => {
    // The first is given up before it reaches the chain.
    if (batches.push(calls.length) === 1) return { id: '0x0' }
    await chain.rpc('anvil_impersonateAccount', [address])
    for (const call of calls)
      receipts.push(await chain.rpc('eth_sendTransactionSync', [{ ...call, from: address }]))
    return { id: '0x1' }
  })
  const sent = { step: 'sending', progress: { step: 'pending' } }
  await brass.mint(address, parseEther('10'))
  const { minimum } = await review(brass, ether, '10')
  draft.confirm([])
  await reaches(sent)
  draft.cancel()
  expect(draft.get().step).toBe('cancelled')
  await draft.confirm([])
  await reaches(sent)
  modal.close()
  status = 400
  await reaches({ step: 'idle', error: { code: 'CALLS_FAILED' } })
  modal.open()
  await until(() => expect(navigation.current().view).toBe('SwapReview'))

  status = 200
  const before = await node.getBalance({ address })
  await draft.confirm([])
  await reaches({ step: 'done' })
  expect([batches, asked(), await held()]).toEqual([[2, 2], 0, 0n])
  expect((await node.getBalance({ address })) - before).toBeGreaterThanOrEqual(minimum - 10n ** 15n)

  // A wallet that gives no id may have sent it.
  await review(ether, brass, '1')
  wallet.override('wallet_sendCalls', () => ({}))
  await draft.confirm([])
  expect(draft.get().step).toBe('cancelled')
})

test('where native transfers log, the ether that it gave is counted once', async () => {
  const forked = await owned(startPublicNode(chain, { transferLogsFrom: 0, stateBlocks: 1 }))
  const { draft, review, reaches, address } = await visit({
    rpcUrls: { 'eip155:31337': [forked.url] },
  })
  await brass.mint(address, parseEther('10'))
  const { toAmount } = await review(brass, ether, '10')
  await draft.confirm([])
  await reaches({ step: 'done', received: toAmount })
})

test('a form left open for two hours asks for 28 quotes, and an old one is never reviewed', async () => {
  const { client, draft } = await visit()
  const quotes = []
  const clock = vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  onTestFinished(() => void vi.useRealTimers())
  let asking = false
  let heard: () => void
  const next = () =>
    new Promise<void>((resolve) => {
      heard = resolve
      for (asking = false; !asking; ) clock.advanceTimersToNextTimer()
    })
  const params = {
    from: ether,
    to: plain(brass),
    // Read as each quote is asked for, which is when the clock has to stand still.
    get amount() {
      asking = true
      return '1'
    },
  }
  onTestFinished(
    watchQuote(client, params, ({ quote }) => {
      quotes.push(quote)
      heard()
    }),
  )
  const end = Date.now() + 2 * 3_600_000
  while (Date.now() < end) await next()
  expect(quotes.filter(({ expiresAt }) => expiresAt < end)).toHaveLength(28)

  await draft.review(quotes[0])
  expect(draft.get().review.quote.expiresAt).toBeGreaterThan(Date.now())
  const refusedAt = Date.now()
  await expect(swap(client, { quote: quotes[0] })).rejects.toMatchObject({
    code: 'SWAP_QUOTE_EXPIRED',
  })
  await next()
  expect(Date.now() - refusedAt).toBeLessThan(1_000)
})

test('a top-up is a swap that just closes the gap, or none', async () => {
  const { client } = await visit()
  const held = [
    { ...ether, value: parseEther('10') },
    { ...plain(brass), value: parseEther('5') },
  ]
  const find = (token, target) => findTopUp(client, { token: plain(token), target, held, signal })
  const { from, minimum } = await find(brass, parseEther('25'))
  expect(from.symbol).toBe('ETH')
  expect(minimum).toBeGreaterThanOrEqual(parseEther('20'))
  expect(minimum).toBeLessThan(parseEther('20.5'))
  expect(await find(brass, parseEther('5000'))).toBeUndefined()
  expect(await find(fake, 1n)).toBeUndefined()
  expect(await find(ether, parseEther('11'))).toBeUndefined()
})

test('a token is found by its address, with its balance, and a borrowed symbol is flagged', async () => {
  const { client, address } = await visit()
  await fake.mint(address, 7n)
  expect(await findSwapToken(client, { address: ` ${fake.address} `, signal })).toMatchObject({
    symbol: 'BRASS',
    value: 7n,
    verified: false,
    lookalike: true,
  })
  expect(await findSwapToken(client, { address, signal })).toBeUndefined()
})
