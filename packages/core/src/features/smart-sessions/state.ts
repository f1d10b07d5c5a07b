import { toQuantity } from '../../contracts/calls.ts'
import type { AskNode } from '../../contracts/preview.ts'
import { encodeCall } from '../../evm/ledger/abi.ts'
import { delegationManager, enforcers } from './caveats.ts'
import { toDelegations } from './delegation.ts'
import type { Grant, SessionState } from './types.ts'

async function readNumber(ask: AskNode, to: string, data: string): Promise<bigint> {
  return BigInt((await ask('eth_call', [{ to, data }, 'latest'])) as string)
}

export async function isRevoked(ask: AskNode, { hash }: { hash: bigint }): Promise<boolean> {
  const data = encodeCall('disabledDelegations(bytes32)', hash)
  return Boolean(await readNumber(ask, delegationManager, data))
}

/** `now` is in ms. */
export async function readSessionState(
  ask: AskNode,
  grant: Grant,
  now: number,
): Promise<SessionState> {
  const delegations = toDelegations(grant)
  const [revoked, spent] = await Promise.all([
    Promise.all(delegations.map((one) => isRevoked(ask, one))),
    Promise.all(
      delegations.map(({ hash }, at) => {
        const token = grant.permissions[at]?.type === 'erc20-token-transfer'
        const data = encodeCall('spentMap(address,bytes32)', BigInt(delegationManager), hash)
        return readNumber(ask, token ? enforcers.erc20Amount : enforcers.nativeAmount, data)
      }),
    ),
  ])
  const lapsed = grant.expiry * 1000 <= now ? 'expired' : 'active'
  return { status: revoked.every(Boolean) ? 'revoked' : lapsed, spent: spent.map(toQuantity) }
}
