import { startOnramp } from '@latchkey/devnet/onramp'
import { deployToken } from '@latchkey/devnet/tokens'
import { parseEther, toHex } from 'viem'
import { expect, onTestFinished, test, vi } from 'vitest'
import { owned, start } from '../../../../../apps/gateway/test/harness.ts'
import { connect, startChain } from '../../../../adapter-ethers/test/ledger/client.ts'
import { nativeBalances } from '../../data/account/native-balance.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { onramp } from './onramp.ts'
import { findPurchases } from './top-up.ts'

const chain = await startChain()
const ether = chain.network.nativeCurrency
const dollar = await deployToken(chain, { name: 'Dollar', symbol: 'DUSD', decimals: 6 })
const credit = dollar.mint
const standIn = await owned(
  startOnramp([
    { ...dollar, network: 'local', price: 100, credit },
    { ...ether, network: 'local', price: 250_000, credit },
  ]),
)
const gateway = await start({
  env: standIn.env,
  chains: [{ ...chain.network, onramp: standIn.entryFor('local') }],
})
const visit = () => connect(chain, { gatewayUrl: gateway.url, projectId: 'app' })
const { signal } = new AbortController()

test('a top-up is a purchase that closes the gap, of that very token, or none', async () => {
  const { client } = await visit()
  const find = (token, missing) => findPurchases(client, { token, missing, signal })
  // Meld gives no quotes, and this gateway knows no prices.
  expect(await find(dollar, 25_000_000n)).toMatchObject({
    coinbase: { purchaseCurrency: 'DUSD', amount: '26' },
    meld: { purchaseCurrency: 'DUSD', amount: '' },
  })
  expect((await find(ether, parseEther('0.1'))).coinbase.amount).toBe('257')
  expect((await find(dollar, 1n)).coinbase.amount).toBe('5')
  expect((await find(dollar, 3_000_000_000n)).coinbase).toBeUndefined()
  const address = `0x${'12'.repeat(20)}`
  expect((await find({ ...dollar, address }, 1n)).coinbase).toBeUndefined()
  expect(await find({ ...dollar, address, symbol: 'COPPER' }, 1n)).toEqual({})
})

test('a provider that does not sell what was asked for sells nothing else in its place', async () => {
  const flow = onramp((await visit()).client)
  await flow.load()
  const choice = { paymentCurrency: 'USD', paymentMethod: 'card', amount: '20' }
  await flow.select('meld', { ...choice, purchaseCurrency: 'COPPER' })
  expect(flow.get()).toMatchObject({ amount: '', error: { code: 'UNSUPPORTED' } })
})

test('once the provider’s page is open, a balance is read again on return and soon after', async () => {
  const { client, address, key } = await visit()
  const [flow, balances] = [onramp(client), nativeBalances(client)]
  async function readAfter(value: bigint, move: () => unknown) {
    await chain.rpc('anvil_setBalance', [address, toHex(value)])
    move()
    await balances.fetch(key)
    return balances.get()[key].value
  }
  const focus = () => contextOf(client).events.emit('focus', undefined)
  const later = (ms) => () => vi.setSystemTime(Date.now() + ms)
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals())
  await balances.fetch(key)
  expect(await readAfter(1n, focus)).toBe(parseEther('10'))

  await flow.load()
  await flow.select('meld')
  flow.set({ amount: '20' })
  vi.stubGlobal('window', { open: () => null })
  await flow.open()
  expect(await readAfter(2n, focus)).toBe(2n)
  expect(await readAfter(3n, later(60_000))).toBe(3n)
  expect(await readAfter(4n, later(8_000))).toBe(4n)
  expect(await readAfter(5n, later(15 * 60_000))).toBe(5n)
  expect(await readAfter(6n, later(8_000))).toBe(5n)
})
