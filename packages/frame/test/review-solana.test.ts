import { type SolanaChain, startSolana, tokenPrograms } from '@latchkey/devnet/solana'
import {
  AccountRole,
  appendTransactionMessageInstructions,
  compileTransaction,
  createAddressWithSeed,
  createTransactionMessage,
  getAddressDecoder,
  getAddressEncoder,
  getBase64EncodedWireTransaction,
  getProgramDerivedAddress,
  pipe,
  setTransactionMessageConfig,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
} from '@solana/kit'
import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { notSafeRequest, SiteError } from '../src/schema/index.ts'
import { createEntropy, deriveKeys } from '../src/site/keys/index.ts'
import { prepareRequest } from '../src/site/review.ts'

const keys = await deriveKeys(createEntropy())
const own = keys.addresses.solana
const other = '4vJ9JU1bJJE96FWSJKvHsmmFADCg4gpZQff4P3bkLKi'
const stranger = '8qbHbw2BbbTHBW1sbeqakYXVKRQM8Ne7pLK7m6CVfeR'
const system = '11111111111111111111111111111111'
const [tokenProgram] = Object.values(tokenPrograms) as [string]
let chain: SolanaChain

const prepare = (method: string, params: object, rpc = chain.rpc) =>
  prepareRequest(notSafeRequest.parse({ method, params }), {
    networkId: 'solana:local',
    addresses: keys.addresses,
    origin: 'https://app.example',
    rpc,
  })
const u64 = (value: bigint) => [...new Uint8Array(BigUint64Array.of(value).buffer)]
const step = (programAddress: string, accounts: string[], data: number[]) => ({
  programAddress,
  accounts: accounts.map((address) => ({ address, role: AccountRole.WRITABLE })),
  data: Uint8Array.from(data),
})

async function build(instructions: object[], payer = own, blockhash?: string, config?: object) {
  const latest = await chain.rpc<{ value: object }>('getLatestBlockhash')
  const value = { ...latest.value, ...(blockhash && { blockhash }) } as never
  return pipe(
    config
      ? setTransactionMessageConfig(config, createTransactionMessage({ version: 1 }))
      : createTransactionMessage({ version: 0 }),
    (message) => setTransactionMessageFeePayer(payer as never, message),
    (message) => setTransactionMessageLifetimeUsingBlockhash(value, message),
    (message) =>
      compileTransaction(appendTransactionMessageInstructions(instructions as never[], message)),
  )
}
const review = async (instructions: object[], payer = own, blockhash?: string) =>
  prepare('solana_signAndSendTransaction', {
    transaction: getBase64EncodedWireTransaction(await build(instructions, payer, blockhash)),
  })

beforeAll(async () => {
  chain = await startSolana()
  await chain.airdrop(own, 1_000_000_000n)
})
afterAll(() => chain.stop())

test('a token transfer names the recipient’s wallet, and costs the fee that was shown', async () => {
  const mint = await chain.createMint({ decimals: 6 })
  const from = await chain.mintTo({ mint, owner: own, amount: 9n })
  const to = await chain.mintTo({ mint, owner: other, amount: 1n })
  const budget = 'ComputeBudget111111111111111111111111111111'
  const prepared = await review([
    step(budget, [], [2, ...u64(50_000n).slice(0, 4)]),
    step(budget, [], [3, ...u64(1_000_000n)]),
    step(tokenProgram, [from, to, own], [3, ...u64(4n)]),
  ])
  expect(prepared.review).toMatchObject({
    transactions: [
      {
        fee: 55_000n,
        actions: [{ type: 'send', to: other, amount: 4n, token: { address: mint, decimals: 6 } }],
      },
    ],
  })
  const signed = await prepared.sign?.(keys)
  expect(await chain.rpc('sendTransaction', signed?.broadcast?.params)).toBe(signed?.result)
  expect(await chain.rpc('getBalance', [own])).toMatchObject({ value: 1_000_000_000 - 55_000 })
})

test('handing over an account, a lasting nonce and an unknown program each warn', async () => {
  const owner = [...getAddressEncoder().encode(other as never)]
  const { warnings } = await review([
    step(system, [other], [4, 0, 0, 0]),
    step(system, [own], [1, 0, 0, 0, ...owner]),
    step(stranger, [], [1]),
  ])
  expect(warnings.map(({ type }) => type)).toEqual([
    'handsOverAccount',
    'unknownCall',
    'neverExpires',
  ])
  await expect(review([step(system, [], [9])], other)).rejects.toThrow('no signer')
})

