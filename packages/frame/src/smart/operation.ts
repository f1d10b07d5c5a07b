import { previewEvm } from '@latchkey/core/preview/internal'
import type { RpcUserOperation, UserOperation } from 'viem/account-abstraction'
import { formatUserOperation, formatUserOperationRequest } from 'viem/account-abstraction'
import { hasCode } from '../schema/failure.ts'
import { checkChain, toSigner } from '../site/evm/account.ts'
import { describeCall } from '../site/evm/tokens.ts'
import type { Action, Obstacle, Prepared, ReviewContext } from '../site/prepared.ts'
import { warnAbout } from '../site/warnings.ts'
import { type Execution, encodeCalls, isDelegated, maxCost, signOperation } from './account.ts'
import { readFunds, readSetUp } from './chain.ts'
import type { Quote, SmartContext, SmartReview } from './context.ts'

export interface Plan {
  calls: readonly Execution[]
  /** Gives the final calls once the account's own share of the fee is known. */
  afterFee?(fee: bigint): readonly Execution[]
  /** For what the final calls add. */
  spareGas?: bigint
  /** For calls that the wallet made up, and describes in its own words. */
  describe?(calls: readonly Execution[]): readonly Execution[]
  review?: SmartReview
}

export async function listActions(
  calls: readonly Execution[],
  context: ReviewContext,
): Promise<Action[]> {
  const lists = calls.map(
    async ({ to, value, data }): Promise<Action[]> => [
      ...(value || data === '0x' ? [{ type: 'send', to, amount: value } as const] : []),
      ...(data === '0x' ? [] : [await describeCall(to, data, context)]),
    ],
  )
  return (await Promise.all(lists)).flat()
}

/** For work that starts early, and whose failure counts only if it is then waited for. */
function inAdvance<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {})
  return work
}

const toRequest = (operation: UserOperation<'0.7'>): RpcUserOperation<'0.7'> =>
  formatUserOperationRequest(operation) as RpcUserOperation<'0.7'>

/** Fixes one user operation. The server supplies its nonce and gas, never its sender or calls. */
export async function prepareOperation(plan: Plan, context: SmartContext): Promise<Prepared> {
  const { account, smart, rpc } = context
  const simulate = (calls: readonly Execution[]): ReturnType<typeof previewEvm> =>
    previewEvm(rpc, { from: account.address, calls })
  const describe = (calls: readonly Execution[]): Promise<Action[]> =>
    listActions(plan.describe?.(calls) ?? calls, context)
  const describing = plan.afterFee ? undefined : inAdvance(describe(plan.calls))
  const quoting = inAdvance(
    smart.quote({ callData: encodeCalls(plan.calls), spareGas: Number(plan.spareGas ?? 0) }),
  )
  const [{ balance, deposit }, trial, setUp, keyNonce] = await Promise.all([
    readFunds(rpc, account),
    simulate(plan.calls),
    readSetUp(rpc, account),
    isDelegated(account) && rpc('eth_getTransactionCount', [account.address, 'pending']),
  ])
  const delegates = isDelegated(account) && setUp !== 'ready'
  let obstacle: Obstacle | undefined
  let quote: Partial<Quote> = {}
  if (trial.status === 'fails') obstacle = { type: 'wouldFail', reason: trial.reason }
  else
    try {
      quote = await quoting
    } catch (error) {
      if (!hasCode(error, 'RPC_ERROR')) throw error
      obstacle = { type: 'wouldFail', reason: error.message }
    }

  const quoted = quote.operation && (formatUserOperation(quote.operation) as UserOperation<'0.7'>)
  const sponsored = Boolean(quoted?.paymaster)
  const fee = quoted && !sponsored ? maxCost(quoted) : 0n
  const calls = (quoted && plan.afterFee?.(fee)) || plan.calls
  const preview = calls === plan.calls ? trial : await simulate(calls)
  // A batch may spend what an earlier call of it brings in, which only the simulation shows.
  const spent =
    preview.status === 'succeeds'
      ? -(preview.changes.find(({ asset }) => !asset.address)?.amount ?? 0n)
      : calls.reduce((sum, { value }) => sum + value, 0n)
  const owed = fee > deposit ? fee - deposit : 0n
  if (!quoted || owed > balance || spent + owed > balance)
    obstacle ??= { type: 'insufficientFunds' }

  const actions = await (describing ?? describe(calls))
  const shown = {
    review: {
      kind: 'transactions',
      broadcasts: true,
      transactions: [{ actions, fee: fee || undefined }],
    },
    warnings: [
      ...warnAbout(actions),
      ...(setUp === 'foreign' ? [{ type: 'replacesDelegation' } as const] : []),
      ...(quote.replaces ? [{ type: 'replacesTransaction' } as const] : []),
    ],
    preview: plan.review?.grant ? undefined : preview,
    smart: {
      ...plan.review,
      sponsored,
      refusal: quote.refusal,
      deploys: Boolean(quoted?.factory),
      delegates,
    },
  } satisfies Partial<Prepared>
  if (obstacle || !quoted) return { ...shown, obstacle: obstacle ?? { type: 'insufficientFunds' } }

  const { factory, factoryData } = account
  const chainId = checkChain(undefined, context)
  // Like the calls, it is made here: the server names neither its contract nor its chain.
  const authorization = delegates && {
    address: account.implementation,
    chainId,
    nonce: Number(keyNonce),
  }
  const fixed: UserOperation<'0.7'> = {
    ...quoted,
    ...(quoted.factory && { factory, factoryData }),
    sender: account.address,
    callData: encodeCalls(calls),
  }
  return {
    ...shown,
    async sign(keys) {
      // Asked for only now, so that a request which is turned down uses up no budget.
      const operation = sponsored ? { ...fixed, ...(await smart.sponsor(toRequest(fixed))) } : fixed
      const signer = toSigner(keys)
      const signed = {
        ...operation,
        signature: await signOperation(signer, account, chainId, operation),
        authorization: authorization ? await signer.signAuthorization(authorization) : undefined,
      }
      const params = [toRequest(signed)]
      return { result: {}, broadcast: { method: 'eth_sendUserOperation', params } }
    },
  }
}

/** Changes what an approved request answers with. */
export function withResult(
  prepared: Prepared,
  change: (result: unknown, keys: Parameters<typeof toSigner>[0]) => unknown,
): Prepared {
  if (prepared.obstacle) return prepared
  return {
    ...prepared,
    async sign(keys) {
      const signed = await prepared.sign(keys)
      return { ...signed, result: await change(signed.result, keys) }
    },
  }
}
