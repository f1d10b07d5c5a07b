import {
  balanceRoute,
  historyRoute,
  nftsRoute,
  swapBuildRoute,
  swapQuotesRoute,
} from '@latchkey/core/schemas'
import { installSmartAccounts } from '@latchkey/devnet/bundler'
import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deployCollection, deployToken, installMulticall3 } from '@latchkey/devnet/tokens'
import { deployUniswap } from '@latchkey/devnet/uniswap'
import { encodeFunctionData, getAddress, maxUint256, parseAbi, parseEther, toHex } from 'viem'
import { entryPoint07Address } from 'viem/account-abstraction'
import { describe, expect, test } from 'vitest'
import { origin, owned, start } from './harness.ts'
import { changesOf, readActivity } from './read-activity.ts'
import { delegatedSender, hybridSender, plainSender, safeSender } from './senders.ts'

const abi = parseAbi([
  'function balanceOf(address)',
  'function transfer(address, uint256)',
  'function transferFrom(address, address, uint256)',
  'function approve(address, uint256)',
  'function deposit()',
  'function withdraw(uint256)',
  'function withdrawTo(address, uint256)',
  'function mint(address, uint256, string)',
])
const call = (to, functionName, ...args) => ({
  to,
  data: encodeFunctionData({ abi, functionName, args }),
})

const chain = await owned(startAnvil())
const node = await owned(startPublicNode(chain))
const chainId = 'eip155:31337'
await installMulticall3(chain)
await installSmartAccounts(chain)
const dollar = await deployToken(chain, { name: 'Dollar', symbol: 'DUSD', decimals: 6 })
const unlisted = await deployToken(chain, { name: 'Brass', symbol: 'BRASS' })
const keys = await deployCollection(chain, { name: 'Keys' })
const uniswap = await deployUniswap(chain)
const [wrapped, router] = [uniswap.contracts.wrapped, uniswap.contracts.router].map((at) =>
  getAddress(at),
)
await uniswap.addPool([wrapped, parseEther('1000')], [dollar.address, 2_500_000_000_000n], 3000)
const [shop, piggy] = ['34', '56'].map((byte) => `0x${byte.repeat(20)}`)
const friend = evmAccount(50).address
// The shop keeps the money and passes the call on. The piggy bank pays the friend when it is called.
await chain.rpc('anvil_setCode', [shop, `0x365f5f375f5f365f5f73${keys.address.slice(2)}5af1`])
await chain.rpc('anvil_setCode', [piggy, `0x5f5f5f5f600773${friend.slice(2)}5af1`])
await chain.rpc('anvil_setBalance', [piggy, '0x100'])

let clock = Date.now()
const gateway = await start({
  now: () => clock,
  projects: [{ id: 'app', origins: [origin], ipLimit: 10_000_000 }],
  chains: [{ ...node.network, tokens: [dollar], swap: { uniswap: uniswap.contracts } }],
})
/** The gateway forgets in time what it has learnt of a node. */
function behave(behaviour) {
  clock += 3_600_000
  node.behave(behaviour)
  node.calls.length = 0
}

const head = async () => Number(await chain.rpc('eth_blockNumber'))
const bank = plainSender(chain, 0)
const trade = (userAddress, from, to, amount) => ({
  userAddress,
  from: `${chainId}:${from}`,
  to: `${chainId}:${to}`,
  amount: `${amount}`,
})
async function swapCall(...asked) {
  const built = await gateway.call(
    swapBuildRoute.path,
    {},
    { ...trade(...asked), disableEstimate: true },
  )
  const { to, data, value } = built.body.tx ?? {}
  if (!to) throw new Error(JSON.stringify(built.body))
  return { to, data, value: BigInt(value) }
}

