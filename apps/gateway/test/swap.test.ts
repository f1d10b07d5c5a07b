import { contextOf } from '@latchkey/core/internal'
import { onramp } from '@latchkey/core/onramp'
import {
  swapBuildRoute,
  swapQuotesRoute,
  swapTokenRoute,
  swapTokensRoute,
} from '@latchkey/core/schemas'
import { mayHaveSent } from '@latchkey/core/send'
import { getSwapReserve, prepareSwap, quoteSwap, swap } from '@latchkey/core/swap'
import { startAnvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deployToken } from '@latchkey/devnet/tokens'
import { deployUniswap } from '@latchkey/devnet/uniswap'
import {
  createPublicClient,
  decodeFunctionData,
  erc20Abi,
  getAddress,
  http,
  parseEther,
  toHex,
  zeroAddress,
} from 'viem'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connect } from '../../../packages/adapter-ethers/test/ledger/client.ts'
import { deployments } from '../src/swap/deployments.ts'
import { mockService, owned, start } from './harness.ts'

const chain = await owned(startAnvil())
const node = createPublicClient({ transport: http(chain.url) })
const user = evmAccount(0).address
const dollar = await deployToken(chain, {
  name: 'Dollar',
  symbol: 'USD',
  decimals: 6,
  quirky: true,
})
const brass = await deployToken(chain, { name: 'Brass', symbol: 'BRASS' })
const lonely = await deployToken(chain, { name: 'Lonely', symbol: 'LONE' })
const uniswap = await deployUniswap(chain)
const { wrapped, router } = uniswap.contracts
await uniswap.addPool([wrapped, parseEther('1000')], [dollar.address, 2_000_000_000_000n], 3000)
await uniswap.addPool([wrapped, parseEther('1')], [dollar.address, 2_000_000_000n], 500)
await uniswap.addPool([wrapped, parseEther('1000')], [brass.address, parseEther('100000')], 3000)
await dollar.mint(user, 10_000_000_000n)
const gateway = await start({
  chains: [{ ...chain.network, tokens: [dollar, brass], swap: { uniswap: uniswap.contracts } }],
})

const id = (token?: { address: string }) => `eip155:31337:${token?.address ?? 'native'}`
const trade = (from, to, amount: bigint) => ({
  userAddress: user,
  from: id(from),
  to: id(to),
  amount: `${amount}`,
})
const quotes = async (asked, at = gateway) => (await at.read(swapQuotesRoute, '', asked)).quotes
const build = (body, at = gateway) => at.call(swapBuildRoute.path, {}, body)
const approvals = async (asked) =>
  (await gateway.call('/v1/convert/build-approve', asked)).body.calls
const send = ({ to, data, value }) =>
  chain.rpc('eth_sendTransactionSync', [
    { from: user, to, data, value: toHex(BigInt(value)), gas: '0x100000' },
  ])
const held = ({ address }) =>
  node.readContract({ address, abi: erc20Abi, functionName: 'balanceOf', args: [user] })

