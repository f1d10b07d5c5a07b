import type { registerNameRoute } from '@latchkey/core/schemas'
import { HttpError, invalidField, parseInput, parseJsonInput, takeAll } from '@latchkey/server'
import { and, eq, lte, sql } from 'drizzle-orm'
import { getAddress, type Hex, recoverMessageAddress } from 'viem'
import * as z from 'zod'
import { isSignedBy } from '../chains/signature.ts'
import type { Gateway } from '../gateway.ts'
import { clientQuotas } from '../quotas.ts'
import type { Call } from '../router.ts'
import { type NameRow, nameRows } from './table.ts'
import { anyEvmChain, ethereum, type Zone } from './zone.ts'

export interface Limits {
  perIp: number
  perProject: number
}

/** Time for a person to read the prompt, and for a clock that is a little off. */
const validSeconds = 600
const dayMs = 86_400_000

const messageSchema = z.strictObject({
  name: z.string(),
  attributes: z
    .record(
      z.string().regex(/^[\w.-]{1,64}$/),
      z.string().regex(/^[^\0\p{Cs}]{0,500}$/u, 'must be text of at most 500 characters'),
    )
    .refine((record) => Object.keys(record).length <= 10, 'must be 10 at most')
    .default({}),
  timestamp: z.int(),
})

/** Checks the signature, and gives the coin types on which it shows the address to be the signer's. */
async function verify(
  { chains }: Gateway,
  body: Call<typeof registerNameRoute>['body'],
): Promise<number[]> {
  const { coin_type: coinType, address, message } = body
  if (coinType !== ethereum && coinType <= anyEvmChain)
    throw invalidField('coin_type', 'Invalid chainId')
  const signature = body.signature as Hex
  const signer = await recoverMessageAddress({ message, signature }).catch(() => undefined)
  if (signer === getAddress(address)) return [ethereum, anyEvmChain, coinType]
  // A smart account may belong to someone else, or to nobody, on another chain.
  const chainId = `eip155:${coinType === ethereum ? 1 : coinType - anyEvmChain}`
  const chain = chains.find(chainId)
  if (!chain || !(await isSignedBy(chain, body)))
    throw new HttpError(401, 'BAD_SIGNATURE', 'The signature is not this address’s.')
  return chain.ens ? [ethereum, coinType] : [coinType]
}

/** Registers a name, or adds a chain and replaces the attributes of one that the signer holds. */
export async function register(
  gateway: Gateway,
  zone: Zone,
  limits: Limits,
  { body, project, c }: Call<typeof registerNameRoute>,
): Promise<NameRow> {
  const { db, now } = gateway
  const { name, attributes, timestamp } = parseInput(
    messageSchema,
    parseJsonInput(body.message, 'message'),
  )
  // The zone is signed too, so a message for one operator is no good to another.
  if (zone.qualify(name) !== name)
    throw invalidField('name', `must be in lower case and end in .${zone.name}`)
  const stale = new HttpError(
    401,
    'STALE_SIGNATURE',
    'The signature has expired. Check your clock and sign again.',
  )
  if (Math.abs(now() / 1000 - timestamp) > validSeconds) throw stale
  const coinTypes = await verify(gateway, body)
  const owner = body.address.toLowerCase()
  const addresses = Object.fromEntries(coinTypes.map((type) => [type, getAddress(owner)]))

  if (!zone.isReserved(name) && !(await zone.find(name)) && !(await zone.findByOwner(owner))) {
    await takeAll(gateway, [
      ...clientQuotas(gateway.clientIp(c), { key: 'names', limit: limits.perIp, windowMs: dayMs }),
      { key: `names-project:${project.id}`, limit: limits.perProject, windowMs: dayMs },
    ])
    const registeredAt = new Date(now())
    const row = {
      name,
      zone: zone.name,
      owner,
      addresses,
      attributes,
      signedAt: timestamp,
      registeredAt,
    }
    // The unique indexes settle a race.
    const [created] = await db.insert(nameRows).values(row).onConflictDoNothing().returning()
    if (created) return created
  }
  const [updated] = await db
    .update(nameRows)
    .set({
      addresses: sql`${nameRows.addresses} || ${JSON.stringify(addresses)}::jsonb`,
      attributes,
      signedAt: timestamp,
    })
    .where(
      and(eq(nameRows.name, name), eq(nameRows.owner, owner), lte(nameRows.signedAt, timestamp)),
    )
    .returning()
  if (updated) return updated
  const held = await zone.findByOwner(owner)
  if (held?.name === name) throw stale
  if (held)
    throw new HttpError(409, 'ALREADY_NAMED', `This account already has the name ${held.name}.`)
  throw new HttpError(409, 'NAME_TAKEN', `${name} is taken.`)
}