test('a blockhash or a durable nonce from another network is refused', async () => {
  const nonce = await createAddressWithSeed({
    baseAddress: own,
    programAddress: system,
    seed: 'n',
  } as never)
  const [me, owner] = [own, system].map((one) => [...getAddressEncoder().encode(one as never)])
  const sysvars = [
    'SysvarRecentB1ockHashes11111111111111111111',
    'SysvarRent111111111111111111111111111111111',
  ]
  const create = [3, 0, 0, 0, ...me, ...u64(1n), 0x6e, ...u64(2_000_000n), ...u64(80n), ...owner]
  const opening = await review([
    step(system, [own, nonce], create),
    step(system, [nonce, ...sysvars], [6, 0, 0, 0, ...me]),
  ])
  await chain.rpc('sendTransaction', (await opening.sign?.(keys))?.broadcast?.params)
  const { value } = await chain.rpc('getAccountInfo', [nonce, { encoding: 'base64' }])
  const stored = getAddressDecoder().decode(Buffer.from(value.data[0], 'base64').subarray(40, 72))

  const advance = step(system, [nonce, sysvars[0], own], [4, 0, 0, 0])
  const pay = step(system, [own, other], [2, 0, 0, 0, ...u64(1n)])
  expect((await review([advance, pay], own, stored)).warnings).toEqual([{ type: 'neverExpires' }])
  await Promise.all(
    [
      review([pay], own, stranger),
      review([advance, pay], own, stranger),
      review([pay, advance], own, stored),
    ].map((foreign) => expect(foreign).rejects.toThrow('for another network')),
  )
})

test('a transaction passed off as a message is refused, and text is signed', async () => {
  const sign = (bytes: ArrayLike<number>) =>
    prepare('solana_signMessage', { message: Buffer.from(bytes as never).toString('base64') })
  for (const payer of [own, other]) {
    const { messageBytes } = await build(
      [step(system, [payer, stranger], [2, 0, 0, 0, ...u64(1n)])],
      payer,
    )
    await expect(sign(messageBytes)).rejects.toThrow('This message is a transaction')
  }
  expect((await sign(Buffer.from(`I am ${own}. `.repeat(200)))).warnings).toEqual([])
})

test('random bytes are refused as a transaction with a clear error', async () => {
  const property = fc.asyncProperty(
    fc.uint8Array({ maxLength: 300, size: 'max' }),
    async (bytes) => {
      await expect(
        prepare('solana_signTransaction', { transaction: Buffer.from(bytes).toString('base64') }),
      ).rejects.toBeInstanceOf(SiteError)
    },
  )
  await fc.assert(property, { seed: 7 })
})

test('a version 1 transaction is shown, costs the fee that was shown, and is named rightly', async () => {
  const config = {
    computeUnitLimit: 5_000,
    loadedAccountsDataSizeLimit: 100_000,
    priorityFeeLamports: 700n,
  }
  const pay = step(system, [own, other], [2, 0, 0, 0, ...u64(2_000_000n)])
  const transaction = getBase64EncodedWireTransaction(await build([pay], own, undefined, config))
  const prepared = await prepare('solana_signAndSendTransaction', { transaction })
  expect(prepared.review).toMatchObject({
    transactions: [{ fee: 5_700n, actions: [{ type: 'send', to: other, amount: 2_000_000n }] }],
  })
  const before = (await chain.rpc('getBalance', [own])).value
  const signed = await prepared.sign?.(keys)
  expect(await chain.rpc('sendTransaction', signed?.broadcast?.params)).toBe(signed?.result)
  expect((await chain.rpc('getBalance', [own])).value).toBe(before - 2_005_700)
})

test.each([
  ['token-2022', 'TAX', 'TAX'],
  ['token-2022', 'SOL to you', undefined],
  ['metaplex', 'USDC', 'USDC'],
])('a %s token that calls itself %s is shown as %s', async (standard, given, symbol) => {
  const metadata = { name: 'A name', symbol: given }
  const mint = await chain.createMint(
    standard === 'metaplex' ? {} : { program: standard, metadata },
  )
  const from = await chain.mintTo({ mint, owner: own, amount: 9n })
  // The local chain lacks Metaplex's program, so its account is laid out here.
  const programAddress = 'metaqbxxUerdq28cj1RbAWkYQm3ybzjb6a8bt518x1s'
  const [program, key] = [programAddress, mint].map(getAddressEncoder().encode)
  const [record] = await getProgramDerivedAddress({
    programAddress,
    seeds: ['metadata', program, key],
  })
  const text = (value: string, size: number) => [
    size,
    0,
    0,
    0,
    ...Buffer.from(value.padEnd(size, '\0')),
  ]
  const data = Buffer.from([4, ...key, ...key, ...text('A name', 32), ...text(given, 10)])
  const rpc = async (method, params) =>
    params[0] === record
      ? { value: { owner: programAddress, data: [data.toString('base64')] } }
      : chain.rpc(method, params)
  const transfer = step(tokenProgram, [from, mint, from, own], [12, ...u64(4n), 6])
  const transaction = getBase64EncodedWireTransaction(await build([transfer]))
  const { review } = await prepare('solana_signTransaction', { transaction }, rpc)
  expect(review.transactions[0].actions[0].token).toEqual({ address: mint, decimals: 6, symbol })
})