describe('Uniswap', () => {
  test('lists the native token, the operator’s and the wrapped one', async () => {
    const { tokens } = await gateway.read(swapTokensRoute, '', { chainId: 'eip155:31337' })
    expect(tokens.map(({ symbol }) => symbol)).toEqual(['ETH', 'USD', 'BRASS', 'WETH'])
  })

  test('describes any token by its address, and marks one that poses as another', async () => {
    const forged = await deployToken(chain, { name: 'Wrapped\u202e Ether', symbol: 'weth' })
    const find = async (token) =>
      (await gateway.read(swapTokenRoute, '', { token: id(token) })).token
    expect(await find(lonely)).toEqual({
      address: getAddress(lonely.address),
      name: 'Lonely',
      symbol: 'LONE',
      decimals: 18,
      verified: false,
      lookalike: false,
    })
    expect(await find(forged)).toMatchObject({
      name: 'Wrapped Ether',
      verified: false,
      lookalike: true,
    })
    for (const token of [dollar, { address: wrapped }])
      expect(await find(token)).toMatchObject({ verified: true, lookalike: false })
    for (const address of [user, router, 'native'])
      await expect(find({ address })).rejects.toThrow('404')
  })

  test('takes the cheap shallow tier for a small amount, and the deep one for a large', async () => {
    const [small] = await quotes(trade(undefined, dollar, parseEther('0.001')))
    const [large] = await quotes(trade(undefined, dollar, parseEther('10')))
    expect(small.fee).toBe(`${parseEther('0.0000005')}`)
    expect(large.fee).toBe(`${parseEther('0.03')}`)
    // Constant product: 9.97 into a reserve of 1000.
    expect(large.priceImpact).toBeCloseTo(9.97 / 1009.97, 5)
    expect(large.spender).toBeNull()
  })

  test('approves the exact amount, by way of zero where the token insists, and delivers the quote over two hops', async () => {
    const [first] = await approvals(trade(dollar, brass, 1n))
    await send(first)
    const asked = trade(dollar, brass, 500_000_000n)
    const calls = await approvals(asked)
    expect(calls.map(({ data }) => decodeFunctionData({ abi: erc20Abi, data }).args)).toEqual([
      [router, 0n],
      [router, 500_000_000n],
    ])
    expect((await build(asked)).body.error.code).toBe('SWAP_WOULD_FAIL')
    for (const call of calls) await send(call)
    expect(await approvals(asked)).toEqual([])
    const built = swapBuildRoute.response.parse((await build(asked)).body)
    expect(BigInt(built.minimumAmount)).toBe((BigInt(built.toAmount) * 99n) / 100n)
    await send(built.tx)
    expect(await held(brass)).toBe(BigInt(built.toAmount))
    const { body } = await gateway.call('/v1/convert/allowance', {
      tokenAddress: id(dollar),
      userAddress: user,
    })
    expect(body).toEqual({ allowance: '0' })
  })

  test('an ordinary token needs no reset', async () => {
    await send((await approvals(trade(brass, dollar, 1n)))[0])
    expect(await approvals(trade(brass, dollar, 2n))).toHaveLength(1)
  })

  test('wraps and unwraps one to one', async () => {
    const token = { address: wrapped }
    await send((await build(trade(undefined, token, 5n))).body.tx)
    await send((await build(trade(token, undefined, 2n))).body.tx)
    expect(await held(token)).toBe(3n)
  })

  test('once the pool has moved, the minimum stops both a new build and an old one', async () => {
    const asked = trade(undefined, brass, parseEther('1'))
    const { tx, minimumAmount } = (await build(asked)).body
    await uniswap.sell([wrapped, parseEther('50')], brass.address, 3000)
    expect((await build({ ...asked, minimumAmount })).body.error.code).toBe('PRICE_MOVED')
    expect(await send(tx)).toMatchObject({ status: '0x0' })
  })

  test('has no route without a pool, or for more than the pools hold', async () => {
    expect(await quotes(trade(undefined, lonely, 10n ** 18n))).toEqual([])
    expect(await quotes(trade(undefined, dollar, 2n ** 200n))).toEqual([])
    expect((await build(trade(undefined, lonely, 1n))).body.error.code).toBe('NO_ROUTE')
  })

  test.each([
    [{ amount: '0' }, /^amount/],
    [{ amount: '1.5' }, /^amount/],
    [{ to: id() }, /^to: must differ/],
    [{ to: `eip155:1:${dollar.address}` }, /^to: must be on/],
    [{ userAddress: zeroAddress }, /^userAddress/],
    [
      { from: 'eip155:5:native', to: `eip155:5:${dollar.address}` },
      /^Network not supported for Swaps/,
    ],
  ])('refuses %j', async (change, message) => {
    const { status, body } = await gateway.call(swapQuotesRoute.path, {
      ...trade(undefined, dollar, 1n),
      ...change,
    })
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)])
  })

  test('twelve networks are built in, and each address has its checksum', () => {
    expect(Object.keys(deployments)).toHaveLength(12)
    for (const address of Object.values(deployments).flat())
      expect(getAddress(address)).toBe(address)
  })
})

