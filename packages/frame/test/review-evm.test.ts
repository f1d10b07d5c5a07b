import { type Anvil, startAnvil } from '@latchkey/devnet/evm'
import { deployCollection, deployToken } from '@latchkey/devnet/tokens'
import {
  encodeFunctionData,
  erc20Abi,
  erc721Abi,
  maxUint256,
  parseTransaction,
  toHex,
  verifyTypedData,
} from 'viem'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { notSafeRequest, SiteError } from '../src/schema/index.ts'
import { createEntropy, deriveKeys } from '../src/site/keys/index.ts'
import { prepareRequest } from '../src/site/review.ts'

const keys = await deriveKeys(createEntropy())
const own = keys.addresses.eip155
const other = `0x${'22'.repeat(20)}` as const
let anvil: Anvil
let token: `0x${string}`

const prepare = (method: string, ...params: unknown[]) =>
  prepareRequest(notSafeRequest.parse({ method, params }), {
    networkId: 'eip155:31337',
    addresses: keys.addresses,
    origin: 'https://app.example',
    rpc: (name, args) =>
      anvil.rpc(name, args).catch(({ cause }) => Promise.reject(new SiteError('RPC_ERROR', cause))),
  })
const send = (transaction: object) => prepare('eth_sendTransaction', transaction)
const erc20 = (functionName: string, ...args: unknown[]) => ({
  to: token,
  data: encodeFunctionData({ abi: erc20Abi, functionName, args } as never),
})
const warningsOf = async (prepared: ReturnType<typeof prepare>) =>
  (await prepared).warnings.map(({ type }) => type)

beforeAll(async () => {
  anvil = await startAnvil()
  await anvil.rpc('anvil_setBalance', [own, toHex(10n ** 18n)])
  const deployed = await deployToken(anvil, { name: 'Dollar', symbol: 'DUSD', decimals: 6 })
  await deployed.mint(own, 5_000_000n)
  token = deployed.address
})
afterAll(() => anvil.stop())

test('what is signed is what was shown, even if the chain moves on', async () => {
  const { review, sign } = await send({ to: other, value: '0x7b' })
  await anvil.rpc('anvil_setNonce', [own, '0x1'])
  const raw = (await sign?.(keys))?.broadcast?.params[0] as `0x${string}`
  const { gas = 0n, maxFeePerGas = 0n, ...signed } = parseTransaction(raw)
  expect(signed).toMatchObject({ to: other, value: 123n, chainId: 31337, nonce: 0 })
  expect(review).toMatchObject({
    transactions: [
      { actions: [{ type: 'send', to: other, amount: 123n }], fee: gas * maxFeePerGas },
    ],
  })
})

test('an app’s gas limit is kept only when it is enough', async () => {
  async function signedGas(gas: bigint) {
    const { sign } = await send({ ...erc20('transfer', other, 1n), gas: toHex(gas) })
    return parseTransaction((await sign?.(keys))?.broadcast?.params[0] as `0x${string}`).gas
  }
  const needed = await anvil.rpc('eth_estimateGas', [
    { from: own, ...erc20('transfer', other, 1n) },
  ])
  expect(await signedGas(25_000n)).toBeGreaterThanOrEqual(BigInt(needed))
  expect(await signedGas(200_000n)).toBe(200_000n)
})

test('a rollup’s data fee is in the fee shown, and the balance must cover it', async () => {
  const oracle = '0x420000000000000000000000000000000000000F'
  // Answers every call with 1000.
  await anvil.rpc('anvil_setCode', [oracle, '0x6103e85f5260205ff3'])
  onTestFinished(() => anvil.rpc('anvil_setCode', [oracle, '0x']))
  const leaving = (rest: bigint) =>
    send({ to: other, gasPrice: '0x1', value: toHex(10n ** 18n - rest) })
  const enough = await leaving(22_000n)
  expect(enough.review).toMatchObject({ transactions: [{ fee: 23_000n }] })
  expect(enough.obstacle).toBeUndefined()
  expect((await leaving(21_999n)).obstacle).toEqual({ type: 'insufficientFunds' })
})

test('token calls are decoded with the chain’s own metadata', async () => {
  expect((await send(erc20('transfer', other, 1_500_000n))).review).toMatchObject({
    transactions: [
      {
        actions: [
          { type: 'send', to: other, amount: 1_500_000n, token: { symbol: 'DUSD', decimals: 6 } },
        ],
      },
    ],
  })
  expect(await warningsOf(send(erc20('approve', other, 5n)))).toEqual([])
  expect(await warningsOf(send(erc20('approve', other, maxUint256)))).toEqual(['unlimitedApproval'])
})

