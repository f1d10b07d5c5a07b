import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { type Call, toQuantity } from '../../contracts/calls.ts'
import type { Hex } from '../../contracts/transactions.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { sessionCall } from './session-call.ts'
import { explainSessionError } from './session-error.ts'
import type { SmartSession } from './types.ts'

/** A call to make under a smart session, and the session's key. */
export interface SessionCallParams {
  session: SmartSession
  /** The session's key, such as a viem `privateKeyToAccount`. Use one that was made for it. */
  signer: { address: string; sign(params: { hash: Hex }): Promise<string> }
  call: Call
}

const giveUpAfterMs = 120_000
const retryGapMs = 1_000

/** The last call of each key. A key has one nonce, so its calls go one after another. */
const queues = /* @__PURE__ */ defineFeature(() => new Map<string, Promise<unknown>>())

async function send(client: Latchkey, { session, signer, call }: SessionCallParams): Promise<Hex> {
  const ask = <T>(method: string, params: object): Promise<T> =>
    client.request({ namespace: 'eip155', method, params: [params] }) as Promise<T>
  const { to, value = 0n, data = '0x' } = call
  const { id, hashes } = await ask<{ id: string; hashes: Hex[] }>('wallet_prepareSessionCall', {
    pci: session.pci,
    contexts: session.contexts,
    call: { to, value: toQuantity(value), data },
  }).catch((error) => Promise.reject(explainSessionError(error)))
  const signatures = await Promise.all(hashes.map((hash) => signer.sign({ hash })))
  // Once it has been offered, a failure counts as an outage and is tried again.
  if (!signatures.every((one) => /^0x[\da-f]{128}(1b|1c|00|01)$/i.test(one)))
    throw new LatchkeyError('INVALID_INPUT', '`signer.sign` has to give a 65-byte signature in hex')

  let cause: LatchkeyError | undefined
  const deadline = Date.now() + giveUpAfterMs
  while (Date.now() < deadline && cause?.code !== 'NOT_CONNECTED' && cause?.code !== 'EXPIRED') {
    const answer = await ask<{ hash?: Hex; failed?: string }>('wallet_sendSessionCall', {
      id,
      signatures,
    }).catch((error) => {
      cause = toLatchkeyError(error)
      return new Promise<undefined>((resume) => setTimeout(resume, retryGapMs))
    })
    if (answer?.hash) return answer.hash
    if (answer?.failed) throw new LatchkeyError('RPC_ERROR', answer.failed)
  }
  const message = 'The call may have been sent. Check before you repeat it.'
  throw Object.assign(new LatchkeyError('TIMEOUT', message, { cause }), { outcome: 'unknown' })
}

/**
 * Uses a session with no prompt and no gas: the app's sponsor pays, within the project's caps.
 * It resolves once the call is in a block.
 *
 * @example
 * const { hash } = await sendSessionCall(latchkey, { session, signer: key, call: { to: shop, value } })
 */
export async function sendSessionCall(
  client: Latchkey,
  params: SessionCallParams,
): Promise<{ hash: Hex }> {
  const { session, signer, call } = params
  sessionCall(session, call)
  const key = signer.address.toLowerCase()
  if (key !== session.signer.data.address.toLowerCase())
    throw new LatchkeyError('INVALID_INPUT', 'The session belongs to another key')
  if (Number(client.getNetwork('eip155').id) !== Number(session.chainId))
    throw new LatchkeyError('WRONG_NETWORK', `The session is for chain ${Number(session.chainId)}`)
  const next = (): Promise<Hex> => send(client, params)
  const sending = (queues(client).get(key) ?? Promise.resolve()).then(next, next)
  queues(client).set(key, sending)
  return { hash: await sending }
}
