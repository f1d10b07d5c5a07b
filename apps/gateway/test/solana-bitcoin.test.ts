import { balanceRoute, historyRoute, nftsRoute } from '@latchkey/core/schemas'
import { startBitcoin } from '@latchkey/devnet/bitcoin'
import { bitcoinKey } from '@latchkey/devnet/bitcoin-wallet'
import { startSolana } from '@latchkey/devnet/solana'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { expect, test } from 'vitest'
import { bitcoinAdapter } from '../../../packages/adapter-bitcoin/src/index.ts'
import { solanaAdapter } from '../../../packages/adapter-solana/src/index.ts'
import { payDirectly } from '../../../packages/adapter-solana/test/pay-directly.ts'
import { ether, mockService, origin, owned, start } from './harness.ts'
import { changesOf, readActivity } from './read-activity.ts'

const [solana, bitcoin] = await Promise.all([owned(startSolana()), owned(startBitcoin())])
const gateway = await start({
  projects: [{ id: 'app', origins: [origin], ipLimit: 1_000_000 }],
  chains: [solana.network, bitcoin.network],
})
const chainId = solana.network.caipNetworkId

test('Solana: lamports past 2^53, both token programs, an NFT and history', async () => {
  const owner = solanaKey(20).address
  const lamports = 2n ** 60n + 1n
  const signature = await solana.airdrop(owner, lamports)
  const classic = await solana.createMint()
  const named = await solana.createMint({
    program: 'token-2022',
    metadata: { name: 'Tin', symbol: 'TIN' },
  })
  const art = await solana.createMint({
    program: 'token-2022',
    decimals: 0,
    metadata: { name: 'Door', symbol: 'KEY' },
  })
  for (const [mint, amount] of [
    [classic, 5n],
    [named, 1_500_000n],
    [art, 1n],
  ])
    await solana.mintTo({ mint, owner, amount })

  const { balances } = await gateway.read(balanceRoute, owner, { chainId })
  expect(Object.fromEntries(balances.map((item) => [item.address ?? 'SOL', item.amount]))).toEqual({
    SOL: `${lamports}`,
    [classic]: '5',
    [named]: '1500000',
  })
  expect(balances.find((item) => item.address === named).symbol).toBe('TIN')
  expect((await gateway.read(nftsRoute, owner, { chainId })).data).toMatchObject([
    { address: art, name: 'Door' },
  ])
  expect((await gateway.read(historyRoute, owner, { chainId })).data.at(-1)).toMatchObject({
    id: signature,
    metadata: { operationType: 'receive' },
    transfers: [{ amount: `${lamports}` }],
  })

  const proxied = await fetch(`${gateway.url}/v1?projectId=app&chainId=${chainId}`, {
    method: 'POST',
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'getBalance', params: [owner] }),
  })
  expect(await proxied.text()).toContain(`"value":${lamports}`)
})

test('Solana: a token transfer is read from balance changes and named by Metaplex', async () => {
  const [me, other, mint] = [0, 1, 2].map((index) => solanaKey(index).address)
  const held = (owner, amount) => ({ mint, owner, uiTokenAmount: { amount, decimals: 2 } })
  const padded = (text) =>
    Buffer.concat([Buffer.from([10, 0, 0, 0]), Buffer.from(text.padEnd(10, '\0'))])
  const metadata = Buffer.concat([Buffer.alloc(65), ...['Bonk', 'BONK', ''].map(padded)])
  const results = {
    getSignaturesForAddress: [{ signature: 's'.repeat(88), slot: 1 }],
    getTokenAccountsByOwner: { value: [] },
    getMultipleAccounts: { value: [null, { data: [metadata.toString('base64'), 'base64'] }] },
    getTransaction: {
      blockTime: 1,
      transaction: { message: { accountKeys: [me], header: { numRequiredSignatures: 1 } } },
      meta: {
        err: null,
        fee: 5000,
        preBalances: [9000],
        postBalances: [4000],
        preTokenBalances: [held(me, '300')],
        postTokenBalances: [held(me, '50'), held(other, '250')],
      },
    },
  }
  const rpcUrls = [await mockService((_url, { id, method }) => ({ id, result: results[method] }))]
  const mocked = await start({ chains: [{ id: 'solana:mock', nativeCurrency: ether, rpcUrls }] })
  expect((await mocked.read(historyRoute, me, { chainId: 'solana:mock' })).data).toMatchObject([
    {
      metadata: { operationType: 'send', sentTo: other, fee: '5000' },
      transfers: [{ quantity: { numeric: '2.5' }, fungible_info: { symbol: 'BONK' } }],
    },
  ])
})

test('Solana: each row equals the balance changes, also of a transfer that names no owner', async () => {
  const [me, other] = [3, 4].map((index) => solanaKey(index).address)
  const mint = await solana.createMint()
  const source = await solana.mintTo({ mint, owner: me, amount: 100n })
  const destination = await solana.mintTo({ mint, owner: other, amount: 0n })
  const read = async () => {
    const native = async (owner) => BigInt((await solana.rpc('getBalance', [owner])).value)
    const held = async (at) =>
      BigInt((await solana.rpc('getTokenAccountBalance', [at])).value.amount)
    return Promise.all([native(me), held(source), native(other), held(destination)])
  }
  const rows = { [me]: [], [other]: [] }
  // More than a page, from two lists, with one that fails.
  for (let index = 1n; index <= 45n; index++) {
    const before = await read()
    const tokens = { source, to: destination, amount: index === 44n ? 1_000n : 1n }
    const hash = await payDirectly(solana, 3, index % 3n ? tokens : { to: other, amount: index })
    const change = (await read()).map((after, at) => after - before[at])
    for (const [at, owner] of [me, other].entries()) {
      const moved = [
        ['', change[2 * at]],
        [mint, change[2 * at + 1]],
      ].filter(([, amount]) => amount)
      if (moved.length) rows[owner].unshift([hash, Object.fromEntries(moved)])
    }
  }
  const sent = await readActivity(gateway, solana.network, me, solanaAdapter())
  const received = await readActivity(gateway, solana.network, other, solanaAdapter())
  const shown = ({ items }) => items.map((item) => [item.hash, changesOf(item)])
  const funded = [expect.any(String), { '': 100n * 10n ** 9n }]
  expect(shown(sent)).toEqual([...rows[me], [expect.any(String), { [mint]: 100n }], funded])
  expect(shown(received)).toEqual([...rows[other], funded])
  expect(sent.items[1]).toMatchObject({ status: 'failed' })
  expect(received.items[1]).toMatchObject({
    operation: 'receive',
    counterparty: me,
    time: expect.any(Number),
  })
  expect([sent.partial, received.partial]).toEqual([undefined, undefined])
})

