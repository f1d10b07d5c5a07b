import { and, desc, gt, isNull, lt, or } from 'drizzle-orm'
import { calculateJwkThumbprint, exportJWK, generateKeyPair, type JWK } from 'jose'
import type { Store } from '../../site.ts'
import { signingKeys } from '../tables.ts'

export const algorithm = 'ES256'

/** Longer than a token lives, with room for clocks that differ. */
const overlapMs = 3_600_000

const contextOf = (generation: number): string[] => ['signing key', `${generation}`]

async function addKeys({ db, secrets }: Store, generations: number[]): Promise<void> {
  const rows = generations.map(async (generation) => {
    const key = await exportJWK(
      (await generateKeyPair(algorithm, { extractable: true })).privateKey,
    )
    const jwk: JWK = { ...key, kid: await calculateJwkThumbprint(key), alg: algorithm, use: 'sig' }
    return { generation, sealedKey: await secrets.seal(jwk, contextOf(generation)) }
  })
  await db
    .insert(signingKeys)
    .values(await Promise.all(rows))
    .onConflictDoNothing()
}

/**
 * Private keys, newest first. The first is published but signs only after the next rotation, so
 * that a verifier's cached set already holds it. The second signs. Any others have stopped.
 */
async function readKeys(store: Store): Promise<{ generation: number; jwk: JWK }[]> {
  const read = (): Promise<(typeof signingKeys.$inferSelect)[]> =>
    store.db
      .select()
      .from(signingKeys)
      .where(or(isNull(signingKeys.expiresAt), gt(signingKeys.expiresAt, new Date(store.now()))))
      .orderBy(desc(signingKeys.generation))
  const stored = await read()
  const rows = stored.length ? stored : await addKeys(store, [1, 2]).then(read)
  return Promise.all(
    rows.map(async ({ generation, sealedKey }) => ({
      generation,
      jwk: await store.secrets.unseal<JWK>(sealedKey, contextOf(generation)),
    })),
  )
}

export async function readSigningKey(store: Store): Promise<JWK> {
  const [, signer] = await readKeys(store)
  if (signer) return signer.jwk
  throw new Error('A signing key is missing. Run "token-key rotate --now".')
}

export async function readPublicKeys(store: Store): Promise<JWK[]> {
  return (await readKeys(store)).map(({ jwk: { d: _private, ...open } }) => open)
}

/** Call it in a transaction. With `atOnce`, for a leak, every key so far stops being published. */
export async function rotateSigningKey(store: Store, atOnce: boolean): Promise<void> {
  const [newest] = await store.db
    .select()
    .from(signingKeys)
    .orderBy(desc(signingKeys.generation))
    .limit(1)
  const last = newest?.generation ?? 0
  if (atOnce || !newest) {
    await store.db.delete(signingKeys)
    return addKeys(store, [last + 1, last + 2])
  }
  await store.db
    .update(signingKeys)
    .set({ expiresAt: new Date(store.now() + overlapMs) })
    .where(and(lt(signingKeys.generation, last), isNull(signingKeys.expiresAt)))
  await addKeys(store, [last + 1])
}
