import {
  balanceRoute,
  historyRoute,
  identityRoute,
  nftsRoute,
  resolveNameRoute,
} from '@latchkey/core/schemas'
import { installEns } from '@latchkey/devnet/ens'
import { startEvmChains, startPublicNode } from '@latchkey/devnet/evm'
import { deployCollection, deployToken, installMulticall3 } from '@latchkey/devnet/tokens'
import {
  createPublicClient,
  encodeFunctionData,
  erc20Abi,
  erc721Abi,
  getAddress,
  http,
  pad,
  toEventSelector,
  toHex,
} from 'viem'
import { entryPoint07Address } from 'viem/account-abstraction'
import { mainnet, zksync } from 'viem/chains'
import { expect, test } from 'vitest'
import { mockService, owned, start } from './harness.ts'

const [one, two] = await Promise.all(
  (await startEvmChains()).map((chain) => owned(Promise.resolve(chain))),
)
const chainId = 'eip155:31337'
const [alice, bob, carol, dave, erin] = (await one.rpc('eth_accounts')).map((text) =>
  getAddress(text),
)
await installMulticall3(one)
const usd = await deployToken(one, { name: 'Dollar', symbol: 'USD', decimals: 6, quirky: true })
const plain = await deployToken(two, { name: 'Plain', symbol: 'PLN' })
const ens = await installEns(one)
const llama = await mockService(() => ({
  coins: { [`local:${usd.address.toLowerCase()}`]: { price: 2 } },
}))

const pages = new Map()
const gateway = await start({
  env: { DEFILLAMA_URL: llama, IPFS_GATEWAY_URL: 'https://ipfs.example/secret' },
  chains: [
    { ...one.network, tokens: [usd], ens: {}, defillama: { chain: 'local' }, maxLogRange: 100 },
    { ...two.network, tokens: [plain] },
  ],
  network: {
    resolve: async () => ['93.184.216.34'],
    async request({ url }) {
      const page = pages.get(url.host)
      return typeof page === 'number'
        ? { status: page, body: [] }
        : { status: 200, body: [Buffer.from(page)] }
    },
  },
})
const send = async (from, request) =>
  (await one.rpc('eth_sendTransactionSync', [{ from, ...request }])).transactionHash
const callToken = (from, to, functionName, args, abi = erc20Abi) =>
  send(from, { to, data: encodeFunctionData({ abi, functionName, args }) })

test('balances are exact, priced only where known, and include tokens found in logs', async () => {
  const found = await deployToken(one, { name: 'Fo\u202eund', symbol: 'FND' })
  const fake = await deployToken(one, { name: 'Dollar', symbol: 'usd' })
  await usd.mint(alice, 1_500_000n)
  await found.mint(alice, 1_123456789012345678n)
  await fake.mint(alice, 1n)
  const { balances } = await gateway.read(balanceRoute, alice, { chainId })
  expect(balances).toMatchObject([
    { symbol: 'ETH', amount: `${10n ** 22n}` },
    { address: usd.address, amount: '1500000', value: 3, flags: { verified: true } },
    { address: fake.address, flags: { is_spam: true } },
    {
      name: 'Found',
      quantity: { numeric: '1.123456789012345678' },
      flags: { is_spam: false, verified: false },
    },
  ])
  expect(balances.map((item) => item.price)).toEqual([undefined, 2, undefined, undefined])
})

test('a chain without Multicall3 gives its listed tokens too', async () => {
  await plain.mint(alice, 7n)
  const { balances } = await gateway.read(balanceRoute, alice, { chainId: 'eip155:31338' })
  expect(balances).toMatchObject([{ symbol: 'TWO' }, { symbol: 'PLN', amount: '7' }])
})

test('listed tokens take one call, also where Multicall3 is at ZKsync’s address', async () => {
  const code = await one.rpc('eth_getCode', [mainnet.contracts.multicall3.address, 'latest'])
  await two.rpc('anvil_setCode', [zksync.contracts.multicall3.address, code])
  const more = await deployToken(two, { name: 'More', symbol: 'MORE' })
  const node = await owned(startPublicNode(two))
  const counted = await start({ chains: [{ ...node.network, tokens: [plain, more] }] })
  const read = () => counted.read(balanceRoute, alice, { chainId: 'eip155:31338' })
  await read()
  node.calls.length = 0
  expect((await read()).balances).toMatchObject([{ symbol: 'TWO' }, { symbol: 'PLN', amount: '7' }])
  expect(node.calls.filter((method) => method === 'eth_call')).toHaveLength(1)
})

