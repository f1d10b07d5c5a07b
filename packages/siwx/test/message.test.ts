import * as fc from 'fast-check'
import { SiweMessage } from 'siwe'
import { getAddress } from 'viem'
import { createSiweMessage, parseSiweMessage } from 'viem/siwe'
import { expect, test } from 'vitest'
import { formatSiwxMessage, parseSiwxMessage } from '../src/index.ts'
import { evmSigner, fieldsFor, solanaSigner } from './signers.ts'

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined })
const time = fc
  .date({ min: new Date(0), max: new Date('2100-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString())
const uri = fc.webUrl({ withQueryParameters: true })
const evmFields = fc.record({
  chainId: fc.integer({ min: 1 }),
  address: fc.stringMatching(/^0x[0-9a-f]{40}$/).map((address) => getAddress(address)),
  domain: fc.constantFrom('app.example', 'localhost:5173', '127.0.0.1:8080', 'a.b-c.example.org'),
  scheme: maybe(fc.constantFrom('https', 'http')),
  uri,
  version: fc.constant('1' as const),
  nonce: fc.stringMatching(/^[a-zA-Z0-9]{8,32}$/),
  issuedAt: time,
  expirationTime: maybe(time),
  notBefore: maybe(time),
  requestId: maybe(fc.stringMatching(/^[\w.~:@-]{1,20}$/)),
  resources: maybe(fc.array(uri, { minLength: 1, maxLength: 3 })),
  statement: maybe(fc.stringMatching(/^[\w .~!$&'()*+,;=:/?#@-]{1,60}$/)),
})

test('EVM messages are the same text, and read the same, here, in siwe and in viem', async () => {
  await fc.assert(
    fc.property(evmFields, (fields) => {
      const { address, chainId, ...rest } = fields
      const data = { ...rest, accountAddress: address, chainId: `eip155:${chainId}` as const }
      const date = (text?: string) => (text ? new Date(text) : undefined)
      const dated = {
        ...fields,
        issuedAt: date(fields.issuedAt),
        expirationTime: date(fields.expirationTime),
        notBefore: date(fields.notBefore),
      }
      const ours = formatSiwxMessage(data)
      expect({ ...new SiweMessage(ours) }).toEqual(fields)
      expect(parseSiweMessage(ours)).toEqual(dated)
      for (const theirs of [new SiweMessage(fields).prepareMessage(), createSiweMessage(dated)]) {
        expect(theirs).toBe(ours)
        expect(parseSiwxMessage(theirs)).toEqual(data)
      }
    }),
    { seed: 4361, numRuns: 100 },
  )
})

test('a changed message is refused, or reads as exactly what it says', async () => {
  const text = formatSiwxMessage(
    fieldsFor(evmSigner, { statement: 'Hi', requestId: 'a', resources: ['ipfs://x'] }),
  )
  const insert = fc.constantFrom('', '\n', '\r', ' ', ':', 'é', '0', '\n\n', '- ', 'URI: ')
  await fc.assert(
    fc.property(fc.nat(text.length), fc.nat(3), insert, (at, drop, added) => {
      const changed = text.slice(0, at) + added + text.slice(at + drop)
      let data: ReturnType<typeof parseSiwxMessage>
      try {
        data = parseSiwxMessage(changed)
      } catch (error) {
        expect(error).toMatchObject({ code: 'SIWX_MALFORMED_MESSAGE' })
        return
      }
      // The grammar allows an empty statement, which is written back as none.
      expect(formatSiwxMessage(data)).toBe(changed.replace('\n\n\n\n', '\n\n\n'))
    }),
    { seed: 122, numRuns: 2000 },
  )
})

test('a lower-case EVM address is checksummed when written, and refused when read', () => {
  const lower = evmSigner.address.toLowerCase()
  const text = formatSiwxMessage(fieldsFor(evmSigner, { accountAddress: lower }))
  expect(text).toContain(evmSigner.address)
  expect(() => parseSiwxMessage(text.replace(evmSigner.address, lower))).toThrow(/checksum/)
})

test.each([
  { statement: 'Hi\n\nURI: https://other.example' },
  { statement: 'Grüße' },
  { domain: 'https://app.example' },
  { nonce: 'short' },
  { uri: '/login' },
  { issuedAt: '2025-02-30T00:00:00Z' },
  { expirationTime: 'tomorrow' },
  { notBefore: '' },
  { requestId: 'a\nResources:' },
  { resources: ['not a uri'] },
  { chainId: 'eip155:0x1' as const },
  { chainId: 'cosmos:hub' as const },
  { accountAddress: solanaSigner.address },
])('refuses to write %j, naming the field', (bad) => {
  expect(() => formatSiwxMessage(fieldsFor(evmSigner, bad))).toThrow(Object.keys(bad)[0])
})

test('a Solana message follows Sign In With Solana, and its other spellings are read', () => {
  const data = fieldsFor(solanaSigner)
  const text = formatSiwxMessage(data)
  expect(text).toBe(`app.example wants you to sign in with your Solana account:
${solanaSigner.address}

URI: https://app.example/login
Version: 1
Chain ID: mainnet
Nonce: abcdefgh12
Issued At: 2025-01-01T00:00:00.000Z`)
  for (const id of ['mainnet', 'solana:mainnet', data.chainId])
    expect(parseSiwxMessage(text.replace('mainnet', id))).toEqual(data)
})

test('a Bitcoin message survives a round trip', () => {
  const data = fieldsFor(evmSigner, {
    chainId: 'bip122:000000000019d6689c085ae165831e93',
    accountAddress: 'bc1q9vza2e8x573nczrlzms0wvx3gsqjx7vavgkx0l',
    statement: 'Welcome',
  })
  expect(parseSiwxMessage(formatSiwxMessage(data))).toEqual(data)
})

test('the limit is 16 000 bytes, not characters', () => {
  const room = 16_000 - formatSiwxMessage(fieldsFor(evmSigner, { statement: 'a' })).length + 1
  const largest = formatSiwxMessage(fieldsFor(evmSigner, { statement: 'a'.repeat(room) }))
  expect(parseSiwxMessage(largest).statement).toHaveLength(room)
  for (const text of [`${largest}a`, 'é'.repeat(8001)])
    expect(() => parseSiwxMessage(text)).toThrow(
      expect.objectContaining({ code: 'SIWX_MESSAGE_TOO_LARGE' }),
    )
})