/** Has an account do one of everything, and gives the rows that it should then have, newest first. */
async function live({ address, send }, item: bigint) {
  const rows = []
  const did = async (operation, sending, more = {}) =>
    rows.unshift({ operation, hash: await sending, status: 'confirmed', ...more })
  await did('receive', bank.send({ to: address, value: parseEther('10') }))
  await did('mint', unlisted.mint(address, 9n))
  await did('send', send({ to: friend, value: parseEther('1') }), { counterparty: friend })
  await did('trade', send(await swapCall(address, 'native', dollar.address, parseEther('0.5'))))
  await did('send', send(call(dollar.address, 'transfer', friend, 5n)), { counterparty: friend })
  await did('send', send(call(unlisted.address, 'transfer', friend, 2n)), { counterparty: friend })
  const sale = await swapCall(address, dollar.address, 'native', 250_000_000n)
  await did('trade', send(sale), { status: 'failed' })
  await did('approve', send(call(dollar.address, 'approve', router, 250_000_000n)), {
    counterparty: router,
    approvals: [{ spender: router, amount: 250_000_000n, symbol: 'DUSD', unlimited: false }],
  })
  await did('trade', send(sale))
  await did('wrap', send({ ...call(wrapped, 'deposit'), value: 300n }))
  await did('unwrap', send(call(wrapped, 'withdraw', 100n)))
  await did('buy', send({ ...call(shop, 'mint', address, item, ''), value: 40n }))
  await did('approve', send(call(dollar.address, 'approve', friend, maxUint256)), {
    approvals: [{ unlimited: true }],
  })
  await did('revoke', send(call(dollar.address, 'approve', friend, 0n)))
  return rows
}

/** The chain's own word on what a transaction's block did. A deposit at the EntryPoint is the account's too. */
async function measure(address, hash) {
  const block = Number((await chain.rpc('eth_getTransactionReceipt', [hash])).blockNumber)
  const change = async (method, first) => {
    const read = async (at) => BigInt(await chain.rpc(method, [first, toHex(at)]))
    return (await read(block)) - (await read(block - 1))
  }
  const held = (token) => change('eth_call', call(token, 'balanceOf', address))
  const changes = [
    ['', (await change('eth_getBalance', address)) + (await held(entryPoint07Address))],
  ]
  for (const token of [dollar.address, unlisted.address, wrapped, keys.address])
    changes.push([token, await held(token)])
  return Object.fromEntries(changes.filter(([, amount]) => amount))
}

const senders = [plainSender(chain, 51), hybridSender(chain, 52), await delegatedSender(chain, 53)]
const accounts = []
for (const [index, sender] of senders.entries())
  accounts.push({ address: sender.address, rows: await live(sender, BigInt(index + 1)) })
const received = accounts.flatMap(({ address, rows }) =>
  rows
    .filter(({ operation }) => operation === 'send')
    .map(({ hash }) => ({ hash, operation: 'receive', counterparty: address }))
    .reverse(),
)
accounts.push({ address: friend, rows: received.reverse() })
for (const account of accounts)
  account.truth = await Promise.all(account.rows.map(({ hash }) => measure(account.address, hash)))
const [plain, hybrid] = accounts
const fork = Number(
  (await chain.rpc('eth_getTransactionReceipt', [hybrid.rows[7].hash])).blockNumber,
)

describe('each row equals the chain’s balance changes, for three kinds of sender and their recipient', () => {
  test.each([
    {},
    { traces: false },
    { traces: false, transferLogsFrom: fork },
    { logRange: 10, traces: false },
    { logRange: 1_000, batchSize: 3 },
    { logResults: 8 },
  ])('through a node with %o', async (behaviour) => {
    behave(behaviour)
    for (const { address, rows, truth } of accounts) {
      node.calls.length = 0
      const { status, items, partial } = await readActivity(gateway, chain.network, address)
      expect([status, partial]).toEqual(['ready', undefined])
      expect(items).toMatchObject(rows)
      expect(items.map(changesOf)).toEqual(truth)
      expect(items.filter(({ time }) => !time)).toEqual([])
      expect(node.calls.length).toBeLessThan(250)
    }
  })

  test('through a node that throttles', async () => {
    behave({ throttleEvery: 15 })
    const { items } = await readActivity(gateway, chain.network, hybrid.address)
    expect(items.map(changesOf)).toEqual(hybrid.truth)
  })
})

