import { contextOf } from '@latchkey/core/internal'
import { reviewSend, send } from '@latchkey/core/send'
import { startBitcoin } from '@latchkey/devnet/bitcoin'
import { bitcoinKey } from '@latchkey/devnet/bitcoin-wallet'
import { getBitcoinWalletStandard } from '@metamask/bitcoin-wallet-standard'
import { getWallets } from '@wallet-standard/app'
import { address as addresses, networks, Psbt } from 'bitcoinjs-lib'
import * as fc from 'fast-check'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { signPsbt } from '../src/index.ts'
import { createClient, installWallet } from './page.ts'

const chain = await startBitcoin({ autoMine: false })
afterAll(() => chain.stop())
const token = chain.network.nativeCurrency
const to = bitcoinKey({ index: 1 }).address
const get = (path: string) => fetch(chain.url + path).then((response) => response.json())

async function connect(dialect = 'standard', coins = [30_000n, 40_000n]) {
  const { wallet, id, account } = installWallet({
    dialect,
    esploraUrl: chain.url,
    paymentType: 'p2wpkh',
  })
  for (const value of coins) await chain.fund(wallet.address, value)
  const client = createClient([chain.network])
  await client.connect({ connectorId: id })
  const ledger = await contextOf(client).config.adapters.get('bip122').loadLedger()
  const [network] = client.networks
  const check = (hash, checkpoint?) =>
    ledger.checkTransaction({ network, address: wallet.address, hash, checkpoint })
  const review = (amount, payee = to) => reviewSend(client, { token, amount, to: payee })
  return {
    client,
    wallet,
    account,
    check,
    review,
    read: (text) => ledger.parseRecipient(text, network),
  }
}

test('Send pays the fee that was reviewed, is followed into a block, and Max leaves nothing', async () => {
  const { client, wallet, check, review } = await connect()
  await expect(review('0.000002')).rejects.toThrow('Send at least 0.00000294 BTC')
  await expect(review('0.0007')).rejects.toThrow('the most that you can send is 0.000696')
  await expect(review('1')).rejects.toThrow('more than your balance of 0.0007 BTC')
  for (const amount of ['0.0005', 'max']) {
    const reviewed = await review(amount)
    const hash = await send(client, { review: reviewed })
    const { fee, vout } = await get(`/tx/${hash}`)
    expect([fee, vout[0].value].map(BigInt)).toEqual([reviewed.fee, reviewed.amount])
    expect(await check(hash)).toMatchObject({ status: 'pending' })
    await chain.mine()
    expect(await check(hash)).toMatchObject({ status: 'confirmed' })
  }
  expect(await get(`/address/${wallet.address}/utxo`)).toEqual([])
  client.switchAccount({ address: wallet.ordinalsAddress })
  await expect(review('0.0001')).rejects.toThrow('holds ordinals')
})

test('a wallet that picks its own fee is shown none, and Max leaves room for it', async () => {
  const { client, review } = await connect('xverse')
  const reviewed = await review('max')
  expect(reviewed.fee).toBeUndefined()
  const { vout } = await get(`/tx/${await send(client, { review: reviewed })}`)
  expect(vout.map(({ value }) => BigInt(value))).toContain(reviewed.amount)
})

test.each([
  ['a higher fee', 10_000n, 'confirmed'],
  ['another payment', 9_000n, 'replaced'],
])('a transfer that is replaced by %s ends under the new id', async (_, paid, status) => {
  const { client, account, check } = await connect('standard', [50_000n])
  const hash = await client.sendTransaction({ to, value: 10_000n })
  const { checkpoint } = await check(hash)
  const [{ txid, vout }] = (await get(`/tx/${hash}`)).vin
  const { script } = bitcoinKey({ index: account }).spend
  const psbt = new Psbt()
    .addInput({ hash: txid, index: vout, witnessUtxo: { script, value: 50_000n } })
    .addOutput({ script: bitcoinKey({ index: 1 }).spend.script, value: paid })
    .addOutput({ script, value: 38_000n })
  const { txid: replacedBy } = await signPsbt(client, { psbt, broadcast: true })
  expect(await check(hash, checkpoint)).toMatchObject({ status: 'pending' })
  await chain.mine()
  expect(await check(hash, checkpoint)).toEqual({ status, replacedBy })
})

