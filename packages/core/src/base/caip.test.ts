import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { namespaces } from './caip.ts'
import { parseCaipAddress, parseCaipNetworkId } from './parse-caip.ts'

test('valid ids come apart into what they were made of', async () => {
  const parts = [
    fc.constantFrom(...namespaces),
    fc.stringMatching(/^[-_a-zA-Z0-9]{1,32}$/),
    fc.stringMatching(/^[a-zA-Z0-9]{1,128}$/),
  ]
  const roundTrip = fc.property(...parts, (namespace, reference, address) => {
    const networkId = `${namespace}:${reference}`
    expect(parseCaipNetworkId(networkId)).toEqual({ namespace, reference })
    expect(parseCaipAddress(`${networkId}:${address}`)).toEqual({
      namespace,
      reference,
      networkId,
      address,
    })
  })
  await fc.assert(roundTrip, { seed: 1 })
})

test.each(['', 'eip155', 'eip155:', ':1', 'eip155:1:0xab', 'eip155:1:', 'other:1', undefined])(
  '%j is no network id',
  (id) => {
    expect(() => parseCaipNetworkId(id)).toThrow('Invalid CAIP-2 network id')
  },
)

test.each([
  '0xab',
  'eip155:1',
  'eip155:1:',
  'eip155:1:0xab:c',
  'eip155:1:a b',
  `eip155:1:${'a'.repeat(129)}`,
])('%j is no address', (id) => {
  expect(() => parseCaipAddress(id)).toThrow('Invalid CAIP-10 address')
})
