import { type FrameUser, SiteError } from '@latchkey/frame/schema'
import {
  currentVersion,
  deriveSmartAccount,
  isDeployed,
  type SmartAccount,
} from '@latchkey/frame/site/smart'
import { eq } from 'drizzle-orm'
import type { Site, Store } from '../site.ts'
import type { Wallet } from '../users/wallets.ts'
import { listSmartNetworks, requireSmartNetwork } from './networks.ts'
import { smartAccounts } from './tables.ts'

/** A login does not wait longer than this for a node. */
const deployedWaitMs = 2_000

/** Its version and address are stored before the address is first shown, and never change. */
export async function findSmartAccount(
  store: Store,
  wallet: Wallet,
): Promise<SmartAccount | undefined> {
  const { db, secrets } = store
  const { userId, evmAddress } = wallet
  const [row] = await db.select().from(smartAccounts).where(eq(smartAccounts.userId, userId))
  if (!row && !listSmartNetworks(store).length) return undefined
  const account = deriveSmartAccount(evmAddress, row?.version ?? currentVersion)
  const { version, address } = account
  const parts = ['smart account', userId, version, address]
  if (row) {
    secrets.verify(row.mac, ...parts)
    return account
  }
  await db
    .insert(smartAccounts)
    .values({ userId, version, address, mac: secrets.mac(...parts) })
    .onConflictDoNothing()
  return findSmartAccount(store, wallet)
}

/** The smart account, where it has an address of its own. */
export async function findSecondAccount(
  store: Store,
  wallet: Wallet,
): Promise<SmartAccount | undefined> {
  const account = await findSmartAccount(store, wallet)
  return account?.address === wallet.evmAddress ? undefined : account
}

export async function requireSmartAccount(store: Store, wallet: Wallet): Promise<SmartAccount> {
  const account = await findSmartAccount(store, wallet)
  if (account) return account
  throw new SiteError('UNSUPPORTED', { message: 'This wallet has no smart account' })
}

export async function readDeployed(
  site: Site,
  networkId: string,
  { address }: SmartAccount,
): Promise<boolean | undefined> {
  if (!listSmartNetworks(site).includes(networkId)) return undefined
  return Promise.race([
    isDeployed(requireSmartNetwork(site, networkId).node, address).catch(() => undefined),
    new Promise<undefined>((resolve) =>
      setTimeout(() => resolve(undefined), deployedWaitMs).unref(),
    ),
  ])
}

/** Adds the smart account to what the frame says of a user. */
export async function withSmartAccount(
  site: Site,
  wallet: Wallet,
  user: FrameUser,
): Promise<FrameUser> {
  const account = await findSmartAccount(site, wallet)
  if (!account) return user
  const { address } = account
  const networkIds = listSmartNetworks(site)
  const inUse = wallet.accountType === 'smartAccount' && networkIds.includes(`${user.chainId}`)
  const deployed = await readDeployed(site, `${user.chainId}`, account)
  return {
    ...user,
    ...(inUse && { address }),
    ...(deployed !== undefined && { smartAccountDeployed: deployed }),
    accounts: [
      ...user.accounts,
      { namespace: 'eip155', address, type: 'smartAccount', networkIds },
    ],
  }
}

/** What the approver needs, on a network where the smart account can act. */
export async function describeForApproval(
  site: Site,
  wallet: Wallet,
  networkId: string,
): Promise<{ version: string; preferred: boolean } | undefined> {
  if (!listSmartNetworks(site).includes(networkId)) return undefined
  const { version } = await requireSmartAccount(site, wallet)
  return { version, preferred: wallet.accountType === 'smartAccount' }
}