describe('LI.FI', async () => {
  const diamond = evmAccount(5).address
  const seen = []
  let tamper = (answer) => answer
  const url = await mockService(({ pathname, searchParams }, _body, headers) => {
    if (pathname === '/tokens')
      return { tokens: { 31337: [{ ...lonely, chainId: 31337 }, { address: 'broken' }] } }
    const query = Object.fromEntries(searchParams)
    seen.push({ ...query, key: headers['x-lifi-api-key'] })
    const token = { address: query.fromToken }
    return tamper({
      action: {
        fromToken: token,
        toToken: { address: query.toToken },
        fromAmount: query.fromAmount,
      },
      estimate: {
        toAmount: '3000000000',
        toAmountMin: `${Math.round(3e9 * (1 - Number(query.slippage)))}`,
        approvalAddress: diamond,
        fromAmountUSD: '3030',
        toAmountUSD: '3000',
        feeCosts: [{ amount: '2500000000000000', token }],
        gasCosts: [{ limit: '200000' }],
      },
      transactionRequest: {
        to: diamond,
        data: '0x1234',
        value: toHex(BigInt(query.fromAmount)),
        chainId: 31337,
      },
    })
  })
  const both = await start({
    env: { LIFI_URL: url, LIFI_API_KEY: 'secret' },
    chains: [{ ...chain.network, swap: { uniswap: uniswap.contracts } }],
  })
  const asked = trade(undefined, dollar, parseEther('1'))

  test('is asked in its documented shape, wins when it gives more, and keeps to the minimum', async () => {
    expect((await quotes(asked, both)).map(({ source }) => source)).toEqual(['lifi', 'uniswap'])
    expect(seen[0]).toEqual({
      fromChain: '31337',
      toChain: '31337',
      fromToken: zeroAddress,
      toToken: dollar.address.toLowerCase(),
      fromAmount: asked.amount,
      fromAddress: user.toLowerCase(),
      slippage: '0.010000',
      key: 'secret',
    })
    const { body } = await build(
      { ...asked, source: 'lifi', minimumAmount: '2994000000', disableEstimate: true },
      both,
    )
    expect(body.tx).toEqual({ to: diamond.toLowerCase(), data: '0x1234', value: asked.amount })
    expect(Number(seen.at(-1).slippage)).toBeLessThanOrEqual(0.002)
    const { tokens } = await both.read(swapTokensRoute, '', { chainId: 'eip155:31337' })
    expect(tokens.at(-1)).toMatchObject({ symbol: 'LONE', verified: false })
  })

  test.each([
    [undefined, { approvalAddress: null }],
    [brass, { approvalAddress: null }],
    [brass, { skipApproval: true }],
  ])('a quote that needs no approval has no spender (%#)', async (from, change) => {
    tamper = (answer) => ({
      ...answer,
      estimate: { ...answer.estimate, ...change },
      transactionRequest: { ...answer.transactionRequest, value: from ? '0x0' : '0x5' },
    })
    const sale = { ...trade(from, lonely, 5n), source: 'lifi', disableEstimate: true }
    expect(await quotes(sale, both)).toMatchObject([{ source: 'lifi', spender: null }])
    expect((await build(sale, both)).body).toMatchObject({ spender: null, tx: { data: '0x1234' } })
  })

  test('without a key, an open form reuses its quote, and the last of 75 are kept for swaps', async () => {
    let [time, left] = [Date.now(), 75]
    tamper = (answer) => {
      const headers = { 'ratelimit-remaining': `${Math.max(0, --left)}`, 'ratelimit-reset': '7200' }
      return Response.json(left < 0 ? { code: 1005 } : answer, {
        status: left < 0 ? 429 : 200,
        headers,
      })
    }
    const keyless = await start({
      env: { LIFI_URL: url },
      chains: [chain.network],
      now: () => time,
    })
    const ask = async (amount: bigint) =>
      (await keyless.call(swapQuotesRoute.path, trade(undefined, dollar, amount))).status
    const swapNow = async () =>
      (await build({ ...trade(undefined, dollar, 1n), disableEstimate: true }, keyless)).status
    for (let refresh = 0; refresh < 8; refresh++) expect(await ask(1n)).toBe(200)
    expect(left).toBe(74)
    expect([await swapNow(), left]).toEqual([200, 72])

    left = 7
    expect([await ask(2n), await ask(3n), left]).toEqual([200, 503, 6])
    for (const status of [200, 200, 200, 503]) expect(await swapNow()).toBe(status)
    expect(left).toBe(0)
    time += 7_200_000
    left = 75
    expect(await ask(3n)).toBe(200)
  })

  test('an answer for another trade is dropped, and an outage is not "no route"', async () => {
    tamper = (answer) => ({
      ...answer,
      transactionRequest: { ...answer.transactionRequest, value: toHex(10n ** 19n) },
    })
    expect((await quotes(asked, both)).map(({ source }) => source)).toEqual(['uniswap'])
    tamper = () => 404
    expect(await quotes(trade(undefined, lonely, 1n), both)).toEqual([])
    tamper = () => 429
    expect((await both.call(swapQuotesRoute.path, trade(undefined, lonely, 1n))).status).toBe(503)
  })
})

