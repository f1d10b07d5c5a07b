import type { CaipNetworkId, Namespace, NetworkInput } from '@latchkey/core'
import type { SiwxMessageData } from '@latchkey/core/sign-in'
import { parseSiwxMessage } from './message/parse.ts'
import { refuse } from './refuse.ts'

/** Checks one namespace's signatures. */
export interface SiwxVerifier {
  readonly namespace: Namespace
  /** Gives `false` for a bad signature, and throws when it cannot tell. */
  verify(params: {
    address: string
    message: string
    signature: string
    chainId: CaipNetworkId
    /** The chain's nodes, best first. */
    rpcUrls: readonly string[]
  }): Promise<boolean>
}

/** A built-in network, a viem chain, or as much of one as verification reads. */
export type SiwxNetwork = Pick<NetworkInput, 'id' | 'chainNamespace'> &
  Partial<Pick<NetworkInput, 'rpcUrls'>>

/** A signed sign-in message, and what it has to say to be accepted. */
export interface VerifySiwxParams {
  message: string
  signature: string
  /** Your site, such as `https://app.example`. The message's domain and URI must belong to it. */
  origin: string | readonly string[]
  /** The nonce you issued, or a function that says whether the message's is one. */
  nonce: string | ((nonce: string) => boolean | Promise<boolean>)
  /** The chains to accept. */
  networks: readonly SiwxNetwork[]
  verifiers: readonly SiwxVerifier[]
  /** Demands this exact URI. */
  uri?: string | undefined
  /** Milliseconds since 1970. */
  now?: number | undefined
}

const maxSignatureLength = 32_000
// A signer's clock may run a little ahead. Expiry and Not Before get no such allowance.
const issuedAtSkew = 5 * 60_000

function checkOrigin(data: SiwxMessageData, { origin, uri }: VerifySiwxParams): void {
  const sites = [origin]
    .flat()
    .map((text) => new URL(text))
    .filter(({ host }) => host === data.domain.toLowerCase())
    .filter(({ protocol }) => !data.scheme || protocol === `${data.scheme.toLowerCase()}:`)
  if (!sites.length) refuse('SIWX_WRONG_DOMAIN', `The message is for another site: ${data.domain}`)
  const target = URL.canParse(data.uri) ? new URL(data.uri) : undefined
  const belongs = uri
    ? data.uri === uri
    : sites.some(({ protocol, host }) => protocol === target?.protocol && host === target.host)
  if (!belongs) refuse('SIWX_WRONG_URI', "The message's URI does not belong to this site")
}

function checkTimes(data: SiwxMessageData, now: number): void {
  if (data.expirationTime && Date.parse(data.expirationTime) <= now)
    refuse('SIWX_EXPIRED', `The message expired at ${data.expirationTime}`)
  if (data.notBefore && Date.parse(data.notBefore) > now)
    refuse('SIWX_NOT_YET_VALID', `The message is not valid before ${data.notBefore}`)
  if (Date.parse(data.issuedAt) > now + issuedAtSkew)
    refuse('SIWX_NOT_YET_VALID', "The message was issued in the future; check the device's clock")
}

/**
 * Checks a signed message's domain, URI, chain, times, nonce and signature, in that order, and
 * gives its fields. Each refusal is a `LatchkeyError` with its own code. Spending the nonce is
 * left to the caller; `createSiwxHandler` does it.
 *
 * @example
 * const { accountAddress } = await verifySiwxMessage({
 *   message, signature, nonce, origin: 'https://app.example',
 *   networks: [mainnet], verifiers: [evmVerifier()],
 * })
 */
export async function verifySiwxMessage(params: VerifySiwxParams): Promise<SiwxMessageData> {
  const { message, signature, nonce, networks, verifiers, now = Date.now() } = params
  const data = parseSiwxMessage(message)
  const { chainId } = data
  checkOrigin(data, params)

  const network = networks.find(
    ({ chainNamespace = 'eip155', id }) => `${chainNamespace}:${id}` === chainId,
  )
  const verifier = verifiers.find(({ namespace }) => chainId.startsWith(`${namespace}:`))
  if (!network || !verifier) refuse('SIWX_WRONG_CHAIN', `Sign-in on ${chainId} is not accepted`)
  checkTimes(data, now)

  if (!(typeof nonce === 'function' ? await nonce(data.nonce) : nonce === data.nonce))
    refuse('SIWX_WRONG_NONCE', "The message's nonce was not issued here, or has lapsed")

  const valid =
    typeof signature === 'string' &&
    signature.length <= maxSignatureLength &&
    (await verifier.verify({
      address: data.accountAddress,
      message,
      signature,
      chainId,
      rpcUrls: network.rpcUrls?.default.http ?? [],
    }))
  if (!valid) refuse('SIWX_INVALID_SIGNATURE', 'The signature does not match the message')
  return data
}