test.each([
  ['has forgotten', { result: null }],
  [
    'cannot give in that version',
    { error: { code: -32015, message: 'Transaction version (2) is not supported' } },
  ],
])('Solana: a transaction that the node %s makes history partial', async (_, answer) => {
  const results = {
    getTokenAccountsByOwner: { result: { value: [] } },
    getSignaturesForAddress: { result: [{ signature: 's'.repeat(88), slot: 1 }] },
  }
  const rpcUrls = [
    await mockService((_url, { id, method }) => ({ id, ...(results[method] ?? answer) })),
  ]
  const mocked = await start({ chains: [{ id: 'solana:mock', nativeCurrency: ether, rpcUrls }] })
  expect(await mocked.read(historyRoute, solanaKey(0).address, { chainId: 'solana:mock' })).toEqual(
    { data: [], next: null, partial: true },
  )
})

test('Bitcoin: a server of another network is not believed, and a 429 is waited out', async () => {
  const { address } = bitcoinKey({ index: 7 })
  await bitcoin.fund(address, 700n)
  const stats = { funded_txo_sum: 1, spent_txo_sum: 0 }
  const signet = await mockService(({ pathname }) =>
    pathname === '/block-height/0'
      ? new Response('00000008819873e925422c1ff0f99f7cc9bbb232af63a077a480a3633bee1ef6')
      : { chain_stats: stats, mempool_stats: stats },
  )
  let refusals = 1
  const busy = await mockService(({ pathname }) =>
    pathname.startsWith('/address') && refusals-- > 0 ? 429 : fetch(bitcoin.url + pathname),
  )
  const mocked = await start({ chains: [{ ...bitcoin.network, rpcUrls: [signet, busy] }] })
  const query = { chainId: bitcoin.network.caipNetworkId }
  expect((await mocked.read(balanceRoute, address, query)).balances).toMatchObject([
    { amount: '700' },
  ])
})

test('Bitcoin: balance and history from Esplora', async () => {
  const { address } = bitcoinKey()
  const query = { chainId: bitcoin.network.caipNetworkId }
  const txid = await bitcoin.fund(address, 12_345n)
  expect((await gateway.read(balanceRoute, address, query)).balances).toMatchObject([
    { amount: '12345', quantity: { numeric: '0.00012345' } },
  ])
  expect((await gateway.read(historyRoute, address, query)).data).toMatchObject([
    {
      id: txid,
      metadata: { operationType: 'receive', status: 'confirmed' },
      transfers: [{ amount: '12345' }],
    },
  ])
})

test('Bitcoin: a payment leaves out its change', async () => {
  const [me, other] = ['q', 'p'].map((letter) => `bc1q${letter.repeat(38)}`)
  const output = (scriptpubkey_address, value) => ({ scriptpubkey_address, value })
  const payment = {
    txid: 'a'.repeat(64),
    fee: 10,
    vin: [{ prevout: output(me, 100) }],
    vout: [output(other, 30), output(me, 60), { value: 0 }],
    status: { confirmed: false },
  }
  const rpcUrls = [await mockService(() => 429), await mockService(() => [payment])]
  const mocked = await start({ chains: [{ id: 'bip122:mock', nativeCurrency: ether, rpcUrls }] })
  expect((await mocked.read(historyRoute, me, { chainId: 'bip122:mock' })).data).toMatchObject([
    {
      metadata: {
        operationType: 'send',
        status: 'pending',
        minedAt: null,
        sentTo: other,
        fee: '10',
      },
      transfers: [{ amount: '30' }],
    },
  ])
})

test('Bitcoin: each row equals the balance changes, for sender and recipient', async () => {
  // It stands in for a page, so it comes after everything else here.
  const { createClient, installWallet } = await import(
    '../../../packages/adapter-bitcoin/test/page.ts'
  )
  const { id } = installWallet({ dialect: 'standard', esploraUrl: bitcoin.url })
  const client = createClient([bitcoin.network])
  const { address } = await client.connect({ connectorId: id })
  const to = bitcoinKey({ index: 8 }).address
  await bitcoin.fund(address, 100_000n)
  const hash = await client.sendTransaction({ to, value: 30_000n })
  const coins = await (await fetch(`${bitcoin.url}/address/${address}/utxo`)).json()
  const sent = (await readActivity(gateway, bitcoin.network, address, bitcoinAdapter())).items
  expect(sent.map(changesOf)).toEqual([{ '': BigInt(coins[0].value) - 100_000n }, { '': 100_000n }])
  expect(sent[0]).toMatchObject({ hash, operation: 'send', counterparty: to })
  expect((await readActivity(gateway, bitcoin.network, to, bitcoinAdapter())).items).toMatchObject([
    { hash, operation: 'receive', counterparty: address, transfers: [{ amount: 30_000n }] },
  ])
})