test('history from plain RPC has native and token transfers, failures and planted ones', async () => {
  await usd.mint(bob, 10n)
  const native = await send(bob, { to: carol, value: '0x5' })
  await one.rpc('anvil_mine', ['0x70'])
  await send(carol, { to: bob, value: '0x6' })
  await callToken(bob, usd.address, 'transfer', [carol, 4n])
  await callToken(bob, usd.address, 'approve', [carol, 1n])
  await send(bob, { to: usd.address, value: '0x1', gas: '0x10000' })
  await callToken(erin, usd.address, 'transferFrom', [bob, erin, 0n])
  const { data, next } = await gateway.read(historyRoute, bob, { chainId })
  expect(next).toBeNull()
  expect(data).toMatchObject([
    { transfers: [{ amount: '0', fungible_info: { flags: { is_spam: true } } }] },
    { metadata: { status: 'failed' } },
    { metadata: { operationType: 'approve' }, transfers: [] },
    {
      metadata: { operationType: 'send', sentTo: carol },
      transfers: [{ amount: '4', direction: 'out' }],
    },
    { metadata: { operationType: 'receive', sentFrom: carol }, transfers: [{ amount: '6' }] },
    {
      id: native,
      metadata: { operationType: 'send', fee: expect.any(String) },
      transfers: [{ amount: '5' }],
    },
    { metadata: { operationType: 'mint' } },
  ])
})

test('an unlisted token leaving the account is spam, unless the account sent it or had it relayed', async () => {
  const token = await deployToken(one, { name: 'Dollar', symbol: 'U\u0405D' })
  const [owner] = (await one.rpc('eth_accounts')).slice(5)
  const [smart, stranger] = ['34', '56'].map((byte) => `0x${byte.repeat(20)}`)
  const spam = async (account) =>
    (await gateway.read(historyRoute, account, { chainId })).data
      .flatMap(({ transfers }) => transfers.filter(({ direction }) => direction === 'out'))
      .map(({ amount, fungible_info }) => [amount, fungible_info.flags.is_spam])

  await token.mint(owner, 10n)
  await callToken(owner, token.address, 'approve', [erin, 1n])
  await callToken(erin, token.address, 'transferFrom', [owner, erin, 1n])
  await callToken(owner, token.address, 'transfer', [erin, 2n])
  expect(await spam(owner)).toEqual([
    ['2', false],
    ['1', true],
  ])

  // Bytecode that passes its calldata on, and that logs a user operation by the account.
  const forward = (to) => `0x365f5f375f5f365f5f73${to.slice(2)}5af1`
  const event = 'UserOperationEvent(bytes32,address,address,uint256,bool,uint256,uint256)'
  const relay = `${forward(smart)}73${smart.slice(2)}5f7f${toEventSelector(event).slice(2)}5f5fa3`
  await one.rpc('anvil_setCode', [smart, forward(token.address)])
  for (const at of [entryPoint07Address, stranger]) await one.rpc('anvil_setCode', [at, relay])
  await token.mint(smart, 10n)
  for (const [index, to] of [smart, entryPoint07Address, stranger].entries()) {
    const args = [erin, BigInt(index + 1)]
    const data = encodeFunctionData({ abi: erc20Abi, functionName: 'transfer', args })
    await send(erin, { to, data, gas: '0x40000' })
  }
  expect(await spam(smart)).toEqual([
    ['3', true],
    ['2', false],
    ['1', false],
  ])
})

test('history pages without a gap or a repeat', async () => {
  const account = `0x${'12'.repeat(20)}`
  const hashes = []
  for (let index = 0; index < 45; index++)
    hashes.unshift(
      await (index % 3 ? send(erin, { to: account, value: '0x1' }) : usd.mint(account, 1n)),
    )
  const seen = []
  for (let cursor = ''; cursor !== null; ) {
    const { data, next } = await gateway.read(historyRoute, account, { chainId, cursor })
    seen.push(data.map((item) => item.id))
    cursor = next
  }
  expect(seen).toHaveLength(3)
  expect(seen.flat()).toEqual(hashes)
})