test('an NFT’s approval is not mistaken for a token amount', async () => {
  const collection = await deployCollection(anvil, { name: 'Keys' })
  const item = await collection.mint(own, 'one')
  const call = (functionName: string, ...args: unknown[]) =>
    send({
      to: collection.address,
      data: encodeFunctionData({ abi: erc721Abi, functionName, args } as never),
    })
  expect((await call('approve', other, item)).review).toMatchObject({
    transactions: [{ actions: [{ type: 'allowItem', item }] }],
  })
  expect(await warningsOf(call('setApprovalForAll', other, true))).toEqual(['collectionApproval'])
})

test('what cannot succeed cannot be signed, and odd choices are pointed out', async () => {
  expect(await send({ to: other, value: toHex(10n ** 18n) })).toMatchObject({
    obstacle: { type: 'insufficientFunds' },
  })
  const failing = await send(erc20('transfer', other, 6_000_000n))
  expect([failing.obstacle?.type, failing.sign]).toEqual(['wouldFail', undefined])
  expect(
    await warningsOf(
      send({ to: other, data: '0x12345678', gasPrice: toHex(10n ** 12n), nonce: '0x0' }),
    ),
  ).toEqual(['unknownCall', 'replacesTransaction', 'highFee'])
  await expect(send({ to: other, chainId: '0x1' })).rejects.toThrow('is for chain 1')
  await expect(send({ to: other, from: other })).rejects.toThrow('not this wallet')
  await expect(send({ to: other, nonce: '0x9' })).rejects.toThrow('skips ahead')
  await expect(send({ value: '0x1' })).rejects.toThrow('needs a recipient')
})

test.each([
  ['app.example wants you to sign in with your Ethereum account:', []],
  ['https://app.example wants you to sign in with your Ethereum account:', []],
  ['app.example.evil.example wants you to sign in with your Ethereum account:', ['otherDomain']],
  ['\n bank.example wants you to sign in with your Ethereum account:', ['otherDomain']],
  [`0x${'9c'.repeat(32)}`, ['unreadableMessage']],
])('the message %j warns of %j', async (message, expected) => {
  expect(await warningsOf(prepare('personal_sign', message, own))).toEqual(expected)
})

const permit = (message: object, domain = {}) => ({
  types: {
    Permit: [
      { name: 'spender', type: 'address' },
      { name: 'value', type: 'uint256' },
    ],
  },
  primaryType: 'Permit' as const,
  domain: { name: 'Dollar', chainId: 31337, verifyingContract: token, ...domain },
  message: { spender: other, ...message },
})
const signTyped = (data: object) => prepare('eth_signTypedData_v4', own, JSON.stringify(data))

test('a permit shows only the fields that are signed', async () => {
  const prepared = await signTyped(
    permit({ value: `${maxUint256}`, amount: '1' }, { chainId: '0x7a69' }),
  )
  expect(prepared.review).toMatchObject({
    actions: [{ amount: 'unlimited' }],
    fields: [{ name: 'spender' }, { name: 'value' }],
  })
  expect(prepared.warnings).toEqual([{ type: 'unlimitedApproval' }, { type: 'permit' }])
  const signature = (await prepared.sign?.(keys))?.result as `0x${string}`
  expect(await verifyTypedData({ ...permit({ value: maxUint256 }), address: own, signature })).toBe(
    true,
  )
})

test('typed data is refused for another chain, an inexact number or the account itself', async () => {
  await expect(signTyped(permit({ value: 1 }, { chainId: 1 }))).rejects.toThrow('is for chain 1')
  await expect(signTyped(permit({ value: 1e21 }))).rejects.toThrow(
    'message.value is not a valid uint256',
  )
  await expect(signTyped(permit({ value: 1 }, { verifyingContract: own }))).rejects.toThrow(
    'hand over control',
  )
  await expect(
    signTyped({
      types: { PackedUserOperation: [] },
      primaryType: 'PackedUserOperation',
      message: {},
    }),
  ).rejects.toThrow('hand over control')
})

const signIn = (domain: string, end = '') =>
  `${domain} wants you to sign in with your Ethereum account:\n${own}\n\nI accept the terms.\n\nURI: https://${domain}\nVersion: 1\nChain ID: 1\nNonce: 12345678\nIssued At: 2026-01-01T00:00:00Z${end}`

test.each([
  [signIn('app.example'), { statement: 'I accept the terms.' }],
  [signIn('bank.example'), undefined],
  [signIn('app.example', '\nResources:\n- urn:recap:e30'), undefined],
  [signIn('app.example', '\nAnd sell my house'), undefined],
  [`Sell my house. ${signIn('app.example')}`, undefined],
])('only a bare sign-in to the asking origin is summed up: %#', async (text, ownSignIn) => {
  expect((await prepare('personal_sign', text, own)).review.ownSignIn).toEqual(ownSignIn)
})
