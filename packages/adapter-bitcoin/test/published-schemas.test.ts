import { startBitcoin } from '@latchkey/devnet/bitcoin'
import { bitcoinKey } from '@latchkey/devnet/bitcoin-wallet'
import * as leatherRpc from '@leather.io/rpc'
import * as satsConnect from '@sats-connect/core'
import { address as addresses, Psbt } from 'bitcoinjs-lib'
import * as v from 'valibot'
import { afterAll, expect, test } from 'vitest'
import { toBitcoinError } from '../src/errors.ts'
import { signMessage, signPsbt } from '../src/index.ts'
import { createClient, installWallet, page } from './page.ts'

const [leather, sats] = [{ ...leatherRpc }, { ...satsConnect }]
const chain = await startBitcoin({ poseAs: 'mainnet' })
afterAll(() => chain.stop())
const to = bitcoinKey({ network: 'mainnet', index: 1 }).address

/** Does everything that the adapter can ask of a wallet, and gives each request with its answer. */
async function exchangesWith(dialect: string, find: () => { request }) {
  const options = { dialect, network: 'mainnet', paymentType: 'p2wpkh', esploraUrl: chain.url }
  const { wallet, id } = installWallet(options)
  const exchanges = []
  const { request } = find()
  find().request = async (method, params) => {
    const answer = await request(method, params).catch((envelope) => envelope)
    exchanges.push(JSON.parse(JSON.stringify({ method, params, ...answer })))
    if (answer.error && dialect === 'leather') throw answer
    return answer
  }
  const testnet = { ...chain.network, id: '000000000933ea01ad0ee984209779ba' }
  testnet.caipNetworkId = `bip122:${testnet.id}`
  const client = createClient([chain.network, testnet], { logLevel: 'silent' })
  await client.connect({ connectorId: id })
  for (const address of [wallet.address, wallet.ordinalsAddress])
    await signMessage(client, { message: 'Hello', address })
  const hash = await chain.fund(wallet.address, 20_000n)
  const witnessUtxo = { script: addresses.toOutputScript(wallet.address), value: 20_000n }
  const psbt = new Psbt()
    .addInput({ hash, index: 1, witnessUtxo, sighashType: 1 })
    .addOutput({ address: to, value: 19_000n })
  await signPsbt(client, { psbt })
  await client.sendTransaction({ to, value: 1_000n })
  wallet.answerNext('reject')
  await expect(client.sendTransaction({ to, value: 1_000n })).rejects.toMatchObject({
    code: 'USER_REJECTED',
  })
  const refusal = exchanges.at(-1).error
  if (dialect === 'xverse') await client.switchNetwork({ network: testnet })
  await client.disconnect()
  return { exchanges, refusal }
}

test('requests to Xverse, and the test wallet’s answers, fit @sats-connect/core’s schemas', async () => {
  const find = () => page.XverseProviders.BitcoinProvider
  const { exchanges, refusal } = await exchangesWith('xverse', find)
  const names = Object.keys(sats).flatMap((key) => /^(.+)MethodName$/.exec(key)?.[1] ?? [])
  for (const { method, params, result, error } of exchanges) {
    const name = names.find((one) => sats[`${one}MethodName`] === method)
    const message = { jsonrpc: '2.0', id: '1', method, params }
    // A field that the schema does not know is dropped, and would be missing here.
    expect(v.parse(sats[`${name}RequestMessageSchema`], message)).toEqual(message)
    if (!error) expect(v.safeParse(sats[`${name}ResultSchema`], result).issues).toBeUndefined()
  }
  expect([...new Set(exchanges.map(({ method }) => method))].sort()).toEqual([
    'sendTransfer',
    'signMessage',
    'signPsbt',
    'wallet_changeNetwork',
    'wallet_connect',
    'wallet_disconnect',
    'wallet_getAccount',
    'wallet_getNetwork',
  ])
  expect(refusal.code).toBe(sats.RpcErrorCode.USER_REJECTION)
})

test('requests to Leather, and the test wallet’s answers, fit @leather.io/rpc’s schemas', async () => {
  const { exchanges, refusal } = await exchangesWith('leather', () => page.LeatherProvider)
  for (const { method, params, result, error } of exchanges) {
    expect(leather[method].params.parse(params)).toEqual(params)
    if (!error) expect(leather[method].result.safeParse(result).error).toBeUndefined()
  }
  expect([...new Set(exchanges.map(({ method }) => method))].sort()).toEqual([
    'getAddresses',
    'sendTransfer',
    'signMessage',
    'signPsbt',
  ])
  expect(refusal.code).toBe(leather.RpcErrorCode.USER_REJECTION)
  const unknown = { error: { code: leather.RpcErrorCode.METHOD_NOT_SUPPORTED } }
  expect(toBitcoinError(unknown).code).toBe('UNSUPPORTED')
})