test.each([
  [{ stateBlocks: 1, traces: false }, [1, 1, 1, 3]],
  [{ stateBlocks: 1, traces: false, transferLogsFrom: 0 }, [0, 0, 0, 0]],
])('with %o, rows are right and the list says that some are missing', async (behaviour, lost) => {
  behave(behaviour)
  for (const [index, { address, rows, truth }] of accounts.entries()) {
    const { items, partial } = await readActivity(gateway, chain.network, address)
    expect(partial).toBe(true)
    const places = items.map(({ hash }) => rows.findIndex((row) => row.hash === hash))
    expect(items).toMatchObject(places.map((at) => rows[at]))
    expect(items.map(changesOf)).toEqual(places.map((at) => truth[at]))
    // What leaves no log: before the fork a payment of ether, and always a key's failed transaction.
    expect(rows.length - items.length).toBe(index ? lost[index] : lost[0] * 2 + 1)
  }
})

test.each([
  { logRange: 10 },
  { logRange: 1_000 },
  { logResults: 2 },
  { batchSize: 3 },
  { throttleEvery: 6 },
  { traces: false, stateBlocks: 1 },
  { transferLogsFrom: 0 },
])('balances, NFTs and quotes are whole through a node with %o', async (behaviour) => {
  const read = async () => [
    await gateway.read(balanceRoute, plain.address, { chainId }),
    await gateway.read(nftsRoute, plain.address, { chainId }),
    (
      await gateway.read(
        swapQuotesRoute,
        '',
        trade(plain.address, 'native', dollar.address, 10n ** 15n),
      )
    ).quotes[0].toAmount,
  ]
  behave({})
  const whole = await read()
  expect(whole[0].balances.map(({ symbol }) => symbol).sort()).toEqual([
    'BRASS',
    'DUSD',
    'ETH',
    'WETH',
  ])
  expect(whole[1]).toMatchObject({ data: [{ tokenId: '1' }] })
  behave(behaviour)
  expect(await read()).toEqual(whole)
  expect(node.calls.length).toBeLessThan(80)
})

const latest = async (address) => {
  const { data, partial } = await gateway.read(historyRoute, address, { chainId })
  return { ...data[0], isPagePartial: partial }
}

test('ether from a contract that names nobody is found by traces, or else said to be missing', async () => {
  const id = await bank.send({ to: piggy })
  behave({})
  expect(await latest(friend)).toMatchObject({
    id,
    transfers: [{ amount: '7', from: piggy }],
    isPagePartial: undefined,
  })
  behave({ traces: false })
  expect(await latest(friend)).toMatchObject({ id: received[0].hash, isPagePartial: true })
})

test('a payout of the deposit is a send, and ether that comes and goes is not lost', async () => {
  behave({ traces: false })
  const id = await senders[1].send(
    { to: entryPoint07Address, value: 20n },
    call(entryPoint07Address, 'withdrawTo', friend, 11n),
  )
  for (const address of [hybrid.address, friend])
    expect(await latest(address)).toMatchObject({ id, transfers: [{ amount: '11', to: friend }] })

  const passer = await delegatedSender(chain, 54)
  await bank.send({ to: passer.address, value: 3n })
  await passer.send({ to: friend, value: 3n })
  const { items } = await readActivity(gateway, chain.network, passer.address)
  expect(items.map(changesOf)).toEqual([{ '': -3n }, { '': 3n }])
})

