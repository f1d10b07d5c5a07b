import { and, eq, gt } from 'drizzle-orm'
import type { NetworkInfo } from '../chains.ts'
import { enrolments } from '../database/tables.ts'
import type { Call } from '../http/route.ts'
import { maskEmail } from '../mail/send-code.ts'
import { listPasskeys } from '../passkeys/stored.ts'
import type { Site } from '../site.ts'
import { findSecondAccount } from '../smart/accounts.ts'
import { listIdentities, proofEmail } from '../users/identities.ts'
import type { User } from '../users/users.ts'
import { findWallet, requireWallet, type Wallet } from '../users/wallets.ts'

/** The ways in which a user can prove who they are. */
export interface Factors {
  /** Masked. */
  email: string | undefined
  providers: string[]
  passkey: boolean
}

export interface Overview {
  userId: string
  addresses: Wallet['addresses'] | undefined
  smartAddress: string | undefined
  passkeyMode: boolean
  exported: boolean
  deleteAt: number | undefined
  graceDays: number
  email: string | undefined
  factors: Factors
  methods: { provider: string; label: string }[]
  passkeys: { id: string; label: string; createdAt: number; opensWallet: boolean }[]
  devices: { id: string; label: string; createdAt: number; lastUsedAt: number; current: boolean }[]
}

export async function listFactors(site: Site, userId: string): Promise<Factors> {
  const identities = await listIdentities(site, userId)
  const email = site.mailer && proofEmail(identities)
  return {
    email: email && maskEmail(email),
    providers: identities.map(({ provider }) => provider).filter((id) => site.providers.has(id)),
    passkey: (await listPasskeys(site, userId)).length > 0,
  }
}

export async function describeAccount({ site, browser }: Call, user: User): Promise<Overview> {
  const wallet = await findWallet(site, user)
  const identities = await listIdentities(site, user.id)
  const devices = await site.db
    .select()
    .from(enrolments)
    .where(and(eq(enrolments.userId, user.id), gt(enrolments.expiresAt, new Date(site.now()))))
    .orderBy(enrolments.createdAt)
  return {
    userId: user.id,
    addresses: wallet?.addresses,
    smartAddress: wallet && (await findSecondAccount(site, wallet))?.address,
    passkeyMode: !wallet?.wrappedKey,
    exported: user.exportedAt !== null,
    deleteAt: user.deleteAt?.getTime(),
    graceDays: site.config.DELETION_GRACE_DAYS,
    email: proofEmail(identities),
    factors: await listFactors(site, user.id),
    methods: identities.map(({ provider, label }) => ({ provider, label })),
    passkeys: (await listPasskeys(site, user.id)).map(({ id, label, createdAt, wrappedKey }) => ({
      id,
      label,
      createdAt: createdAt.getTime(),
      opensWallet: wrappedKey !== null,
    })),
    devices: devices.map((row) => ({
      id: row.id,
      label: row.label,
      createdAt: row.createdAt.getTime(),
      lastUsedAt: (row.lastUsedAt ?? row.createdAt).getTime(),
      current: row.browser === browser.id,
    })),
  }
}

/** Native balances in base units. A network that did not answer has none, which is not zero. */
export async function listBalances(
  site: Site,
  user: User,
): Promise<{ network: NetworkInfo; amount: string | undefined }[]> {
  const wallet = await requireWallet(site, user)
  const { addresses } = wallet
  const owned = [addresses.eip155, (await findSecondAccount(site, wallet))?.address ?? []].flat()
  return Promise.all(
    [...site.chains.values()].map(async ({ network, namespace, pool }) => {
      const reading =
        namespace === 'eip155'
          ? Promise.all(
              owned.map((one) =>
                pool.request<string>({ method: 'eth_getBalance', params: [one, 'latest'] }),
              ),
            ).then((all) => `${all.reduce((sum, one) => sum + BigInt(one), 0n)}`)
          : pool
              .request<{ value: unknown }>({ method: 'getBalance', params: [addresses.solana] })
              .then(({ value }) => JSON.stringify(value))
      return {
        network,
        amount: await reading.then((amount) => `${BigInt(amount)}`).catch(() => undefined),
      }
    }),
  )
}
