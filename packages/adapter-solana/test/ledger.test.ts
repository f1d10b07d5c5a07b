import { createLatchkey } from '@latchkey/core'
import { contextOf } from '@latchkey/core/internal'
import { previewTransaction } from '@latchkey/core/preview'
import { reviewSend, type SendParams, send } from '@latchkey/core/send'
import { tokenBalances } from '@latchkey/core/tokens'
import { transactions } from '@latchkey/core/transactions'
import { startSolana } from '@latchkey/devnet/solana'
import { createSolanaWallet, solanaKey } from '@latchkey/devnet/solana-wallet'
import { getAddressDecoder } from '@solana/kit'
import * as fc from 'fast-check'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { solanaAdapter } from '../src/index.ts'

const chain = await startSolana()
afterAll(() => chain.stop())
const sol = chain.network.nativeCurrency
const lamports = async (address: string) => BigInt((await chain.rpc('getBalance', [address])).value)
let nextAccount = 20

async function connect() {
  const { wallet, address } = createSolanaWallet({ account: nextAccount++ })
  await chain.airdrop(address, 1_000_000_000n)
  const client = createLatchkey({
    metadata: { name: 'Test', url: 'https://app.example' },
    networks: [chain.network],
    adapters: [solanaAdapter()],
    connectors: [
      {
        id: 'own',
        name: 'Own',
        type: 'EXTERNAL',
        namespaces: ['solana'],
        connect: async () => wallet,
      },
    ],
  })
  onTestFinished(client.destroy)
  const { caipAddress: key } = await client.connect({ connectorId: 'own' })
  async function pay(params: SendParams) {
    const review = await reviewSend(client, params)
    const preview = await previewTransaction(client, await review.build())
    const hash = await send(client, { review })
    expect(await transactions(client).wait({ hash })).toMatchObject({ status: 'confirmed' })
    return { review, preview }
  }
  return { client, address, key, pay, to: solanaKey(nextAccount++).address }
}

test('rent is respected on both sides, and Max empties the account', async () => {
  const { client, address, pay, to } = await connect()
  const review = (amount: string) => reviewSend(client, { token: sol, amount, to })
  const minimum = (await chain.rpc('getMinimumBalanceForRentExemption', [0])) / 1e9
  await expect(review('0.0001')).rejects.toThrow(`Send at least ${minimum} SOL`)
  await expect(review('0.9999')).rejects.toThrow(`has to keep ${minimum} SOL`)
  await expect(review('1')).rejects.toThrow('network fee included')
  await expect(review('2')).rejects.toThrow('more than your balance')
  const sent = await pay({ token: sol, amount: 'max', to })
  expect([await lamports(address), await lamports(to)]).toEqual([0n, sent.review.amount])
  expect(sent.preview.changes).toMatchObject([{ amount: -1_000_000_000n }])
})

test('a Token-2022 transfer costs and delivers what was reviewed and previewed', async () => {
  const { client, address, key, pay, to } = await connect()
  const mint = await chain.createMint({
    program: 'token-2022',
    metadata: { name: 'Taxed', symbol: 'TAX' },
    transferFee: { basisPoints: 100, maximum: 10n ** 9n },
  })
  await chain.mintTo({ mint, owner: address, amount: 9_000_000n })
  await tokenBalances(client).fetch(key)
  const [, token] = tokenBalances(client).get()[key].tokens
  expect(token).toMatchObject({ symbol: 'TAX', value: 9_000_000n, verified: false })

  const { review, preview } = await pay({ token, amount: '1.000001', to })
  expect(await lamports(address)).toBe(1_000_000_000n - review.fee - review.deposit)
  expect(preview.changes.map(({ amount }) => amount)).toEqual([
    -review.deposit - review.fee,
    -1_000_001n,
  ])
  const { value } = await chain.rpc('getTokenAccountsByOwner', [
    to,
    { mint },
    { encoding: 'jsonParsed' },
  ])
  expect(value[0].account.data.parsed.info.tokenAmount.amount).toBe(
    `${1_000_001n - review.tokenFee}`,
  )
  expect((await pay({ token, amount: '1', to })).review.deposit).toBeUndefined()
})

test('a mint is warned of, and a token account or a malformed address refused', async () => {
  const { client, address } = await connect()
  const mint = await chain.createMint()
  const account = await chain.mintTo({ mint, owner: address, amount: 5n })
  const token = { address: mint, name: 'Coin', symbol: 'COIN', decimals: 6 }
  const review = (to: string) => reviewSend(client, { token, amount: 1n, to })
  expect((await review(` ${mint} `)).warnings).toEqual(['tokenContract'])
  await expect(review(account)).rejects.toThrow('This is a token account')
  for (const text of ['friend.eth', '0x12', address.slice(8)])
    await expect(review(text)).rejects.toThrow('not an address on Local Solana')
})

