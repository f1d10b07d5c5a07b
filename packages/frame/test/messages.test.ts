import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  appEvent,
  attestation,
  type CallType,
  calls,
  classifyMethod,
  frameEvent,
  hello,
  notSafeRequest,
  protocolVersion,
  welcome,
} from '../src/schema/index.ts'
// Apps and secure sites are released apart. Add to this file for a new message; never edit one.
import released from './fixtures/messages-v4.json' with { type: 'json' }

const id = 'a'.repeat(32)
const address = `0x${'11'.repeat(20)}`

test('every message of protocol 4 is still accepted whole', () => {
  expect(hello.parse(released.hello).versions).toContain(protocolVersion)
  expect(welcome.parse(released.welcome)).toEqual(released.welcome)
  for (const message of released.attestation) expect(attestation.parse(message)).toEqual(message)
  for (const error of released.failures)
    expect(frameEvent.parse({ id, ok: false, error })).toMatchObject({ error })
  for (const { type, payload, result } of released.calls) {
    const call = calls[type as CallType]
    expect(call.payload.parse(appEvent.parse({ id, type, payload }).payload)).toEqual(payload)
    expect(call.result.parse(result)).toEqual(result)
  }
  expect(new Set(released.calls.map(({ type }) => type))).toEqual(new Set(Object.keys(calls)))
})

test.each([
  ['connectEmail', { email: 'ada@' }],
  ['connectEmail', { email: 'ada@example.com\r\nBcc: eve@example.com' }],
  ['connectSocial', { id, provider: 'myspace' }],
  ['connectOtp', { otp: 123456 }],
  ['syncTheme', { themeMode: 'sepia' }],
  ['setPreferredAccount', { type: 'payment' }],
  ['switchNetwork', { chainId: 'bip122:0' }],
  ['rpc', { chainId: 'eip155:1', request: { method: 'personal_sign', params: ['0x', address] } }],
] as const)('%s refuses %j', (type, payload) => {
  expect(calls[type].payload.safeParse(payload).success).toBe(false)
})

test.each([
  ['wallet_sendCalls', [{ calls: [{ to: address.slice(2) }] }]],
  ['wallet_sendCalls', [{ calls: [{ to: address, data: 'ab' }] }]],
  ['eth_sendTransaction', [{ to: address, value: '1' }]],
  ['eth_sendTransaction', [{ to: address, authorizationList: [{}] }]],
  [
    'solana_signAndSendTransaction',
    { transaction: 'AQ==', options: { preflightCommitment: 'soon' } },
  ],
])('%s refuses %j', (method, params) => {
  expect(notSafeRequest.safeParse({ method, params }).success).toBe(false)
})

test('only listed methods pass', async () => {
  const methods = [
    'eth_call',
    'eth_sendRawTransaction',
    'personal_sign',
    'eth_sign',
    'eth_signTransaction',
    'constructor',
  ]
  expect(methods.map(classifyMethod)).toEqual([
    'safe',
    'safe',
    'notSafe',
    undefined,
    undefined,
    undefined,
  ])
  await fc.assert(
    fc.property(
      fc.string(),
      fc.jsonValue(),
      (method, params) => !notSafeRequest.safeParse({ method, params }).success,
    ),
    { seed: 7 },
  )
})
