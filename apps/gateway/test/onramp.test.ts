import { generateKeyPairSync } from 'node:crypto'
import {
  historyRoute,
  onrampOptionsRoute,
  onrampProofMessage,
  onrampProvidersRoute,
  onrampQuoteRoute,
  onrampUrlRoute,
} from '@latchkey/core/schemas'
import { startAnvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { startOnramp } from '@latchkey/devnet/onramp'
import { jwtVerify } from 'jose'
import { beforeEach, expect, test } from 'vitest'
import { mockService, owned, start } from './harness.ts'

const money = (value: string, currency = 'USD') => ({ value, currency })
const hash = `0x${'ab'.repeat(32)}`
const bought = {
  transaction_id: 'id',
  created_at: '2026-01-02T03:04:05Z',
  purchase_network: 'base',
  purchase_amount: money('24.5', 'USDC'),
}
const usdcOn = (name: string) => ({
  name,
  display_name: name,
  chain_id: '1',
  contract_address: '0x',
})
const answers = {
  token: { token: 'one-use', channel_id: '' },
  options: {
    payment_currencies: [{ id: 'EUR', limits: [{ id: 'CARD', min: '2', max: '500' }] }],
    purchase_currencies: [
      {
        id: 'uuid',
        name: 'USD Coin',
        symbol: 'USDC',
        networks: [usdcOn('ethereum'), usdcOn('base')],
      },
      { id: 'other', name: 'Dai', symbol: 'DAI', networks: [usdcOn('ethereum')] },
    ],
  },
  quote: {
    paymentTotal: money('25.00'),
    paymentSubtotal: money('24.50'),
    purchaseAmount: money('24.5', 'USDC'),
    coinbaseFee: money('0.50'),
    networkFee: money('0'),
    quoteId: 'q',
  },
  transactions: {
    next_page_key: 'more',
    transactions: [
      { ...bought, status: 'ONRAMP_TRANSACTION_STATUS_SUCCESS', tx_hash: hash },
      { ...bought, status: 'ONRAMP_TRANSACTION_STATUS_IN_PROGRESS', tx_hash: '0x' },
      { ...bought, status: 'ONRAMP_TRANSACTION_STATUS_SUCCESS', purchase_network: 'ethereum' },
    ],
  },
}
let seen = []
let down = false
const api = await mockService((url, body, headers) => {
  seen.push({
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    body,
    jwt: headers.authorization?.slice(7),
  })
  return down ? 500 : answers[url.pathname.split('/').at(-1)]
})
beforeEach(() => {
  seen = []
  down = false
})

const chain = await owned(startAnvil({ chainId: 8453 }))
const solana = 'solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp'
const chains = ['eip155:8453', 'eip155:56', solana].map((id) => ({ ...chain.network, id }))
const edwards = generateKeyPairSync('ed25519')
const { d, x } = edwards.privateKey.export({ format: 'jwk' })
const secret = Buffer.concat([d, x].map((part) => Buffer.from(part, 'base64url'))).toString(
  'base64',
)
const coinbase = {
  COINBASE_KEY_ID: 'key-id',
  COINBASE_KEY_SECRET: secret,
  COINBASE_API_URL: `${api}/onramp/v1`,
}
const gateway = await start({ env: { ...coinbase, MELD_PUBLIC_KEY: 'meld-key' }, chains })
const wallet = evmAccount(0)

async function prove({ signer = wallet, issuedAt = Date.now(), chainId = 'eip155:8453' } = {}) {
  const message = onrampProofMessage({
    projectId: 'app',
    chainId,
    address: wallet.address,
    issuedAt,
  })
  return { issuedAt, signature: await signer.signMessage({ message }) }
}
const checkout = (change = {}) =>
  gateway.call(
    onrampUrlRoute.path,
    {},
    {
      provider: 'coinbase',
      destinationWallets: [{ address: wallet.address, assets: ['USDC'] }],
      defaultNetwork: 'eip155:8453',
      paymentCurrency: 'EUR',
      presetFiatAmount: '25.00',
      ...change,
    },
  )
const quote = (change = {}) =>
  gateway.call(
    onrampQuoteRoute.path,
    {},
    {
      purchaseCurrency: 'USDC',
      paymentCurrency: 'EUR',
      amount: '25.00',
      network: 'eip155:8453',
      ...change,
    },
  )

test('lists only what is set up, with the chains that each provider serves', async () => {
  const { providers } = await gateway.read(onrampProvidersRoute, '')
  expect(providers.map(({ name, supportedChains }) => [name, supportedChains])).toEqual([
    ['coinbase', ['eip155:8453']],
    ['meld', ['eip155:8453', solana]],
  ])
  expect(JSON.stringify(providers)).not.toContain(secret)
})

test('mints a Coinbase token for one wallet on one network, under a JWT that verifies', async () => {
  const url = new URL((await checkout({ proof: await prove() })).body.url)
  const { path, body, jwt } = seen.at(-1)
  expect([path, body]).toEqual([
    '/onramp/v1/token',
    {
      addresses: [{ address: wallet.address, blockchains: ['base'] }],
      assets: ['USDC'],
      clientIp: '127.0.0.1',
    },
  ])
  const { payload, protectedHeader } = await jwtVerify(jwt, edwards.publicKey, {
    issuer: 'cdp',
    subject: 'key-id',
    audience: 'cdp_service',
  })
  expect(protectedHeader).toEqual({
    alg: 'EdDSA',
    kid: 'key-id',
    typ: 'JWT',
    nonce: expect.stringMatching(/^[\da-f]{32}$/),
  })
  expect(payload).toMatchObject({
    uris: [`POST ${new URL(api).host}/onramp/v1/token`],
    exp: payload.nbf + 120,
  })
  expect(url.origin + url.pathname).toBe('https://pay.coinbase.com/buy/select-asset')
  expect(Object.fromEntries(url.searchParams)).toMatchObject({
    sessionToken: 'one-use',
    defaultNetwork: 'base',
    defaultAsset: 'USDC',
    defaultExperience: 'buy',
    presetFiatAmount: '25.00',
    fiatCurrency: 'EUR',
  })

  const { data, next } = await gateway.read(historyRoute, wallet.address, {
    chainId: 'eip155:8453',
    onramp: 'coinbase',
  })
  expect(seen.at(-1).path).toBe(
    `/onramp/v1/buy/user/${url.searchParams.get('partnerUserRef')}/transactions`,
  )
  expect(data.map(({ id, metadata }) => [id, metadata.operationType, metadata.status])).toEqual([
    [hash, 'buy', 'confirmed'],
    ['id', 'buy', 'pending'],
  ])
  expect([data[0].transfers[0].quantity.numeric, next]).toEqual(['24.5', 'more'])
})

test('an EC key signs ES256, and an unreadable or lone one stops the start', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const pem = privateKey.export({ type: 'sec1', format: 'pem' }).replaceAll('\n', '\\n')
  const other = await start({ env: { ...coinbase, COINBASE_KEY_SECRET: pem }, chains })
  await other.read(onrampOptionsRoute, '', { chainId: 'eip155:8453' })
  expect((await jwtVerify(seen[0].jwt, publicKey)).payload.uris).toEqual([
    `GET ${new URL(api).host}/onramp/v1/buy/options`,
  ])
  expect((await other.read(onrampProvidersRoute, '')).providers).toHaveLength(1)
  await expect(start({ env: { ...coinbase, COINBASE_KEY_SECRET: 'nope' } })).rejects.toThrow(
    /COINBASE_KEY_SECRET/,
  )
})

