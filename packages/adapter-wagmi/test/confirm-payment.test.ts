import { once } from 'node:events'
import { createServer } from 'node:http'
import { confirmPayment } from '@latchkey/core/pay/server'
import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deploySafe } from '@latchkey/devnet/safe'
import { deployToken } from '@latchkey/devnet/tokens'
import { encodeFunctionData, erc20Abi } from 'viem'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const chain = await startAnvil()
afterAll(chain.stop)
const [payer, recipient, stranger] = [0, 8, 7].map((index) => evmAccount(index).address)
const real = await deployToken(chain, { name: 'Dollar', symbol: 'USD', quirky: true })
const fake = await deployToken(chain, { name: 'Dollar', symbol: 'USD' })
for (const token of [real, fake]) await token.mint(payer, 1_000n)

const used = new Set<string>()
const claim = async (id: string) => !used.has(id) && Boolean(used.add(id))
async function confirm(hash: unknown, change = {}) {
  const verdict = await confirmPayment({
    hash,
    network: chain.network,
    recipient,
    amount: 100n,
    claim,
    ...change,
  })
  return verdict.ok || verdict.reason
}
const send = async (request) =>
  (await chain.rpc('eth_sendTransactionSync', [{ from: payer, gas: '0x40000', ...request }]))
    .transactionHash
const transfer = (token, to, amount) =>
  send({
    to: token.address,
    data: encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args: [to, amount] }),
  })

test('a token payment has to match in every part', async () => {
  const asked = { token: real.address, payer }
  expect(await confirm(await transfer(real, recipient, 99n), asked)).toBe('underpaid')
  expect(await confirm(await transfer(real, stranger, 100n), asked)).toBe('wrongRecipient')
  expect(await confirm(await transfer(fake, recipient, 100n), asked)).toBe('wrongAsset')
  expect(await confirm(await send({ to: recipient, value: '0x64' }), asked)).toBe('wrongAsset')
  expect(await confirm(await transfer(real, recipient, 5_000n), asked)).toBe('failed')
  const hash = await transfer(real, recipient, 100n)
  expect(await confirm(hash, { ...asked, payer: stranger })).toBe('wrongPayer')
  expect(await confirm(hash, { ...asked, notBefore: new Date(Date.now() + 3_600_000) })).toBe(
    'tooEarly',
  )
  expect(await confirm(hash, { ...asked, confirmations: 2 })).toBe('pending')
  expect(used.size).toBe(0)
  expect(await confirm(hash, asked)).toBe(true)
})

test('one payment is accepted once, however its hash is spelled and however many ask at a time', async () => {
  const hash = await send({ to: recipient, value: '0x64' })
  const spellings = [hash, hash, `0x${hash.slice(2).toUpperCase()}`, hash]
  const verdicts = await Promise.all(spellings.map((one) => confirm(one)))
  expect(verdicts.toSorted()).toEqual(['reused', 'reused', 'reused', true])
})

test('ether that a contract passes on counts, unless that call was undone', async () => {
  // Sends its call's value to the recipient, then stops or reverts.
  const forward = `0x5f5f5f5f3473${recipient.slice(2)}5af1`
  const [account, undoing, outer] = [20, 21, 22].map((index) => evmAccount(index).address)
  await chain.rpc('anvil_setCode', [account, `${forward}00`])
  await chain.rpc('anvil_setCode', [undoing, `${forward}5f5ffd`])
  await chain.rpc('anvil_setCode', [outer, `0x5f5f5f5f3473${undoing.slice(2)}5af100`])
  expect(await confirm(await send({ to: outer, value: '0x64', data: '0x01' }))).toBe(
    'wrongRecipient',
  )
  expect(
    await confirm(await send({ to: account, value: '0x64', data: '0x01' }), { payer: account }),
  ).toBe(true)
})

test('a bad hash is a verdict; the app’s own mistakes and an outage throw', async () => {
  const hash = await send({ to: recipient, value: '0x64' })
  for (const bad of [`0x${'0'.repeat(64)}`, 'junk', null, [hash]])
    expect(await confirm(bad)).toBe('notFound')
  for (const change of [
    { amount: 100 },
    { amount: 0n },
    { claim: undefined },
    { claim: () => ({ rowCount: 0 }) },
    { recipient: 'shop.eth' },
    { payer: '' },
  ])
    await expect(confirm(hash, change)).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  await expect(confirm(hash, { network: { ...chain.network, id: 1 } })).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
  })
  await expect(confirm(hash, { rpcUrls: [] })).rejects.toMatchObject({ code: 'RPC_UNAVAILABLE' })
})

