import { type CaipNetworkId, isNamespace, type Namespace } from './caip.ts'
import { LatchkeyError } from './error.ts'

const referencePattern = /^[-\w]{1,64}$/
const addressPattern = /^[-.%a-zA-Z0-9]{1,128}$/

/** Splits an id such as `eip155:1`. Throws `INVALID_CAIP` on anything else. */
export function parseCaipNetworkId(id: string): { namespace: Namespace; reference: string } {
  const [namespace, reference = '', ...rest] = String(id).split(':', 3)
  if (rest.length || !isNamespace(namespace) || !referencePattern.test(reference))
    throw new LatchkeyError('INVALID_CAIP', 'Invalid CAIP-2 network id')
  return { namespace, reference }
}

/** Splits an address such as `eip155:1:0xab16…`. Throws `INVALID_CAIP` on anything else. */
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