test('without a fresh proof by that wallet for that chain, Coinbase is never asked', async () => {
  const proofs = [
    undefined,
    await prove({ signer: evmAccount(1) }),
    await prove({ issuedAt: Date.now() - 16 * 60_000 }),
    await prove({ chainId: 'eip155:1' }),
  ]
  for (const proof of proofs)
    expect((await checkout({ proof })).body.error.code).toBe('PROOF_REQUIRED')
  expect(seen).toEqual([])
})

test('quotes in Coinbase’s shape, and reads either casing back', async () => {
  const { body } = await quote({ country: 'US', subdivision: 'NY' })
  expect(seen[0].query).toEqual({ country: 'US', subdivision: 'NY' })
  expect(seen[1].body).toEqual({
    country: 'US',
    subdivision: 'NY',
    payment_amount: '25.00',
    payment_currency: 'EUR',
    payment_method: 'CARD',
    purchase_currency: 'USDC',
    purchase_network: 'base',
  })
  expect(onrampQuoteRoute.response.parse(body).purchaseAmount).toEqual({
    amount: '24.5',
    currency: 'USDC',
  })
})

test('limits, assets and networks hold for quotes and for URLs', async () => {
  const proof = await prove()
  for (const [amount, code] of [
    ['1.99', 'OUT_OF_LIMITS'],
    ['2', undefined],
    ['500.00', undefined],
    ['500.01', 'OUT_OF_LIMITS'],
    ['1e2', 'INVALID_INPUT'],
  ]) {
    expect((await quote({ amount })).body.error?.code).toBe(code)
    expect((await checkout({ proof, presetFiatAmount: amount })).body.error?.code).toBe(code)
  }
  expect((await quote({ purchaseCurrency: 'DAI' })).body.error.field).toBe('purchaseCurrency')
  expect((await checkout({ proof, defaultNetwork: 'eip155:56' })).body.error.code).toBe(
    'UNSUPPORTED_CHAIN',
  )
})

