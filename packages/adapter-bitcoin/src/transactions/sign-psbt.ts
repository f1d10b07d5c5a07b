import { type BitcoinAccount, type BitcoinProvider, LatchkeyError } from '@latchkey/core'
import { Psbt, Transaction } from 'bitcoinjs-lib'
import type { Signer } from '../connection.ts'
import { stopIfAborted, unsent } from '../errors.ts'
import { createEsplora } from '../esplora.ts'
import { parseAddress } from './address.ts'

declare module '@latchkey/core' {
  interface ErrorCodes {
    /** No server answered a broadcast, which may still have gone out. The error has its `txid`. */
    BROADCAST_UNKNOWN: true
  }
}

/** A PSBT, and which of its inputs to sign. */
export interface SignPsbtParams {
  /** Base64, hex, or a bitcoinjs-lib `Psbt`. */
  psbt: string | { toBase64(): string }
  /** Default: every input that spends from a payment account, with the PSBT's own sighash type. */
  inputs?: readonly { index: number; sighashTypes?: number[] | undefined }[] | undefined
  /** Lets it spend coins of the ordinals account, to move an inscription on purpose. */
  allowOrdinals?: boolean | undefined
  /** Finalises the PSBT and sends it through Esplora. */
  broadcast?: boolean | undefined
}

/** A PSBT as the wallet gave it back. */
export interface SignedPsbt {
  /** Base64. */
  psbt: string
  /** Set when it was broadcast. */
  txid?: string
}

type Inputs = Parameters<BitcoinProvider['signPsbt']>[0]['inputs']

function parsePsbt(given: SignPsbtParams['psbt']): Psbt {
  try {
    const text = typeof given === 'string' ? given.trim() : given.toBase64()
    return /^70736274ff/i.test(text) ? Psbt.fromHex(text) : Psbt.fromBase64(text)
  } catch (cause) {
    throw new LatchkeyError('INVALID_INPUT', '`psbt` is not a PSBT in base64 or hex', { cause })
  }
}

/** Goes by what each input spends: some wallets sign an index with whichever key fits it. */
function chooseInputs(
  psbt: Psbt,
  signer: Signer,
  accounts: BitcoinAccount[],
  params: SignPsbtParams,
): Inputs {
  const scripts = accounts.map(({ address }) => parseAddress(address, signer.network).script.join())
  const { txInputs } = psbt
  /** An address that serves both purposes is two accounts. */
  function ownersOf(index: number): BitcoinAccount[] {
    const { witnessUtxo, nonWitnessUtxo } = psbt.data.inputs[index] ?? {}
    const source = nonWitnessUtxo && Transaction.fromBuffer(nonWitnessUtxo)
    const script = (source?.outs[txInputs[index]?.index ?? -1] ?? witnessUtxo)?.script.join()
    return accounts.filter((_, at) => scripts[at] === script)
  }
  const spends = (index: number, purpose: BitcoinAccount['type']): boolean =>
    ownersOf(index).some(({ type }) => type === purpose)

  const wanted: NonNullable<SignPsbtParams['inputs']> =
    params.inputs ?? txInputs.flatMap((_, index) => (spends(index, 'payment') ? { index } : []))
  if (!wanted.length)
    throw new LatchkeyError('INVALID_INPUT', 'No input of the PSBT spends from the payment account')
  return wanted.map(({ index, sighashTypes }) => {
    const [owner] = ownersOf(index)
    if (!owner)
      throw new LatchkeyError('INVALID_INPUT', `Input ${index} does not spend from this wallet`)
    if (spends(index, 'ordinals') && !params.allowOrdinals)
      throw new LatchkeyError('INVALID_INPUT', `Input ${index} spends from the ordinals account`)
    const own = psbt.data.inputs[index]?.sighashType
    return {
      index,
      address: owner.address,
      sighashTypes: sighashTypes ?? (own ? [own] : undefined),
    }
  })
}

function extract(psbt: Psbt): Transaction {
  try {
    for (const [
      index,
      { finalScriptSig, finalScriptWitness, tapKeySig },
    ] of psbt.data.inputs.entries()) {
      if (finalScriptSig || finalScriptWitness) continue
      // The library would need an elliptic-curve package to wrap this one signature.
      if (tapKeySig) {
        psbt.data.updateInput(index, {
          finalScriptWitness: Uint8Array.of(1, tapKeySig.length, ...tapKeySig),
        })
        psbt.data.clearFinalizedInput(index)
      } else psbt.finalizeInput(index)
    }
    return psbt.extractTransaction()
  } catch (cause) {
    const message = `The PSBT cannot be broadcast: ${(cause as Error).message}`
    throw new LatchkeyError('INVALID_INPUT', message, { cause })
  }
}

async function sign(signer: Signer, params: SignPsbtParams): Promise<string> {
  const unsigned = parsePsbt(params.psbt)
  const inputs = chooseInputs(unsigned, signer, await signer.verify(), params)
  const network = signer.network.caipNetworkId
  const psbt = await signer.provider.signPsbt({ network, inputs, psbt: unsigned.toBase64() })
  const signed = Psbt.fromBase64(psbt)
  if (signed.data.getTransaction().join() !== unsigned.data.getTransaction().join())
    throw new LatchkeyError(
      'WALLET_ERROR',
      'The wallet signed another transaction than it was given',
    )
  return psbt
}

export async function signPsbt(signer: Signer, params: SignPsbtParams): Promise<SignedPsbt> {
  const psbt = await sign(signer, params).catch(unsent)
  if (!params.broadcast) return { psbt }

  const signed = Psbt.fromBase64(psbt)
  const transaction = extract(signed)
  stopIfAborted(signer.signal)
  const esplora = createEsplora(signer.host, { network: signer.network })
  await esplora.broadcast(transaction.toHex(), transaction.getId())
  return { psbt: signed.toBase64(), txid: transaction.getId() }
}
