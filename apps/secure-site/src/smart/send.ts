import { setTimeout as wait } from 'node:timers/promises'
import { type Failure, SiteError } from '@latchkey/frame/schema'
import { RpcError } from '@latchkey/server'
import { eq } from 'drizzle-orm'
import type { Hex } from 'viem'
import {
  formatUserOperation,
  getUserOperationHash,
  type UserOperation,
} from 'viem/account-abstraction'
import { settleSigned } from '../backend/webhooks/sent.ts'
import type { Call } from '../http/route.ts'
import type { Outcome, StoredRequest } from '../requests/stored.ts'
import { settleRefused, type Try } from '../requests/tries.ts'
import type { Store } from '../site.ts'
import { parseOperation } from './operation-schema.ts'
import { findOutcome, type Sent } from './outcome.ts'
import type { Operation } from './quote.ts'
import { openScope, type Scope } from './scope.ts'
import { slotOf } from './sponsorship.ts'
import { operations } from './tables.ts'

const keepMs = 7 * 24 * 3_600_000
/** How long one try waits for a block. The app's polling makes further tries. */
export const [checks, checkGapMs] = [12, 400]

const keyOf = ({ secrets }: Store, userId: string, id: string): string =>
  secrets.hash('operation', userId, id)

export async function findSent(
  store: Store,
  userId: string,
  id: string,
): Promise<Sent | undefined> {
  return (
    await store.db
      .select()
      .from(operations)
      .where(eq(operations.key, keyOf(store, userId, id)))
  )[0]
}

export const duplicateId = { message: 'A batch with this id was already sent', rpc: { code: 5720 } }

/** With no `rpc` code, since libraries put their own words in place of a node's. */
const failed = (message: string): { error: Failure } => ({ error: { code: 'RPC_ERROR', message } })

/** Before the bundler hears of it, so that a later try knows that it may be out there. */
export async function record(
  { call: { site }, userId, account, network }: Scope,
  operation: Operation,
  givenId: string | undefined,
): Promise<{ id: string; sent: Sent; added: boolean } | undefined> {
  const hash = getUserOperationHash({
    chainId: network.chainId,
    entryPointAddress: account.entryPoint,
    entryPointVersion: '0.7',
    userOperation: formatUserOperation(operation) as UserOperation<'0.7'>,
  })
  const id = givenId ?? hash
  const nonce = BigInt(operation.nonce)
  const row = {
    key: keyOf(site, userId, id),
    slot: slotOf(site, network.id, account, nonce),
    networkId: network.id,
    hash,
    nonce: `${nonce}`,
    fromBlock: (await network.node('eth_blockNumber', [])) as Hex,
    sentAt: new Date(site.now()),
    expiresAt: new Date(site.now() + keepMs),
  }
  const [added] = await site.db.insert(operations).values(row).onConflictDoNothing().returning()
  const sent = added ?? (await findSent(site, userId, id))
  return sent?.hash === hash ? { id, sent, added: Boolean(added) } : undefined
}

/** Gives the bundler's reason when it says no. */
export async function submit(
  { account, network }: Scope,
  operation: Operation,
): Promise<string | undefined> {
  try {
    await network.bundler('eth_sendUserOperation', [operation, account.entryPoint])
    return undefined
  } catch (error) {
    // The approver offers to send the same bytes again.
    if (!(error instanceof RpcError)) throw new SiteError('RPC_UNAVAILABLE')
    if (error.code === -32603 && !/\bAA\d\d\b/.test(error.message))
      throw new SiteError('RPC_UNAVAILABLE')
    return /already known/i.test(error.message) ? undefined : error.message
  }
}

async function follow(
  scope: Scope,
  { request, outcome }: StoredRequest,
  attempt: Try,
): Promise<Outcome | undefined> {
  const operation = parseOperation(outcome?.broadcast?.params[0], scope)
  const batch = request.method === 'wallet_sendCalls' ? request.params[0] : undefined
  const recorded = await record(scope, operation, batch?.id)
  if (!recorded) return { error: { code: 'RPC_ERROR', ...duplicateId } }
  const { id, sent, added } = recorded
  // Another request may have sent the very same operation.
  const first = attempt.first && added

  let ended = first ? undefined : await findOutcome(scope, sent)
  const refusal = ended ? undefined : await submit(scope, operation)
  // A used nonce (AA25) or an existing account (AA10) is likely an earlier try's doing.
  const expected = !refusal || (!first && /\bAA(25|10)\b/.test(refusal))
  for (let check = 0; !ended && check < (expected ? checks : 1); check++) {
    if (expected) await wait(checkGapMs)
    ended = await findOutcome(scope, sent)
  }
  if (refusal && !ended) {
    const { error } = failed(`The bundler refused the transaction: ${refusal}`)
    if (await settleRefused(scope.call, attempt, { error, definite: first }))
      await scope.call.site.db.delete(operations).where(eq(operations.key, sent.key))
    return undefined
  }
  // A batch is followed by its id. Everything else answers with what happened.
  if (batch) return { result: { id } }
  if (!ended) return undefined
  if (ended.state === 'replaced') return failed('Another transaction took its place')
  const hash = ended.receipt.transactionHash
  // The bundle's own receipt says "success" either way, so its hash must not be the answer.
  if (ended.state === 'reverted') return failed(`The transaction reverted, within ${hash}`)
  if (request.method === 'eth_sendTransaction') return { result: hash }
  const given = outcome?.result as object
  return { result: request.method === 'wallet_grantPermissions' ? given : { ...given, hash } }
}

/** Sends a signed request's operation. Safe to repeat: the bytes, and so the nonce, stay the same. */
export async function sendOperation(
  call: Call,
  stored: StoredRequest,
  attempt: Try,
): Promise<void> {
  const outcome = await follow(await openScope(call, stored), stored, attempt)
  if (outcome) await settleSigned(call, stored, outcome)
}
