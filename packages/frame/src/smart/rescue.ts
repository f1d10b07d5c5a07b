import { keccak256, serializeTransaction, size } from 'viem'
import { SiteError } from '../schema/failure.ts'
import { checkChain, toSigner } from '../site/evm/account.ts'
import { readDataFee } from '../site/evm/data-fee.ts'
import { chooseFees, priceOf, readNumber } from '../site/evm/transaction.ts'
import type { Prepared, ReviewContext } from '../site/prepared.ts'
import { deriveSmartAccount, signOperation } from './account.ts'
import { hasContracts } from './chain.ts'
import { draftDirect, encodeDirect } from './direct.ts'
import { type Holdings, listPayouts } from './holdings.ts'
import { describePayouts, findMovable } from './move.ts'
import { listActions } from './operation.ts'

/** For the transaction itself and the EntryPoint's own work, neither of which makes new state. */
const overheadGas = 150_000n

/** Empties a smart account on a network that has its contracts and no bundler. */
export async function prepareRescue(
  holdings: Holdings,
  version: string,
  context: ReviewContext,
): Promise<Prepared> {
  const { rpc } = context
  const account = deriveSmartAccount(context.addresses.eip155, version)
  const { owner, entryPoint: to } = account
  if (!(await hasContracts(rpc, account)))
    throw new SiteError('UNSUPPORTED', {
      message: 'This network lacks the smart account’s contracts',
    })
  const found = await findMovable(rpc, account, holdings)
  const calls = [...found.calls, ...listPayouts(account, owner, found)]
  const [operation, { fees }, nonce, balance, actions] = await Promise.all([
    draftDirect(rpc, account, calls),
    chooseFees({}, context),
    readNumber(context, 'eth_getTransactionCount', owner, 'pending'),
    readNumber(context, 'eth_getBalance', owner, 'latest'),
    listActions(describePayouts(account, calls), {
      ...context,
      addresses: { ...context.addresses, eip155: account.address },
    }),
  ])

  // A node cannot estimate what is not signed yet, so the limit is all that the operation may use.
  const unsigned = encodeDirect(account, operation)
  const { callGasLimit, verificationGasLimit } = operation
  const gas =
    (callGasLimit * 11n) / 10n + verificationGasLimit + overheadGas + 16n * BigInt(size(unsigned))
  const chainId = checkChain(undefined, context)
  const transaction = { ...fees, chainId, to, gas, nonce: Number(nonce) }
  const dataFee = await readDataFee(
    serializeTransaction({ ...transaction, data: unsigned }),
    context,
  )
  const fee = gas * priceOf(fees) + dataFee * 2n
  const left = found.left.length
  const shown = {
    review: { kind: 'transactions', broadcasts: true, transactions: [{ actions, fee }] },
    warnings: [],
    smart: { purpose: 'move', left, ownerPays: true },
  } satisfies Partial<Prepared>
  if (fee > balance) return { ...shown, obstacle: { type: 'insufficientFunds' } }
  return {
    ...shown,
    async sign(keys) {
      const signer = toSigner(keys)
      const signature = await signOperation(signer, account, chainId, operation)
      const data = encodeDirect(account, { ...operation, signature })
      const raw = await signer.signTransaction({ ...transaction, data })
      return {
        result: { hash: keccak256(raw), left },
        broadcast: { method: 'eth_sendRawTransaction', params: [raw] },
      }
    },
  }
}
