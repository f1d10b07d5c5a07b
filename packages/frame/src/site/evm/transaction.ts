import { delegationManager } from '@latchkey/core/sessions/internal'
import { getAddress, type Hex, keccak256, serializeTransaction } from 'viem'
import { hasCode, SiteError } from '../../schema/failure.ts'
import type { EvmTransaction } from '../../schema/rpc.ts'
import { delegatedCode } from '../../smart/versions.ts'
import type { Action, Obstacle, Prepared, ReviewContext } from '../prepared.ts'
import { warnAbout } from '../warnings.ts'
import { assertOwn, checkChain, isOwn, toSigner } from './account.ts'
import { readDataFee } from './data-fee.ts'
import { describeCall } from './tokens.ts'

type Fees =
  | { type: 'eip1559'; maxFeePerGas: bigint; maxPriorityFeePerGas: bigint }
  | { type: 'legacy'; gasPrice: bigint }

export const priceOf = (fees: Fees): bigint =>
  fees.type === 'legacy' ? fees.gasPrice : fees.maxFeePerGas

export async function readNumber(
  context: ReviewContext,
  method: string,
  ...params: unknown[]
): Promise<bigint> {
  return BigInt((await context.rpc(method, params)) as Hex)
}

/** The going rate, and the app's own choice where it made one (to replace a transaction, say). */
export async function chooseFees(
  request: EvmTransaction,
  context: ReviewContext,
): Promise<{ fees: Fees; going: bigint }> {
  const [block, gasPrice] = await Promise.all([
    context.rpc('eth_getBlockByNumber', ['latest', false]) as Promise<{ baseFeePerGas?: Hex }>,
    readNumber(context, 'eth_gasPrice'),
  ])
  if (request.gasPrice || !block.baseFeePerGas)
    return {
      fees: { type: 'legacy', gasPrice: BigInt(request.gasPrice ?? gasPrice) },
      going: gasPrice,
    }
  const base = BigInt(block.baseFeePerGas)
  const goingTip = gasPrice > base ? gasPrice - base : 0n
  const tip = BigInt(request.maxPriorityFeePerGas ?? goingTip)
  const maxFeePerGas = BigInt(request.maxFeePerGas ?? base * 2n + tip)
  const maxPriorityFeePerGas = tip < maxFeePerGas ? tip : maxFeePerGas
  return {
    fees: { type: 'eip1559', maxFeePerGas, maxPriorityFeePerGas },
    going: base * 2n + goingTip,
  }
}

async function listActions(
  { to, data, value }: { to: Hex | undefined; data: Hex; value: bigint },
  context: ReviewContext,
): Promise<Action[]> {
  if (!to) {
    if (value)
      throw new SiteError('INVALID_INPUT', {
        message: 'A transaction with a value needs a recipient',
      })
    return [{ type: 'deploy', data }]
  }
  const send: Action = { type: 'send', to, amount: value }
  if (data === '0x') return [send]
  return [...(value ? [send] : []), await describeCall(to, data, context)]
}

/** A delegated address obeys its own calls, which would hide a batch or bring back a revoked session. */
async function checkControls(
  to: Hex | undefined,
  data: Hex,
  context: ReviewContext,
): Promise<void> {
  if (data === '0x' || !(isOwn(to, context) || to === delegationManager)) return
  if ((await context.rpc('eth_getCode', [context.addresses.eip155, 'latest'])) === delegatedCode)
    throw new SiteError('METHOD_NOT_ALLOWED', {
      message: 'An app may not call the account’s own controls',
    })
}

export async function prepareTransaction(
  request: EvmTransaction,
  context: ReviewContext,
): Promise<Prepared> {
  assertOwn(request.from, context)
  const chainId = checkChain(request.chainId, context)
  const from = context.addresses.eip155
  const to = request.to ? getAddress(request.to) : undefined
  const data = request.data ?? request.input ?? '0x'
  const value = BigInt(request.value ?? 0)
  await checkControls(to, data, context)

  const estimating = readNumber(context, 'eth_estimateGas', {
    from,
    to,
    data,
    value: `0x${value.toString(16)}`,
  }).catch((error: unknown): Obstacle => {
    if (!hasCode(error, 'RPC_ERROR')) throw error
    return { type: 'wouldFail', reason: error.message }
  })
  const [actions, { fees, going }, next, balance, estimate] = await Promise.all([
    listActions({ to, data, value }, context),
    chooseFees(request, context),
    readNumber(context, 'eth_getTransactionCount', from, 'pending'),
    readNumber(context, 'eth_getBalance', from, 'latest'),
    estimating,
  ])
  const warnings = warnAbout(actions)
  const show = (fee: bigint | undefined): Pick<Prepared, 'review' | 'warnings'> => ({
    review: { kind: 'transactions', broadcasts: true, transactions: [{ actions, fee }] },
    warnings,
  })
  if (typeof estimate !== 'bigint')
    return {
      ...show(undefined),
      obstacle: value > balance ? { type: 'insufficientFunds' } : estimate,
    }

  const asked = BigInt(request.gas ?? 0)
  const padded = estimate === 21_000n ? estimate : (estimate * 6n) / 5n
  // With less than the estimate it would run out of gas, and still cost the fee.
  const gas = asked < estimate ? padded : asked
  const gasFee = gas * priceOf(fees)
  const nonce = BigInt(request.nonce ?? next)
  if (nonce < next) warnings.push({ type: 'replacesTransaction' })
  // A signed transaction with a later nonce would lie in wait, and run at a time the user did not choose.
  if (nonce > next)
    throw new SiteError('INVALID_INPUT', { message: `Nonce ${nonce} skips ahead of ${next}` })
  if (gasFee > estimate * going * 5n) warnings.push({ type: 'highFee' })

  const transaction = { ...fees, chainId, to, data, value, gas, nonce: Number(nonce) }
  const dataFee = await readDataFee(serializeTransaction(transaction), context)
  // No field of a transaction caps the data fee, so the figure leaves room for it to rise.
  const fee = gasFee + dataFee * 2n
  if (value + gasFee + dataFee > balance)
    return { ...show(fee), obstacle: { type: 'insufficientFunds' } }
  return {
    ...show(fee),
    async sign(keys) {
      const raw = await toSigner(keys).signTransaction(transaction)
      return {
        result: keccak256(raw),
        broadcast: { method: 'eth_sendRawTransaction', params: [raw] },
      }
    },
  }
}
