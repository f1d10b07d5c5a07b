import { previewEvm } from '@latchkey/core/preview/internal'
import { delegationManager } from '@latchkey/core/sessions/internal'
import { getAddress, type Hex, isAddressEqual, serializeErc6492Signature, zeroAddress } from 'viem'
import { hasCode, SiteError } from '../schema/failure.ts'
import type { EvmTransaction, NotSafeRequest } from '../schema/rpc.ts'
import { checkChain } from '../site/evm/account.ts'
import { prepareMessage } from '../site/evm/message.ts'
import { prepareTransaction } from '../site/evm/transaction.ts'
import { prepareTypedData } from '../site/evm/typed-data.ts'
import type { Prepared, ReviewContext } from '../site/prepared.ts'
import { prepareGrant } from '../smart-sessions/grant.ts'
import { prepareRevocation } from '../smart-sessions/revoke.ts'
import { deriveSmartAccount, type Execution, isDelegated } from './account.ts'
import { isDeployed } from './chain.ts'
import type { SmartContext, SmartServices } from './context.ts'
import { prepareMove } from './move.ts'
import { prepareOperation, withResult } from './operation.ts'

type Call = { to?: Hex | null | undefined; value?: Hex | undefined; data?: Hex | undefined }

function toExecution({ to, value, data = '0x' }: Call, { account }: SmartContext): Execution {
  if (!to)
    throw new SiteError('UNSUPPORTED', {
      message: 'A smart account deploys contracts only through a factory',
    })
  // These could change the account's owner or code, or bring a revoked session back.
  const controls = [account.address, delegationManager, zeroAddress] as const
  if (data !== '0x' && controls.some((one) => isAddressEqual(one, to)))
    throw new SiteError('METHOD_NOT_ALLOWED', {
      message: 'An app may not call the account’s own controls',
    })
  return { to: getAddress(to), value: BigInt(value ?? 0), data }
}

/** Until the account exists, a signature carries the means to create it (ERC-6492). */
async function asAccount(prepared: Prepared, { account, rpc }: SmartContext): Promise<Prepared> {
  const { factory: address, factoryData: data } = account
  if (!address || !data || (await isDeployed(rpc, account.address))) return prepared
  return withResult(prepared, (signature) =>
    serializeErc6492Signature({ address, data, signature: signature as Hex }),
  )
}

/** With nobody else to pay, a delegated address does better with an ordinary transaction. */
async function prepareSingle(request: EvmTransaction, context: SmartContext): Promise<Prepared> {
  const { to, value, data, input } = request
  const calls = [toExecution({ to, value, data: data ?? input }, context)]
  if (!isDelegated(context.account)) return prepareOperation({ calls }, context)
  let prepared: Prepared
  try {
    prepared = await prepareOperation({ calls }, context)
  } catch (error) {
    if (!hasCode(error, 'BUNDLER_UNAVAILABLE')) throw error
    const [ordinary, preview] = await Promise.all([
      prepareTransaction(request, context),
      previewEvm(context.rpc, { from: context.account.address, calls }),
    ])
    // Someone with nothing to pay the fee with can only wait for the bundler.
    if (ordinary.obstacle) throw error
    return { ...ordinary, preview, smart: { refusal: 'paymaster' } }
  }
  // An ordinary transaction would run as well as the stuck operation, not in its place.
  const replaces = prepared.warnings.some(({ type }) => type === 'replacesTransaction')
  if (prepared.smart?.sponsored || replaces) return prepared
  const smart = { refusal: prepared.smart?.refusal }
  return { ...(await prepareTransaction(request, context)), preview: prepared.preview, smart }
}

/** Gives `undefined` for a request that is the plain account's. */
export async function prepareSmart(
  request: NotSafeRequest,
  plain: ReviewContext,
  smart: SmartServices,
): Promise<Prepared | undefined> {
  const account = deriveSmartAccount(plain.addresses.eip155, smart.version)
  const context = {
    ...plain,
    smart,
    account,
    addresses: { ...plain.addresses, eip155: account.address },
  }
  const isSmart = (named: Hex | undefined): boolean =>
    named
      ? isAddressEqual(named, account.address) && (smart.preferred || !isDelegated(account))
      : smart.preferred

  switch (request.method) {
    case 'personal_sign':
      if (!isSmart(request.params[1])) return undefined
      return asAccount(prepareMessage(request.params, context), context)
    case 'eth_signTypedData_v4':
      if (!isSmart(request.params[0])) return undefined
      return asAccount(await prepareTypedData(request.params, context), context)
    case 'eth_sendTransaction': {
      const [{ from, chainId, to, nonce }] = request.params
      // Only an ordinary transaction can deploy a contract, or take the place of another.
      if (!isSmart(from) || (isDelegated(account) && (!to || nonce))) return undefined
      checkChain(chainId, context)
      return prepareSingle(request.params[0], context)
    }
    case 'wallet_sendCalls': {
      const [{ from, chainId, calls }] = request.params
      if (!isSmart(from)) return undefined
      checkChain(chainId, context)
      return prepareOperation({ calls: calls.map((call) => toExecution(call, context)) }, context)
    }
    case 'eth_sendUserOperation':
      throw new SiteError('UNSUPPORTED', {
        message: 'The wallet builds its own operations. Use wallet_sendCalls.',
      })
    case 'wallet_grantPermissions':
      return smart.preferred ? prepareGrant(request.params[0], context) : undefined
    case 'wallet_revokePermissions':
      return prepareRevocation(request.params[0], context)
    case 'wallet_moveEverything':
      if (isDelegated(account))
        throw new SiteError('UNSUPPORTED', { message: 'This wallet has only one address' })
      return prepareMove(request.params[0], context)
    default:
      return undefined
  }
}
