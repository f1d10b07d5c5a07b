import { LatchkeyError } from './error.ts'

export const namespaces = ['eip155', 'solana', 'bip122', 'polkadot', 'cosmos'] as const

export type Namespace = (typeof namespaces)[number]
/** CAIP-2, such as `eip155:1`. */
export type CaipNetworkId = `${Namespace}:${string}`
/** CAIP-10, such as `eip155:1:0xab16…`. */
export type CaipAddress = `${CaipNetworkId}:${string}`

export function isNamespace(value: unknown): value is Namespace {
  return namespaces.includes(value as Namespace)
}

const referencePattern = /^[-\w]{1,64}$/
const addressPattern = /^[-.%a-zA-Z0-9]{1,128}$/

export function parseCaipNetworkId(id: string): { namespace: Namespace; reference: string } {
  const [namespace, reference = '', ...rest] = String(id).split(':', 3)
  if (rest.length || !isNamespace(namespace) || !referencePattern.test(reference))
    throw new LatchkeyError('INVALID_CAIP', 'Invalid CAIP-2 network id')
  return { namespace, reference }
}

export function parseCaipAddress(id: string): {
  namespace: Namespace
  reference: string
  networkId: CaipNetworkId
  address: string
} {
  const [namespace, reference = '', address = '', ...rest] = String(id).split(':', 4)
  if (
    rest.length ||
    !isNamespace(namespace) ||
    !referencePattern.test(reference) ||
    !addressPattern.test(address)
  )
    throw new LatchkeyError('INVALID_CAIP', 'Invalid CAIP-10 address')
  return { namespace, reference, networkId: `${namespace}:${reference}`, address }
}
