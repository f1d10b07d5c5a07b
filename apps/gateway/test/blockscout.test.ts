import { balanceRoute, historyRoute, nftsRoute } from '@latchkey/core/schemas'
import * as fc from 'fast-check'
import { encodeFunctionData, erc20Abi } from 'viem'
import { entryPoint07Address } from 'viem/account-abstraction'
import { expect, test } from 'vitest'
import { ether, mockNode, mockService, origin, start } from './harness.ts'

const [me, other, contract, listed] = ['11', '22', '33', '44'].map((byte) => `0x${byte.repeat(20)}`)
const token = {
  address_hash: contract,
  name: 'Coin',
  symbol: 'COIN',
  decimals: '6',
  type: 'ERC-20',
  exchange_rate: '0.5',
  icon_url: null,
  reputation: 'ok',
}
let answers = {}
let pageSize = 50
let refusals = 0

const url = await mockService((url, _body, headers) => {
  // An instance pays no heed to a bearer token, and throttles whoever has no key.
  if (headers['x-api-key'] !== 'key' || refusals-- > 0) return 429
  if (url.pathname === '/api/v2/blocks') return { items: [], next_page_params: null }
  const answer = answers[url.pathname.replace(`/api/v2/addresses/${me}`, '')]
  if (!answer?.items) return answer ?? 404
  const start = Number(url.searchParams.get('index'))
  const end = start + pageSize
  return {
    ...answer,
    items: answer.items.slice(start, end),
    next_page_params: end < answer.items.length ? { index: end } : null,
  }
})
// The host for all chains reads only a bearer token.
const sharedUrl = await mockService((_url, _body, { authorization }) =>
  authorization === 'Bearer key' ? { items: [], next_page_params: null } : 401,
)
const rpcUrls = [
  await mockNode(({ id, method }) => ({ id, result: method === 'eth_call' ? '0x' : '0x7' })),
]
const gateway = await start({
  projects: [{ id: 'app', origins: [origin], ipLimit: 100_000 }],
  chains: [
    {
      id: 1,
      nativeCurrency: ether,
      rpcUrls,
      tokens: [{ address: listed, name: 'Listed', symbol: 'LST', decimals: 0 }],
      blockscout: { url: `${url}/api/v2`, apiKey: 'key' },
    },
    { id: 2, nativeCurrency: ether, rpcUrls, blockscout: { url: `${url}/typo`, apiKey: 'key' } },
    {
      id: 3,
      nativeCurrency: ether,
      rpcUrls,
      blockscout: { url: `${sharedUrl}/3/api/v2`, apiKey: 'key' },
    },
  ],
})
const chainId = 'eip155:1'

test('reads balances of old and new instances, with their prices and spam marks', async () => {
  const scam = {
    ...token,
    address_hash: undefined,
    address: other,
    reputation: 'scam',
    exchange_rate: null,
  }
  answers = {
    '': { coin_balance: '1', exchange_rate: null },
    '/token-balances': [
      { token: scam, value: '1' },
      { token, value: '4000000' },
      { token: { ...token, type: 'ERC-721', decimals: null }, value: '1' },
    ],
  }
  const { balances } = await gateway.read(balanceRoute, me, { chainId })
  expect(balances).toMatchObject([
    { amount: '7' },
    { address: contract, value: 2 },
    { flags: { is_spam: true } },
  ])
  expect(balances.map(({ price }) => price)).toEqual([undefined, 0.5, undefined])
})

test('an address never seen is empty, and a mistyped base URL is not', async () => {
  answers = {}
  expect(await gateway.read(historyRoute, me, { chainId })).toEqual({ data: [], next: null })
  expect((await gateway.call(`/v1/account/${me}/history`, { chainId: 'eip155:2' })).status).toBe(
    503,
  )
})

test('the key also reaches the host that serves every chain', async () => {
  const answer = await gateway.read(historyRoute, me, { chainId: 'eip155:3' })
  expect(answer).toEqual({ data: [], next: null })
})

test('reads NFTs', async () => {
  const item = {
    id: '9',
    value: '3',
    token: { ...token, type: 'ERC-1155' },
    image_url: 'https://art.example/9',
    metadata: null,
  }
  answers = { '/nft': { items: [item] } }
  const { data } = await gateway.read(nftsRoute, me, { chainId })
  expect(data).toMatchObject([
    { tokenId: '9', amount: '3', standard: 'erc1155', collection: 'Coin' },
  ])
  expect(data[0].imageUrl.startsWith(gateway.url)).toBe(true)
})