test('transactions that share a block are told apart', async () => {
  behave({ traces: false })
  const { address: from } = plain
  await senders[0].send(call(dollar.address, 'approve', router, 1_000_000n))
  const { value, ...sale } = await swapCall(from, dollar.address, 'native', 1_000_000n)
  await chain.rpc('evm_setAutomine', [false])
  let hash = ''
  for (const request of [
    { to: friend, value: '0x2' },
    sale,
    call(dollar.address, 'transfer', friend, 1n),
  ])
    hash = await chain.rpc('eth_sendTransaction', [{ from, gas: '0x100000', ...request }])
  await chain.rpc('evm_mine')
  await chain.rpc('evm_setAutomine', [true])
  const rows = (await readActivity(gateway, chain.network, from)).items.slice(0, 3)
  expect(rows.map(({ operation }) => operation)).toEqual(['send', 'trade', 'send'])
  const total = rows.reduce((sum, row) => sum + changesOf(row)[''], 0n)
  expect(total).toBe((await measure(from, hash))[''])
})

test('a Safe’s rows are its own, though an owner sends them', async () => {
  behave({})
  const { address, send } = await safeSender(chain)
  const hashes = [
    await send({ to: friend, value: 5n }),
    await send(await swapCall(address, 'native', dollar.address, parseEther('0.5'))),
    await send(call(dollar.address, 'approve', router, 1_000_000n)),
    await send(await swapCall(address, dollar.address, 'native', 1_000_000n)),
  ].reverse()
  const truth = await Promise.all(hashes.map((hash) => measure(address, hash)))
  for (const behaviour of [{}, { traces: false }, { stateBlocks: 1, transferLogsFrom: 0 }]) {
    behave(behaviour)
    // Below these is its funding, which devnet does with no transaction.
    const rows = (await readActivity(gateway, chain.network, address)).items.slice(0, 4)
    expect(rows).toMatchObject([
      { operation: 'trade' },
      { operation: 'approve', approvals: [{ spender: router, amount: 1_000_000n }] },
      { operation: 'trade' },
      { operation: 'send', counterparty: friend },
    ])
    expect(rows.map(changesOf)).toEqual(truth)
  }
})

test('tokens that another took are not called sent while the proceeds cannot be seen', async () => {
  const solver = plainSender(chain, 1)
  await senders[0].send(call(dollar.address, 'approve', solver.address, 2n))
  const id = await solver.send(call(dollar.address, 'transferFrom', plain.address, friend, 2n))
  behave({ stateBlocks: 1, traces: false })
  expect(await latest(plain.address)).toMatchObject({
    id,
    metadata: { operationType: 'execute' },
    partial: true,
  })
  behave({ traces: false })
  const known = await latest(plain.address)
  expect([known.metadata.operationType, known.partial]).toEqual(['send', undefined])
})

test('what lies before the lookback is said to be missing', async () => {
  const short = await start({ chains: [{ ...chain.network, lookbackBlocks: 5 }] })
  for (const route of [balanceRoute, historyRoute, nftsRoute])
    expect((await short.read(route, plain.address, { chainId })).partial).toBe(true)
})

test('a cap too narrow for the whole search is remembered, bounded and flagged', async () => {
  await chain.rpc('anvil_mine', [toHex(320)])
  expect(await head()).toBeGreaterThan(320)
  behave({ logRange: 10 })
  const searches = () => node.calls.splice(0).filter((method) => method === 'eth_getLogs').length
  for (const expected of [31, 30]) {
    const { balances, partial } = await gateway.read(balanceRoute, plain.address, { chainId })
    expect([balances.map(({ symbol }) => symbol).sort(), partial]).toEqual([
      ['DUSD', 'ETH', 'WETH'],
      true,
    ])
    expect(searches()).toBe(expected)
  }
  expect(await gateway.read(nftsRoute, plain.address, { chainId })).toEqual({
    data: [],
    next: null,
    partial: true,
  })
  expect(searches()).toBe(60)
  // The account's own transactions are still found, by its nonce.
  const { items, partial } = await readActivity(gateway, chain.network, plain.address)
  expect(partial).toBe(true)
  const own = plain.rows.slice(0, 12).map(({ hash }) => items.find((item) => item.hash === hash))
  expect(own.map(changesOf)).toEqual(plain.truth.slice(0, 12))
  expect(searches()).toBe(90)
})
