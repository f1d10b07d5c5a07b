import { SiteError } from '@latchkey/frame/schema'
import type { SmartAccount } from '@latchkey/frame/site/smart'
import type { Call } from '../http/route.ts'
import { requireWallet } from '../users/wallets.ts'
import { requireSmartAccount } from './accounts.ts'
import { listSmartNetworks, requireSmartNetwork, type SmartNetwork } from './networks.ts'

/** One user's smart account on one network. */
export interface Scope {
  call: Call
  userId: string
  account: SmartAccount
  network: SmartNetwork
}

export async function openScope(
  call: Call,
  { userId, chainId }: { userId: string; chainId: string },
): Promise<Scope> {
  const { site, project } = call
  const network = requireSmartNetwork(site, chainId)
  const wallet = await requireWallet(site, { id: userId, projectId: project.id })
  const account = await requireSmartAccount(site, wallet)
  if (!listSmartNetworks(site, account).includes(chainId))
    throw new SiteError('UNSUPPORTED', { message: `${chainId} has no EIP-7702` })
  return { call, userId, network, account }
}
