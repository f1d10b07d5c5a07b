import {
  type Addresses,
  createEntropy,
  createKey,
  deriveKeys,
  entropyContext,
  type Owner,
  seal,
  walletKeyContext,
} from '@latchkey/frame/site/keys'
import { eq } from 'drizzle-orm'
import { wallets } from '../database/tables.ts'
import { requireCurrentKey } from '../keys/keyring.ts'
import { stampOf, unwrap } from '../keys/master-keys.ts'
import { listPasskeys } from '../passkeys/stored.ts'
import { firstAccountType } from '../projects/account-type.ts'
import type { Store } from '../site.ts'

type Row = typeof wallets.$inferSelect
export type Wallet = Row & { owner: Owner; addresses: Addresses }

/** What an enrolled browser needs to open a wallet: its key, or the passkeys that wrap it. */
export interface KeyMaterial {
  owner: Owner
  addresses: Addresses
  sealedEntropy: string
  key: string | undefined
  passkeys: { id: string; wrappedKey: string }[]
}

function macParts(
  owner: Owner,
  row: Pick<Row, 'evmAddress' | 'solanaAddress' | 'accountType'>,
): string[] {
  return [
    'wallet',
    owner.projectId,
    owner.userId,
    row.evmAddress,
    row.solanaAddress,
    row.accountType,
  ]
}

export async function insertWallet(
  store: Store,
  owner: Owner,
  addresses: Addresses,
  sealed: Pick<Row, 'sealedEntropy' | 'wrappedKey' | 'masterVersion' | 'masterFingerprint'>,
): Promise<void> {
  const { db, secrets } = store
  const fixed = {
    evmAddress: addresses.eip155,
    solanaAddress: addresses.solana,
    accountType: await firstAccountType(store, owner.projectId),
  }
  const mac = secrets.mac(...macParts(owner, fixed))
  await db.insert(wallets).values({ userId: owner.userId, ...sealed, ...fixed, mac })
}

export async function setAccountType(
  { db, secrets }: Store,
  wallet: Wallet,
  accountType: Row['accountType'],
): Promise<void> {
  const mac = secrets.mac(...macParts(wallet.owner, { ...wallet, accountType }))
  await db.update(wallets).set({ accountType, mac }).where(eq(wallets.userId, wallet.userId))
}

/** Call it in a transaction: the lock holds a rotation back until this wallet can be seen. */
export async function createCustodialWallet(store: Store, owner: Owner): Promise<void> {
  const master = await requireCurrentKey(store, { lock: true })
  const [entropy, key] = [createEntropy(), createKey()]
  await insertWallet(store, owner, (await deriveKeys(entropy)).addresses, {
    sealedEntropy: await seal(key, entropy, entropyContext(owner)),
    wrappedKey: await seal(master.bytes, key, walletKeyContext(owner)),
    ...stampOf(master),
  })
}

/** `undefined` only for a user of a passkey project who has not made their wallet yet. */
export async function findWallet(
  store: Store,
  user: { id: string; projectId: string },
): Promise<Wallet | undefined> {
  const [row] = await store.db.select().from(wallets).where(eq(wallets.userId, user.id))
  if (!row) return undefined
  const owner = { projectId: user.projectId, userId: user.id }
  store.secrets.verify(row.mac, ...macParts(owner, row))
  return { ...row, owner, addresses: { eip155: row.evmAddress, solana: row.solanaAddress } }
}

export async function requireWallet(
  store: Store,
  user: { id: string; projectId: string },
): Promise<Wallet> {
  const wallet = await findWallet(store, user)
  if (wallet) return wallet
  throw new Error(`User ${user.id} has no wallet row`)
}

/** The only way a key leaves the server. Every caller has checked enrolment, and a reason. */
export async function releaseKey(store: Store, wallet: Wallet): Promise<KeyMaterial> {
  const { owner, addresses, sealedEntropy, wrappedKey } = wallet
  const passkeys = (await listPasskeys(store, owner.userId)).flatMap(({ id, wrappedKey }) =>
    wrappedKey ? [{ id, wrappedKey }] : [],
  )
  if (!wrappedKey) return { owner, addresses, sealedEntropy, key: undefined, passkeys }
  const opened = await unwrap(store.config.MASTER_KEYS, wrappedKey, walletKeyContext(owner))
  if (!opened) {
    // The fault may be this replica's, and then another can answer.
    await requireCurrentKey(store)
    throw new Error(`No master key opens the wallet of user ${owner.userId}. Run "check".`)
  }
  const key = Buffer.from(opened.plain).toString('base64')
  return { owner, addresses, sealedEntropy, key, passkeys }
}
