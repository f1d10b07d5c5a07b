import { parseEther } from 'viem'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, startChain } from '../../../../adapter-ethers/test/ledger/client.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { earlierRequests, noteWarned } from '../../outbox/repeat.ts'
import { sendConfirmation } from './confirmation.ts'
import { reviewSend } from './review.ts'
import { describeTransfer } from './send.ts'

const chain = await startChain()
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })
let recipients = 0

async function visit() {
  const { client, wallet, key } = await connect(chain)
  const { navigation, modal } = contextOf(client)
  const to = `0x${`${++recipients}`.padStart(40, '7')}`
  const flow = sendConfirmation(client)
  const asked = () => wallet.prompts.filter(({ method }) => method === 'eth_sendTransaction').length
  return {
    client,
    wallet,
    flow,
    asked,
    back: navigation.back,
    received: async () => BigInt(await chain.rpc('eth_getBalance', [to, 'latest'])),
    earlier: () => earlierRequests(client, { from: key, ...describeTransfer(flow.review()) }),
    followed: () => until(() => expect(navigation.current().view).toBe('Transaction')),
    async review(amount = '1') {
      modal.open({ route: { view: 'Send' } })
      flow.show(await reviewSend(client, { token: chain.network.nativeCurrency, amount, to }))
    },
    async leaveAsking() {
      const before = asked()
      wallet.answerNext('hold')
      flow.confirm([])
      await until(() => expect(asked()).toBe(before + 1))
    },
  }
}

test('a declined send can be tried again, and a yes after Cancel is followed', async () => {
  const { wallet, flow, asked, review, leaveAsking, followed, received } = await visit()
  await review()
  wallet.answerNext('reject')
  await flow.confirm([])
  expect(flow.get()).toMatchObject({ step: 'failed', error: { code: 'USER_REJECTED' } })

  await leaveAsking()
  await flow.confirm([])
  flow.cancel()
  expect(flow.get().step).toBe('cancelled')
  await flow.confirm([])
  wallet.release()
  await followed()
  await until(async () => expect(await received()).toBe(parseEther('1')))
  expect(asked()).toBe(2)
})

test('a request that is unanswered outlasts Back, until the wallet answers', async () => {
  const { wallet, back, review, leaveAsking, earlier, followed, received } = await visit()
  await review()
  await leaveAsking()
  back()
  await review('2')
  expect(earlier()).toMatchObject([{ amount: { value: `${parseEther('1')}`, symbol: 'ETH' } }])
  wallet.release('reject')
  await until(() => expect(earlier()).toEqual([]))

  for (const reviewsAgain of [true, false]) {
    await review()
    await leaveAsking()
    back()
    if (reviewsAgain) await review()
    wallet.release()
    await followed()
    await until(() => expect(earlier()).toEqual([]))
  }
  expect(await received()).toBe(parseEther('2'))
})

test('an unknown outcome is warned of until it is accepted, or for a quarter of an hour', async () => {
  const { client, wallet, flow, review, earlier, followed } = await visit()
  async function loseAnswer() {
    wallet.override('eth_sendTransaction', () => Promise.reject(new Error('Lost')))
    await review()
    await flow.confirm([])
    expect(flow.get().step).toBe('unknown')
    wallet.override('eth_sendTransaction')
    await review('2')
    expect(earlier()).toHaveLength(1)
  }
  await loseAnswer()
  await flow.confirm(earlier().map(({ id }) => id))
  await followed()
  await until(() => expect(earlier()).toEqual([]))

  await loseAnswer()
  noteWarned(client, earlier())
  vi.setSystemTime(Date.now() + 15 * 60_000 + 1_000)
  onTestFinished(() => void vi.useRealTimers())
  expect(earlier()).toEqual([])
})
