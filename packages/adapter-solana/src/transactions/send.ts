import { LatchkeyError, type SolanaTransactionRequest } from '@latchkey/core'
import { abortError } from '@latchkey/core/adapter'
import { getBase58Decoder, getBase64Decoder, getSignatureFromTransaction } from '@solana/kit'
import { toSolanaError } from '../errors.ts'
import { chainOf, findFeature, localChain, type Signer } from '../features.ts'
import { toCommitment } from './commitment.ts'
import { noteLifetime } from './durable.ts'
import { callNode, type Node } from './node.ts'
import { checkSignable, signWires } from './sign.ts'
import { buildTransfer } from './transfer.ts'
import { completeLegacy, toWire, type Wire } from './wire.ts'

/** For a failure that comes before anyone who could send the transaction has it signed. */
function unsent(cause: unknown): never {
  throw Object.assign(toSolanaError(cause), { unsent: true })
}

async function broadcast(node: Node, signer: Signer, wire: Wire, options: object): Promise<string> {
  // A signature that arrives after a cancel must not move funds.
  if (signer.signal.aborted) unsent(abortError(signer.signal))
  const missing = Object.entries(wire.decoded.signatures).find(([, signature]) => !signature)
  if (missing)
    throw new LatchkeyError('INVALID_INPUT', `The transaction lacks the signature of ${missing[0]}`)
  const params = [getBase64Decoder().decode(wire.bytes), { ...options, encoding: 'base64' }]
  const signature = getSignatureFromTransaction(wire.decoded)
  await callNode(node, { network: signer.network }, 'sendTransaction', ...params).catch((cause) => {
    if (/already been processed/i.test(cause?.message)) return
    // A node that did not answer may still have passed it on. An error would invite a second
    // payment, while the signature can be followed until it lands or expires.
    if (cause?.code !== 'RPC_UNAVAILABLE' || cause.unsent) throw cause
  })
  await noteLifetime(signature, wire)
  return signature
}

export async function sendTransaction(
  node: Node,
  signer: Signer,
  request: SolanaTransactionRequest,
): Promise<string> {
  const { wallet, account, network } = signer
  const { skipPreflight, maxRetries, minContextSlot } = request
  const preflightCommitment = toCommitment(request.preflightCommitment)
  const options = { preflightCommitment, skipPreflight, maxRetries, minContextSlot }
  const transaction =
    'transaction' in request
      ? request.transaction
      : await buildTransfer(node, signer, request).catch(unsent)
  await completeLegacy(node, signer, transaction).catch(unsent)
  const wire = toWire(transaction)

  // A wallet sends through its own node, so it sends only where that is surely the same network.
  const chain = chainOf(signer)
  const sender = findFeature(wallet, 'solana:signAndSendTransaction')
  const canSign = findFeature(wallet, 'solana:signTransaction')
  if (sender && chain && (chain !== localChain || !canSign)) {
    checkSignable(signer, sender, wire)
    const [output] = await sender.signAndSendTransaction({
      account,
      chain,
      options,
      transaction: wire.bytes,
    })
    if (output?.signature?.length === 64) {
      const signature = getBase58Decoder().decode(Uint8Array.from(output.signature))
      await noteLifetime(signature, wire)
      return signature
    }
    throw new LatchkeyError(
      'WALLET_ERROR',
      `${wallet.name} gave no signature. Check its activity before sending again.`,
    )
  }
  if (sender && !canSign)
    throw new LatchkeyError('WRONG_NETWORK', `${wallet.name} cannot send on ${network.name}`)
  const [signed] = await signWires(signer, [wire]).catch(unsent)
  return broadcast(node, signer, signed as Wire, options)
}
