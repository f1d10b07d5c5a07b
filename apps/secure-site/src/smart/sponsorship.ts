import { delegationManager } from '@latchkey/core/sessions/internal'
import {
  decodeCalls,
  readNonce,
  type SmartAccount,
  type SponsorRefusal,
} from '@latchkey/frame/site/smart'
import { and, eq, gt, ne, sql } from 'drizzle-orm'
import { type Hex, isAddressEqual } from 'viem'
import type { Call } from '../http/route.ts'
import type { Site, Store } from '../site.ts'
import type { Scope } from './scope.ts'
import type { Policy } from './settings.ts'
import { sponsorships } from './tables.ts'

export interface Claim {
  networkId: string
  userId: string
  slot: string
  cost: bigint
}

/** As far back as the statistics go. */
const keepMs = 90 * 24 * 3_600_000
const disableDelegation = '0x49934047'
const withdrawTo = '0x205c2878'

/** Only one operation of an account can ever run with a given nonce. */
export const slotOf = (
  { secrets }: Store,
  networkId: string,
  account: SmartAccount,
  nonce: bigint,
): string => secrets.hash('slot', networkId, account.address, `${nonce}`)

/** An operation with any other nonce cannot run now, and would hold budget that nothing spends. */
export async function isNextNonce({ network, account }: Scope, nonce: Hex): Promise<boolean> {
  return BigInt(nonce) === (await readNonce(network.node, account))
}

export function findPolicy({ site, project }: Call, networkId: string): Policy | undefined {
  const { SPONSORSHIP } = site.config
  return Object.hasOwn(SPONSORSHIP, project.id) ? SPONSORSHIP[project.id]?.[networkId] : undefined
}

/** Creating the account, revoking a session and paying out to its owner are on every allowlist. */
export function allowsCalls({ targets }: Policy, account: SmartAccount, callData: Hex): boolean {
  return Boolean(
    decodeCalls(callData)?.every(({ to, data }) => {
      const isOneOf = (...addresses: string[]): boolean =>
        addresses.some((one) => isAddressEqual(one as Hex, to))
      if (!targets || isOneOf(...targets)) return true
      if (data === '0x') return isOneOf(account.address, account.owner)
      if (isOneOf(delegationManager)) return data.startsWith(disableDelegation)
      const toOwner = `${withdrawTo}${account.owner.slice(2).toLowerCase().padStart(64, '0')}`
      return isOneOf(account.entryPoint) && data.startsWith(toOwner)
    }),
  )
}

export const budgetKey = (
  { secrets }: Store,
  projectId: string,
  networkId: string,
  day: string,
): string => secrets.hash('budget', projectId, networkId, day)

const budgetOf = ({ site, project }: Call, networkId: string): string =>
  budgetKey(site, project.id, networkId, new Date(site.now()).toISOString().slice(0, 10))

/** A slot counts once, at its dearest, so trying an operation again uses up nothing more. */
async function findRefusal(
  { db }: Pick<Site, 'db'>,
  budget: string,
  policy: Policy,
  { userId, slot, cost }: Claim,
): Promise<SponsorRefusal | undefined> {
  if (cost > policy.perOperation) return 'tooDear'
  const [used] = await db
    .select({
      project: sql<string>`coalesce(sum(${sponsorships.cost}), 0)::text`,
      user: sql<string>`coalesce(sum(${sponsorships.cost}) filter (where ${eq(sponsorships.userId, userId)}), 0)::text`,
    })
    .from(sponsorships)
    .where(and(eq(sponsorships.budget, budget), ne(sponsorships.slot, slot)))
  const fits =
    used &&
    BigInt(used.user) + cost <= policy.perUserDaily &&
    BigInt(used.project) + cost <= policy.perProjectDaily
  return fits ? undefined : 'budget'
}

/** Whether `reserve` would refuse now. It holds nothing back. */
export function foresee(
  call: Call,
  policy: Policy,
  claim: Claim,
): Promise<SponsorRefusal | undefined> {
  return findRefusal(call.site, budgetOf(call, claim.networkId), policy, claim)
}

/** Checks every cap and takes the cost in one step, across replicas. */
export function reserve(
  call: Call,
  policy: Policy,
  claim: Claim,
): Promise<SponsorRefusal | undefined> {
  const { site } = call
  const budget = budgetOf(call, claim.networkId)
  return site.db.transaction(async (db) => {
    await db.execute(sql`select pg_advisory_xact_lock(hashtext(${budget}))`)
    const refusal = await findRefusal({ db }, budget, policy, claim)
    if (refusal) return refusal
    const { slot, userId, cost } = claim
    await db
      .insert(sponsorships)
      .values({ budget, slot, userId, cost: `${cost}`, expiresAt: new Date(site.now() + keepMs) })
      .onConflictDoUpdate({
        target: [sponsorships.budget, sponsorships.slot],
        set: { cost: sql`greatest(${sponsorships.cost}, excluded.cost)` },
      })
    return undefined
  })
}

/** Gives back what an operation did not use, once it has run. */
export async function settleCost({ db }: Store, slot: string, cost: bigint): Promise<void> {
  await db
    .update(sponsorships)
    .set({ cost: `${cost}` })
    .where(and(eq(sponsorships.slot, slot), gt(sponsorships.cost, `${cost}`)))
}