describe('the client', () => {
  const ether = chain.network.nativeCurrency
  const visit = (gatewayUrl = gateway.url) => connect(chain, { gatewayUrl, projectId: 'app' })

  test('Max keeps back enough for the swap, and more when the chain reprices new state', async () => {
    const { client, address } = await visit()
    const today = await getSwapReserve(client)
    const real = fetch
    const repriced = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
      const response = await real(url, init)
      if (!`${url}`.startsWith(gateway.url) || !`${init?.body}`.includes('eth_estimateGas'))
        return response
      const answer = await response.json()
      return Response.json({ ...answer, result: toHex(BigInt(answer.result) * 8n) })
    })
    const later = await getSwapReserve(client).finally(() => repriced.mockRestore())
    expect(later).toBeGreaterThan(today * 2n)

    const amount = parseEther('0.01')
    await chain.rpc('anvil_setBalance', [address, toHex(amount + today)])
    const quote = await quoteSwap(client, { from: ether, to: brass, amount })
    expect((await swap(client, { quote })).hashes).toHaveLength(1)
  })

  test('a swap that has gone out is not sent again after an abort', async () => {
    const { client, address } = await visit()
    const quote = await quoteSwap(client, { from: ether, to: brass, amount: '0.01' })
    const waiting = new AbortController()
    const onProgress = ({ step }) => step === 'pending' && waiting.abort()
    const error = await swap(client, { quote, signal: waiting.signal, onProgress }).catch(
      (one) => one,
    )
    expect([error.code, mayHaveSent(error)]).toEqual(['ABORTED', true])
    expect((await swap(client, { quote })).hashes).toHaveLength(1)
    expect(await node.getTransactionCount({ address })).toBe(1)
  })

  test('a lost answer may have swapped, though the price has moved, and a revert has not', async () => {
    const { client, wallet, address } = await visit()
    const ask = () => quoteSwap(client, { from: ether, to: brass, amount: '4', slippage: 0.1 })
    const outcome = async (quote) => {
      const error = await swap(client, { quote }).catch((one) => one)
      return [error.code, mayHaveSent(error)]
    }
    await chain.rpc('anvil_impersonateAccount', [address])
    wallet.override('eth_sendTransaction', async ([transaction]) => {
      await chain.rpc('eth_sendTransactionSync', [transaction])
      throw new Error('The connection was lost')
    })
    expect(await outcome(await ask())).toEqual(['WALLET_ERROR', true])

    wallet.override('eth_sendTransaction', async () => {
      await uniswap.sell([wrapped, parseEther('4')], brass.address, 3000)
      const data = { code: 3, message: 'execution reverted: Too little received' }
      throw Object.assign(new Error('Internal JSON-RPC error.'), { code: -32603, data })
    })
    expect(await outcome(await ask())).toEqual(['SWAP_PRICE_MOVED', false])
  })

  test('a lost answer to an approval has not swapped', async () => {
    const { client, wallet, address } = await visit()
    await dollar.mint(address, 1_000_000n)
    wallet.override('eth_sendTransaction', () => Promise.reject(new Error('Lost')))
    const quote = await quoteSwap(client, { from: dollar, to: ether, amount: '1' })
    const error = await swap(client, { quote }).catch((one) => one)
    expect([error.code, mayHaveSent(error)]).toEqual(['WALLET_ERROR', false])
  })

  test('a contract wallet needs no ETH for the fee, and a plain account does', async () => {
    const { client, address } = await visit()
    await dollar.mint(address, 1_000_000n)
    await chain.rpc('anvil_setBalance', [address, '0x0'])
    const quote = await quoteSwap(client, { from: dollar, to: ether, amount: '1' })
    await expect(prepareSwap(client, { quote })).rejects.toThrow('network fee included')
    await chain.rpc('anvil_setCode', [address, '0x00'])
    expect(await prepareSwap(client, { quote })).toHaveLength(2)
  })

  test('an outage is reported, and a refusal or an abort is not', async () => {
    const { client } = await visit()
    const reported = []
    contextOf(client).events.on('error', ({ error }) => reported.push(error.code))
    const quote = (more) =>
      quoteSwap(client, { from: ether, to: brass, amount: '1', ...more }).catch(({ code }) => code)
    expect(await quote({ to: lonely })).toBe('SWAP_NO_ROUTE')
    expect(await quote({ signal: AbortSignal.abort() })).toBe('ABORTED')
    await onramp(client).load()
    expect(reported).toEqual([])

    const offline = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Offline'))
    onTestFinished(() => offline.mockRestore())
    await quote({})
    await onramp(client).load()
    expect(reported).toEqual(['GATEWAY_UNAVAILABLE', 'GATEWAY_UNAVAILABLE'])
  })
})