test('in an outage options fall back to the defaults, and a quote is never made up', async () => {
  down = true
  const { paymentCurrencies } = await gateway.read(onrampOptionsRoute, '', {
    chainId: 'eip155:8453',
  })
  expect(paymentCurrencies).toEqual([
    {
      id: 'USD',
      payment_method_limits: [
        { id: 'card', min: '10.00', max: '7500.00' },
        { id: 'ach_bank_account', min: '10.00', max: '25000.00' },
      ],
    },
  ])
  expect((await quote({ paymentCurrency: 'USD' })).status).toBe(503)
})

test('Meld’s URL locks the wallet, and a currency code that names the network', async () => {
  const address = '9WzDXwBbmkg8ZTbNMqUxvQRAyrZzDsGYdLVL9zYtAWWM'
  const meld = { provider: 'meld', paymentCurrency: 'USD' }
  const { body } = await checkout({
    ...meld,
    defaultNetwork: solana,
    destinationWallets: [{ address, assets: ['SOL'] }],
  })
  expect(Object.fromEntries(new URL(body.url).searchParams)).toMatchObject({
    publicKey: 'meld-key',
    destinationCurrencyCode: 'SOL_SOLANA',
    walletAddress: address,
    walletAddressLocked: address,
    sourceAmount: '25.00',
  })
  expect((await checkout(meld)).body.url).toMatch(
    /^https:\/\/meldcrypto\.com\/\?.*destinationCurrencyCode=USDC_BASE/,
  )
  expect((await checkout({ ...meld, defaultNetwork: solana })).status).toBe(400)
})

test('Meld files each wallet under a customer of its own, and the same one each time', async () => {
  const assets = [
    { symbol: 'USDC', network: 'base', decimals: 6, price: 1, credit: async () => '' },
  ]
  const standIn = await owned(startOnramp(assets))
  const own = await start({
    env: standIn.env,
    chains: [{ ...chains[0], id: 'eip155:8453', onramp: standIn.entryFor('base') }],
  })
  const [first, second] = [`0x${'1'.repeat(40)}`, `0x${'2'.repeat(40)}`]
  for (const address of [first, second, first]) {
    const { body } = await own.call(
      '/v1/generators/onrampurl',
      {},
      {
        provider: 'meld',
        defaultNetwork: 'eip155:8453',
        destinationWallets: [{ address, assets: ['USDC'] }],
      },
    )
    await fetch(body.url)
  }
  expect([...standIn.meldCustomers.values()]).toEqual([new Set([first]), new Set([second])])
})