test('a transaction whose blockhash has run out is dropped', { timeout: 30_000 }, async () => {
  const { client, address } = await connect()
  const hash = '1'.repeat(64)
  transactions(client).track({ hash, address, networkId: chain.network.caipNetworkId })
  await expect
    .poll(() => transactions(client).get().list[0]?.checkpoint, { timeout: 20_000 })
    .toBeDefined()
  chain.advance(200)
  expect(await transactions(client).wait({ hash })).toMatchObject({ status: 'dropped' })
})

test.each([
  ['the least in quiet blocks', [0, 0, 0], 20n],
  ['what three in four recent blocks took', [9e9, 50_000, 0, 10_000], 1_000n],
  ['no more than the cap', [9e9], 40_000n],
])('a transfer’s priority fee is %s, and is charged as reviewed', async (_, prices, priority) => {
  const { client, address, pay, to } = await connect()
  chain.setRecentFees(prices)
  onTestFinished(() => chain.setRecentFees([0]))
  const { review } = await pay({ token: sol, amount: '0.1', to })
  const transfer = { network: client.networks[0], address, to, token: sol, amount: 1n }
  const { priorityFee } = await (await ledgerOf(client)).prepareTransfer(transfer)
  expect([review.fee, priorityFee]).toEqual([5_000n + priority, priority])
  await client.sendTransaction({ to, value: 200_000_000n })
  expect(await lamports(address)).toBe(700_000_000n - 2n * review.fee)
})

const ledgerOf = (client) => contextOf(client).config.adapters.get('solana').loadLedger()

test('a Solana Pay link is read, and its memo and reference reach the chain', async () => {
  const { client, address, to } = await connect()
  const ledger = await ledgerOf(client)
  const [network] = client.networks
  const read = (text: string) => ledger.parseRecipient(text, network)
  const [reference, mint] = [solanaKey(90).address, solanaKey(91).address]
  for (const text of [` ${to}\n`, `solana:${to}?label=Shop`, `${network.caipNetworkId}:${to}`])
    expect(read(text)).toEqual({ to })
  expect(read(`SOLANA:${to}?amount=1.5&spl-token=${mint}`)).toEqual({
    to,
    token: mint,
    amount: { decimal: '1.5' },
  })
  for (const [text, reason] of [
    ['solana:https%3A%2F%2Fshop.example%2Fpay', 'more than a transfer'],
    [`solana:${to}?amount=1e3`, 'damaged'],
    [`solana:${to}?amount=1&amount=2`, 'damaged'],
    [`solana:${to}?spl-token=`, 'damaged'],
    [`solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp:${to}`, 'another network'],
    [`ethereum:0x${'1'.repeat(40)}`, 'for Ethereum, and you are on Local Solana'],
  ])
    expect(() => read(text)).toThrow(reason)

  const { tag, token } = read(`solana:${to}?amount=0.1&memo=Order%2012&reference=${reference}`)
  expect(token).toBeNull()
  const { signal } = new AbortController()
  const transfer = { network, address, signal, to, tag, token: sol, amount: 100_000_000n }
  const hash = await client.sendTransaction(await (await ledger.prepareTransfer(transfer)).build())
  expect(await chain.rpc('getSignaturesForAddress', [reference])).toMatchObject([
    { signature: hash },
  ])
  expect((await chain.rpc('getTransaction', [hash])).meta.logMessages.join()).toContain('Order 12')
})

test('any Solana Pay link keeps its address, amount and memo, and other text fails with a reason', async () => {
  const { client, to } = await connect()
  const ledger = await ledgerOf(client)
  const read = (text: string) => ledger.parseRecipient(text, client.networks[0])
  const address = fc
    .uint8Array({ minLength: 32, maxLength: 32 })
    .map((raw) => getAddressDecoder().decode(raw))
  const decimal = fc.stringMatching(/^\d{1,11}(\.\d{1,9})?$/)
  const memo = fc.string({ unit: 'grapheme', minLength: 1 })
  await fc.assert(
    fc.property(address, address, decimal, memo, (payee, mint, amount, text) => {
      const query = `amount=${amount}&memo=${encodeURIComponent(text)}&spl-token=${mint}`
      expect(read(`solana:${payee}?${query}`)).toEqual({
        to: payee,
        token: mint,
        amount: { decimal: amount },
        tag: { memo: text, references: [] },
      })
    }),
    { seed: 1 },
  )
  const parts = [to, '?', '&', 'amount=', 'spl-token=', 'reference=', '1', '.', ':', '%', '/', 'é']
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts)), (list) => {
      let outcome: unknown
      try {
        outcome = read(`solana:${to}${list.join('')}`).to === to
      } catch (error) {
        outcome = Boolean(error.cause?.reason)
      }
      expect(outcome).toBe(true)
    }),
    { seed: 1, numRuns: 500 },
  )
})