test('a transfer of no NFTs is spam', async () => {
  const transfer = (value) => ({
    transaction_hash: `0x${value}`,
    block_number: 1,
    from: { hash: other },
    to: { hash: me },
    token: { ...token, type: 'ERC-1155' },
    total: { token_id: '9', value },
  })
  answers = { '/token-transfers': { items: ['0', '1'].map(transfer) } }
  const { data } = await gateway.read(historyRoute, me, { chainId })
  expect(data.map(({ transfers }) => transfers[0].nft_info.flags.is_spam)).toEqual([true, false])
})

const placed = (from, to) => ({
  transaction_hash: '0x1',
  block_number: 1,
  from: { hash: from },
  to: { hash: to },
})
const history = () => gateway.read(historyRoute, me, { chainId })

test('a 429 is waited out, and blocks not yet traced make history partial', async () => {
  answers = { '/internal-transactions': { items: [], status: 2 } }
  refusals = 3
  expect(await history()).toEqual({ data: [], next: null, partial: true })
})

test('a smart account’s payment counts once, though the system address logs it, and its fee is no send', async () => {
  const system = { ...token, address_hash: `0x${'f'.repeat(39)}e`, decimals: '18' }
  answers = {
    '/token-transfers': { items: [{ ...placed(me, other), token: system, total: { value: '5' } }] },
    '/internal-transactions': {
      items: [
        { ...placed(me, entryPoint07Address), value: '2', type: 'call' },
        { ...placed(me, other), value: '5', type: 'call' },
      ],
    },
  }
  expect(await history()).toMatchObject({
    data: [
      {
        metadata: { operationType: 'send', sentTo: other, fee: '2' },
        transfers: [{ amount: '5' }],
      },
    ],
    partial: true,
  })
})

test('an approval has its spender and amount, and a failed swap its name', async () => {
  const router = '0x68b3465833fb72A70ecDF485E0e4C7bD8665Fc45'
  const raw_input = encodeFunctionData({
    abi: erc20Abi,
    functionName: 'approve',
    args: [other, 9n],
  })
  const items = [
    { ...placed(me, listed), hash: '0x1', status: 'ok', value: '0', raw_input },
    { ...placed(me, router), hash: '0x2', status: 'error', value: '3', raw_input: '0x5ae401dc' },
  ]
  answers = { '/transactions': { items } }
  expect((await history()).data).toMatchObject([
    {
      metadata: { operationType: 'approve' },
      approvals: [{ spender: other, amount: '9', fungible_info: { symbol: 'LST' } }],
    },
    { metadata: { operationType: 'trade', status: 'failed' }, transfers: [{ amount: '3' }] },
  ])
})

test('however its three lists page, each transaction comes once, whole and in order', async () => {
  const transaction = fc.record({ own: fc.boolean(), transfers: fc.nat(3), internal: fc.boolean() })
  await fc.assert(
    fc.asyncProperty(
      fc.array(transaction, { maxLength: 20, size: 'max' }),
      fc.integer({ min: 2, max: 6 }),
      async (plan, size) => {
        const all = plan.map((item, index) => ({
          ...item,
          common: {
            hash: `0x${index}`,
            transaction_hash: `0x${index}`,
            block_number: 100 - (index >> 1),
            timestamp: '2030-01-01T00:00:00.000000Z',
            from: { hash: other },
            to: { hash: me },
          },
        }))
        pageSize = size
        answers = {
          '/transactions': {
            items: all.flatMap(({ own, common }) =>
              own ? { ...common, status: 'ok', value: '1' } : [],
            ),
          },
          '/token-transfers': {
            items: all.flatMap(({ transfers, common }) =>
              Array(transfers).fill({ ...common, token, total: { value: '2' } }),
            ),
          },
          '/internal-transactions': {
            items: all.flatMap(({ internal, common }) =>
              internal ? { ...common, value: '3', type: 'call' } : [],
            ),
          },
        }
        const seen = []
        for (let cursor = ''; cursor !== null; ) {
          const { data, next } = await gateway.read(historyRoute, me, { chainId, cursor })
          seen.push(...data.map(({ id, transfers }) => [Number(id.slice(2)), transfers.length]))
          cursor = next
        }
        const blocks = seen.map(([index]) => index >> 1)
        expect(blocks).toEqual(blocks.toSorted((a, b) => a - b))
        expect(seen.sort(([a], [b]) => a - b)).toEqual(
          plan
            .map(({ own, transfers, internal }, index) => [index, own + transfers + internal])
            .filter(([, count]) => count),
        )
      },
    ),
    { seed: 1, numRuns: 20 },
  )
})