/** A node that answers as the chain does, but for what `change` makes of each result. */
async function nodeThat(change: (method: string, result) => unknown) {
  const server = createServer(async (request, response) => {
    const { method, params } = JSON.parse((await request.toArray()).join(''))
    response.end(JSON.stringify({ result: change(method, await chain.rpc(method, params)) }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

test('a payment that was reorganised away is not accepted from a cached receipt', async () => {
  const before = await chain.rpc('evm_snapshot')
  const hash = await send({ to: recipient, value: '0x65' })
  const cached = {
    eth_getTransactionByHash: await chain.rpc('eth_getTransactionByHash', [hash]),
    eth_getTransactionReceipt: await chain.rpc('eth_getTransactionReceipt', [hash]),
  }
  await chain.rpc('evm_revert', [before])
  await chain.rpc('anvil_mine', ['0x3'])
  const url = await nodeThat((method, result) => cached[method] ?? result)
  expect(await confirm(hash, { rpcUrls: [url], confirmations: 2 })).toBe('pending')
})

test.each([
  ['eth_blockNumber', () => 'soon'],
  ['eth_blockNumber', () => ({})],
  ['eth_getBlockByNumber', ({ hash, ...block }) => block],
  ['eth_getTransactionReceipt', (receipt) => ({ ...receipt, status: true })],
  ['eth_getTransactionReceipt', ({ blockHash, ...receipt }) => receipt],
  ['eth_getTransactionReceipt', (receipt) => ({ ...receipt, transactionHash: receipt.blockHash })],
  ['eth_getTransactionByHash', (sent) => ({ ...sent, hash: sent.blockHash })],
  ['eth_getTransactionByHash', (sent) => ({ ...sent, value: '100' })],
])('a malformed %s accepts nothing, and the next node is asked', async (damaged, damage) => {
  const hash = await send({ to: recipient, value: '0x64' })
  const url = await nodeThat((method, result) => (method === damaged ? damage(result) : result))
  await expect(confirm(hash, { rpcUrls: [url] })).rejects.toMatchObject({ code: 'RPC_UNAVAILABLE' })
  expect(await confirm(hash, { rpcUrls: [url, chain.url] })).toBe(true)
})

test('where native transfers log, each is accepted once, with or without traces', async () => {
  const node = await startPublicNode(chain)
  onTestFinished(node.stop)
  const account = evmAccount(23).address
  await chain.rpc('anvil_setCode', [account, `0x5f5f5f5f3473${recipient.slice(2)}5af100`])
  const direct = await send({ to: recipient, value: '0x64' })
  const inner = await send({ to: account, value: '0x64', data: '0x01' })
  const rpcUrls = [node.url]
  node.behave({ traces: false })
  expect(await confirm(direct, { rpcUrls })).toBe(true)
  expect(await confirm(inner, { rpcUrls })).toBe('untraceable')
  node.behave({ traces: false, transferLogsFrom: 0 })
  expect(await confirm(inner, { rpcUrls, payer: account })).toBe(true)
  node.behave({ transferLogsFrom: 0 })
  for (const hash of [direct, inner]) {
    expect(await confirm(hash, { rpcUrls })).toBe('reused')
    expect(await confirm(hash, { rpcUrls, token: `0x${'f'.repeat(39)}e` })).toBe('wrongAsset')
  }
})

test('a Safe’s own id is found once executed, and is the same payment as its real hash', async () => {
  const safe = await deploySafe(chain)
  const node = await startPublicNode(chain, { logRange: 10 })
  onTestFinished(node.stop)
  await fake.mint(safe.address, 100n)
  const data = encodeFunctionData({
    abi: erc20Abi,
    functionName: 'transfer',
    args: [recipient, 100n],
  })
  const params = [{ to: fake.address, data }]
  const id = await safe.provider.request({ method: 'eth_sendTransaction', params })
  const asked = { token: fake.address, payer: safe.address, rpcUrls: [node.url] }
  expect(await confirm(id, asked)).toBe('notFound')
  const hash = await safe.execute(id)
  await chain.rpc('anvil_mine', ['0x19'])
  expect(await confirm(id, asked)).toBe(true)
  expect(await confirm(hash, asked)).toBe('reused')
})
