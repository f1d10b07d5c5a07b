import { type FrameUser, SiteError } from '@latchkey/frame/schema'
import {
  currentVersion,
  delegated,
  deriveSmartAccount,
  isDelegated,
  readSetUp,
  type SmartAccount,
} from '@latchkey/frame/site/smart'
import { eq } from 'drizzle-orm'
import { findProject } from '../http/route.ts'
import type { Site, Store } from '../site.ts'
import type { Project, User } from '../users/users.ts'
import { requireWallet, type Wallet } from '../users/wallets.ts'
import { listSmartNetworks, requireSmartNetwork } from './networks.ts'
import { smartAccounts } from './tables.ts'

/** A returning user does not wait longer than this for a node. */
const deployedWaitMs = 2_000

/** The version that a project gives to the wallets that have no smart account yet. */
export const versionFor = (project: Project | undefined): string =>
  project?.settings.smartAccount === 'eip7702' ? delegated.version : currentVersion

/** Its version and address are stored before the address is first shown, and never change. */
export async function findSmartAccount(
  store: Store,
  wallet: Wallet,
): Promise<SmartAccount | undefined> {
  const { db, secrets } = store
  const { userId, evmAddress } = wallet
  const [row] = await db.select().from(smartAccounts).where(eq(smartAccounts.userId, userId))
  if (!row && !listSmartNetworks(store).length) return undefined
  const account = deriveSmartAccount(
    evmAddress,
    row?.version ?? versionFor(await findProject(store, wallet.owner.projectId)),
  )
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
  return account && !isDelegated(account) ? account : undefined
}

export async function requireSmartAccount(store: Store, wallet: Wallet): Promise<SmartAccount> {
  const account = await findSmartAccount(store, wallet)
  if (account) return account
  throw new SiteError('UNSUPPORTED', { message: 'This wallet has no smart account' })
}

export async function readDeployed(
  site: Site,
  networkId: string,
  account: SmartAccount,
): Promise<boolean | undefined> {
  if (!listSmartNetworks(site, account).includes(networkId)) return undefined
  return Promise.race([
    readSetUp(requireSmartNetwork(site, networkId).node, account).then(
      (state) => state === 'ready',
      () => undefined,
    ),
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
  const networkIds = listSmartNetworks(site, account)
  const inUse = wallet.accountType === 'smartAccount' && networkIds.includes(`${user.chainId}`)
  const entry = { namespace: 'eip155', address, type: 'smartAccount', networkIds } as const
  // An older app takes an address's type from its first entry.
  const leads = isDelegated(account) && wallet.accountType === 'smartAccount'
  return {
    ...user,
    ...(inUse && { address }),
    accounts: leads ? [entry, ...user.accounts] : [...user.accounts, entry],
  }
}

/** Apart from the rest, since it takes a node's answer, which a login should not wait for. */
export async function withDeployed(site: Site, owner: User, user: FrameUser): Promise<FrameUser> {
  const account = await findSmartAccount(site, await requireWallet(site, owner))
  const deployed = account && (await readDeployed(site, `${user.chainId}`, account))
  return deployed === undefined ? user : { ...user, smartAccountDeployed: deployed }
}

/** What the approver needs: `smart` where the account can act, else what it takes to empty it. */
export async function describeForApproval(
  site: Site,
  wallet: Wallet,
  networkId: string,
): Promise<{ smart?: { version: string; preferred: boolean }; idleVersion?: string }> {
  const account = await findSmartAccount(site, wallet)
  if (!account) return {}
  const { version } = account
  if (listSmartNetworks(site, account).includes(networkId))
    return { smart: { version, preferred: wallet.accountType === 'smartAccount' } }
  return isDelegated(account) ? {} : { idleVersion: version }
}