test('a BIP-21 link is read, or refused with the reason', async () => {
  const { read } = await connect('standard', [])
  for (const text of [
    `BITCOIN:${to.toUpperCase()}`,
    `bitcoin:${to}?lightning=lnbc1&label=A`,
    `${chain.network.caipNetworkId}:${to}`,
  ])
    expect(read(text)).toEqual({ to })
  for (const [text, reason] of [
    [`bitcoin:${to}?req-escrow=1`, 'more than a transfer'],
    ['bitcoin:?lightning=lnbc1', 'more than a transfer'],
    [`bitcoin:${to}?amount=1,5`, 'damaged'],
    [`bitcoin:${to}?amount=1&AMOUNT=2`, 'damaged'],
    [`bitcoin:${bitcoinKey({ network: 'mainnet' }).address}`, 'another network'],
    [`0x${'1'.repeat(40)}`, 'another network'],
    [`bitcoin:${to.slice(0, -1)}`, 'not an address'],
  ])
    expect(() => read(text), text).toThrow(reason)
  await fc.assert(
    fc.property(fc.nat(21e6), fc.stringMatching(/^\d{1,8}$/), fc.string(), (whole, part, label) => {
      const decimal = `${whole}.${part}`
      expect(read(`bitcoin:${to}?${new URLSearchParams({ label, amount: decimal })}`)).toEqual({
        to,
        token: null,
        amount: { decimal },
      })
    }),
    { seed: 1 },
  )
})

test('MetaMask’s own wallet object sends, and is not asked to sign a PSBT that it would rewrite', async () => {
  // Its Bitcoin snap keeps a PSBT's outputs and picks the rest, as this wallet's own transfer does.
  const { client: snap, wallet, account } = await connect('xverse')
  const scope = 'bip122:regtest'
  const asked = []
  const metamask = getBitcoinWalletStandard({
    client: {
      onNotification: () => () => {},
      getSession: async () => ({
        sessionScopes: { [scope]: { accounts: [`${scope}:${wallet.address}`] } },
      }),
      async invokeMethod({ request: { params } }) {
        asked.push(params.options)
        // bitcoinjs-lib cannot read back a transaction with no inputs. The snap's rust-bitcoin can.
        const transaction = Buffer.from(params.psbt, 'base64').subarray(8)
        expect([...transaction.subarray(4, 6)]).toEqual([0, 1])
        const value = transaction.readBigUInt64LE(6)
        const script = transaction.subarray(15, 15 + transaction[14])
        const payee = addresses.fromOutputScript(script, networks.regtest)
        return { psbt: params.psbt, txid: await snap.sendTransaction({ to: payee, value }) }
      },
    },
  })
  onTestFinished(getWallets().register(metamask))
  const client = createClient([chain.network])
  const { allAccounts } = await client.connect({ connectorId: 'MetaMask' })
  expect(allAccounts).toEqual([{ address: wallet.address, type: 'payment' }])
  const { vout } = await get(`/tx/${await client.sendTransaction({ to, value: 12_345n })}`)
  expect(vout).toContainEqual(expect.objectContaining({ scriptpubkey_address: to, value: 12_345 }))

  const { script } = bitcoinKey({ index: account }).spend
  const psbt = new Psbt()
    .addInput({ hash: '1'.repeat(64), index: 0, witnessUtxo: { script, value: 2_000n } })
    .addOutput({ script, value: 1_000n })
  await expect(signPsbt(client, { psbt })).rejects.toMatchObject({ code: 'UNSUPPORTED' })
  expect(asked).toEqual([{ fill: true, broadcast: true }])
})
