import { delegationManager } from '@latchkey/core/sessions/internal'
import { getAddress, type Hex, isAddressEqual, serializeErc6492Signature, zeroAddress } from 'viem'
import { SiteError } from '../schema/failure.ts'
import type { NotSafeRequest } from '../schema/rpc.ts'
import { checkChain } from '../site/evm/account.ts'
import { prepareMessage } from '../site/evm/message.ts'
import { prepareTypedData } from '../site/evm/typed-data.ts'
import type { Prepared, ReviewContext } from '../site/prepared.ts'
import { prepareGrant } from '../smart-sessions/grant.ts'
import { prepareRevocation } from '../smart-sessions/revoke.ts'
import { deriveSmartAccount, type Execution } from './account.ts'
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
  if (await isDeployed(rpc, account.address)) return prepared
  const { factory: address, factoryData: data } = account
  return withResult(prepared, (signature) =>
    serializeErc6492Signature({ address, data, signature: signature as Hex }),
  )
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
    named ? isAddressEqual(named, account.address) : smart.preferred

  switch (request.method) {
    case 'personal_sign':
      if (!isSmart(request.params[1])) return undefined
      return asAccount(prepareMessage(request.params, context), context)
    case 'eth_signTypedData_v4':
      if (!isSmart(request.params[0])) return undefined
      return asAccount(await prepareTypedData(request.params, context), context)
    case 'eth_sendTransaction': {
      const [{ from, chainId, to, value, data, input }] = request.params
      if (!isSmart(from)) return undefined
      checkChain(chainId, context)
      return prepareOperation(
        { calls: [toExecution({ to, value, data: data ?? input }, context)] },
        context,
      )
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
      return prepareMove(request.params[0], context)
    default:
      return undefined
  }
}