test('NFTs are those still held, with images served by the gateway', async () => {
  const keys = await deployCollection(one, { name: 'Keys' })
  pages.set('meta.example', JSON.stringify({ name: 'Hosted', image: 'https://art.example/1.svg' }))
  pages.set('art.example', '<svg xmlns="http://www.w3.org/2000/svg"/>')
  await keys.mint(dave, 'https://meta.example/1')
  await keys.mint(dave, { name: 'Scripted', image: 'javascript:alert(1)' })
  const gone = await keys.mint(dave, { name: 'Given away' })
  await callToken(dave, keys.address, 'transferFrom', [dave, erin, gone], erc721Abi)
  const { data } = await gateway.read(nftsRoute, dave, { chainId })
  expect(data).toMatchObject([
    { name: 'Scripted' },
    { name: 'Hosted', collection: 'Keys', tokenId: '1' },
  ])
  expect(data[0].imageUrl).toBeUndefined()

  const { headers } = await fetch(data[1].imageUrl)
  expect(headers.get('content-type')).toBe('image/svg+xml')
  expect(headers.get('content-security-policy')).toContain('sandbox')
  expect(headers.get('x-content-type-options')).toBe('nosniff')
  expect((await fetch(data[1].imageUrl.replace('1.svg', '2.svg'))).status).toBe(404)
})

test('an image link does not give away the IPFS gateway’s URL', async () => {
  pages.set('ipfs.example', '<svg xmlns="http://www.w3.org/2000/svg"/>')
  const link = gateway.images.link('ipfs://QmArt/1.svg')
  expect(new URL(link).searchParams.get('url')).toBe('ipfs://QmArt/1.svg')
  expect((await fetch(link)).status).toBe(200)
  expect(gateway.images.link('ar://art')).toBeUndefined()
})

test('a primary name counts only when it is normalised and resolves back', async () => {
  const avatar = 'data:image/svg+xml;base64,PHN2Zy8+'
  await ens.register({ name: 'alice.eth', address: alice, texts: { avatar } })
  await ens.claimName(bob, 'alice.eth')
  await ens.register({ name: 'carol.eth', address: carol })
  await ens.claimName(carol, 'Carol.eth')
  expect(await gateway.read(identityRoute, alice)).toEqual({ name: 'alice.eth', avatar })
  for (const address of [bob, carol, erin])
    expect(await gateway.read(identityRoute, address)).toEqual({ name: null, avatar: null })

  const client = createPublicClient({
    transport: http(`${gateway.url}/v1/?projectId=app&chainId=${chainId}`),
  })
  const universalResolverAddress = ens.universalResolver
  expect(await client.getEnsAvatar({ name: 'alice.eth', universalResolverAddress })).toBe(avatar)
})

test('an NFT avatar shows only for its holder', async () => {
  const faces = await deployCollection(one, { name: 'Faces' })
  const id = await faces.mint(erin, { name: 'Face', image: 'data:image/png;base64,AA==' })
  const texts = { avatar: `${chainId}/erc721:${faces.address}/${id}` }
  await ens.register({ name: 'holder.eth', address: erin, texts, primary: false })
  await ens.register({ name: 'poser.eth', address: bob, texts, primary: false })
  expect((await gateway.read(resolveNameRoute, 'holder.eth')).avatar).toBe(
    'data:image/png;base64,AA==',
  )
  expect((await gateway.read(resolveNameRoute, 'poser.eth')).avatar).toBeNull()
})

test('on another chain a name gives that chain’s record, and never a contract from Ethereum', async () => {
  await ens.register({ name: 'split.eth', address: dave, chainAddresses: { 31338: erin } })
  await ens.register({ name: 'person.eth', address: dave })
  await ens.register({ name: 'vault.eth', address: usd.address })
  const resolve = async (name, query) => (await gateway.read(resolveNameRoute, name, query)).address
  const other = { chainId: 'eip155:31338' }
  expect(await resolve(' Split.ETH', { chainId })).toBe(dave)
  expect(await resolve('split.eth', other)).toBe(erin)
  expect(await resolve('person.eth', other)).toBe(dave)
  expect(await resolve('vault.eth', other)).toBeNull()
  expect(await resolve('nobody.eth', {})).toBeNull()
  expect((await gateway.call('/v1/ens/a b.eth')).body.error.field).toBe('name')
})

test('an offchain zone resolves, and its outage is not "no such name"', async () => {
  await ens.delegate('zone.eth', 'https://ccip.example/{sender}/{data}')
  pages.set('ccip.example', JSON.stringify({ data: pad(toHex(BigInt(carol))) }))
  expect((await gateway.read(resolveNameRoute, 'any.zone.eth')).address).toBe(carol)
  pages.set('ccip.example', 404)
  expect((await gateway.read(resolveNameRoute, 'any.zone.eth')).address).toBeNull()
  pages.set('ccip.example', 502)
  expect((await gateway.call('/v1/ens/any.zone.eth')).status).toBe(503)
})
