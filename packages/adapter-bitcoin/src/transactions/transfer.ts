import { type BitcoinTransactionRequest, LatchkeyError } from '@latchkey/core'
import type { Signer } from '../connection.ts'
import { toBitcoinError, unsent } from '../errors.ts'
import { createEsplora, maxFeeRate } from '../esplora.ts'
import { dustLimit, parseAddress } from './address.ts'
import { buildTransfer } from './build-psbt.ts'
import { signPsbt } from './sign-psbt.ts'

const supply = 21_000_000n * 100_000_000n

export async function sendTransfer(
  signer: Signer,
  request: BitcoinTransactionRequest,
): Promise<string> {
  const { provider, address, network, signal } = signer
  const { value, feeRate } = request
  const to = parseAddress(request.to, network)
  if (typeof value !== 'bigint' || value < dustLimit(to) || value > supply)
    throw new LatchkeyError(
      'INVALID_AMOUNT',
      `\`value\` is a bigint from ${dustLimit(to)} satoshis, the least that nodes relay, to 21 million BTC`,
    )
  if (feeRate !== undefined && !(feeRate > 0 && feeRate <= maxFeeRate))
    throw new LatchkeyError(
      'INVALID_INPUT',
      `\`feeRate\` is above 0 and at most ${maxFeeRate} sat/vB`,
    )
  const accounts = await signer.verify().catch(unsent)
  const roles = accounts.filter((account) => account.address === address)
  const payment = roles.find(({ type }) => type === 'payment')
  if (!payment)
    throw new LatchkeyError(
      'UNSUPPORTED',
      'Sending from the ordinals account could lose inscriptions. Switch to the payment account.',
    )

  // The wallet's own transfer comes first: only it knows which of its coins carry inscriptions.
  if (provider.sendTransfer) {
    try {
      const txid = await provider.sendTransfer({
        network: network.caipNetworkId,
        from: address,
        to: to.address,
        value,
      })
      if (/^[\da-f]{64}$/i.test(txid)) return txid
      throw new LatchkeyError(
        'WALLET_ERROR',
        'The wallet gave no txid. Check its activity before sending again.',
      )
    } catch (error) {
      if (toBitcoinError(error).code !== 'UNSUPPORTED') throw error
    }
  }

  if (roles.some(({ type }) => type === 'ordinals'))
    throw new LatchkeyError(
      'UNSUPPORTED',
      'This address also holds ordinals. Send from the wallet itself.',
    )
  const from = parseAddress(address, network)
  const esplora = createEsplora(signer.host, { network, signal })
  const psbt = await buildTransfer(esplora, { from, to, value, feeRate }, payment.publicKey).catch(
    unsent,
  )
  return (await signPsbt(signer, { psbt, broadcast: true })).txid as string
}
