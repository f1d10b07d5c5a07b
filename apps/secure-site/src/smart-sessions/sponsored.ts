import { setTimeout as wait } from 'node:timers/promises'
import { sessionCall } from '@latchkey/core/sessions'
import { delegationManager, pciSchema, toDelegations } from '@latchkey/core/sessions/internal'
import { SiteError } from '@latchkey/frame/schema'
import {
  delegated,
  deriveSmartAccount,
  encodeCalls,
  operationDigest,
  readSetUp,
  type SponsorRefusal,
} from '@latchkey/frame/site/smart'
import { parseInput, RpcError } from '@latchkey/server'
import { eq } from 'drizzle-orm'
import { getAddress, type Hex, parseSignature, toHex } from 'viem'
import { formatUserOperation, type UserOperation } from 'viem/account-abstraction'
import { hashAuthorization } from 'viem/utils'
import * as z from 'zod'
import { defineTicket, minutes } from '../database/tickets.ts'
import { type Call, orExpired, token } from '../http/route.ts'
import { createToken } from '../keys/secrets.ts'
import { listSmartNetworks, requireSmartNetwork } from '../smart/networks.ts'
import { address, amount, bytes } from '../smart/operation-schema.ts'
import { findOutcome } from '../smart/outcome.ts'
import { askPaymaster, costOf, type Operation, quote } from '../smart/quote.ts'
import type { Scope } from '../smart/scope.ts'
import { checkGapMs, checks, record, submit } from '../smart/send.ts'
import { allowsCalls, findPolicy, reserve, slotOf } from '../smart/sponsorship.ts'
import { operations } from '../smart/tables.ts'
import { readGrant } from './grants.ts'

// A session's key becomes a delegated account of its own, whose one call redeems the session. The
// user's key takes no part, so a frame login is enough.

const drafts = defineTicket<{ networkId: string; operation: Operation }>(
  'session call',
  15 * minutes,
)

const signature = z.string().regex(/^0x[\da-f]{128}(1b|1c|00|01)$/i) as z.ZodType<Hex>
const wanted = z.object({
  pci: pciSchema,
  contexts: z.array(bytes).max(8),
  call: z.object({ to: address, value: amount, data: bytes }),
})
const signed = z.object({ id: token, signatures: z.array(signature).min(1).max(2) })

const refusals: Record<SponsorRefusal | 'none', string> = {
  none: 'The app pays no fees on this network',
  budget: 'The app’s budget for fees is used up for today',
  tooDear: 'This fee is more than the app covers',
  target: 'The app does not cover the fee for this call',
  paymaster: 'The app’s fee service is unavailable',
}

function refuse(why: SponsorRefusal | undefined): never {
  throw new SiteError('SPONSORSHIP_REFUSED', { message: refusals[why ?? 'none'] })
}

/** Gives the hashes for the session's key to sign. The cost is reserved from here on. */
export async function prepareSessionCall(
  owner: Scope,
  given: unknown,
): Promise<{ id: string; hashes: Hex[] }> {
  const { pci, contexts, call: asked } = parseInput(wanted, given)
  const { call, network, userId } = owner
  const grant = await readGrant(owner, pci)
  const account = deriveSmartAccount(getAddress(grant.signer.data.address), delegated.version)
  const scope = { ...owner, account }
  const policy = findPolicy(call, network.id) ?? refuse(undefined)
  if (!listSmartNetworks(call.site, account).includes(network.id)) refuse(undefined)
  if ((await readSetUp(network.node, account)) === 'foreign')
    throw new SiteError('INVALID_INPUT', { message: 'signer: it is delegated to another contract' })

  // Only each context's signature, its last 65 bytes before padding, is taken from the app.
  const own = toDelegations(grant).map(({ toContext }, at) =>
    toContext(`0x${contexts[at]?.slice(-192, -62) ?? ''}`),
  )
  const inner = { ...asked, value: BigInt(asked.value) }
  let redemption: ReturnType<typeof sessionCall>
  try {
    redemption = sessionCall({ ...grant, delegationManager, contexts: own }, inner)
  } catch (error) {
    throw new SiteError('INVALID_INPUT', { message: (error as Error).message })
  }
  // A bundler would cut the reason short.
  await network
    .node('eth_call', [{ from: account.address, ...redemption }, 'latest'])
    .catch((error) => {
      if (!(error instanceof RpcError)) throw error
      throw new SiteError('RPC_ERROR', {
        message: error.message,
        rpc: { code: 3, data: error.data },
      })
    })

  const priced = await quote(scope, encodeCalls([{ ...redemption, value: 0n }]), 0, () =>
    allowsCalls(policy, owner.account, encodeCalls([inner])),
  )
  const draft = priced.operation?.paymaster ? priced.operation : refuse(priced.refusal)
  const slot = slotOf(call.site, network.id, account, BigInt(draft.nonce))
  const claim = { networkId: network.id, userId, slot, cost: costOf(draft) }
  const refusal = await reserve(call, policy, claim)
  if (refusal) refuse(refusal)
  const { paymaster, paymasterData } =
    (await askPaymaster(scope, 'pm_getPaymasterData', draft)) ?? refuse('paymaster')

  const operation = { ...draft, paymaster, paymasterData }
  const id = createToken()
  await drafts.put(call.site, [userId, id], { networkId: network.id, operation })
  const parsed = formatUserOperation(operation) as UserOperation<'0.7'>
  const hashes = [operationDigest(account, network.chainId, parsed)]
  if (parsed.authorization) hashes.push(hashAuthorization(parsed.authorization))
  return { id, hashes }
}

function withSignatures(draft: Operation, [own = '0x', second]: Hex[]): Operation {
  if (!draft.eip7702Auth || !second) return { ...draft, signature: own }
  const { r, s, yParity } = parseSignature(second)
  const eip7702Auth = { ...draft.eip7702Auth, r, s, yParity: toHex(yParity, { size: 1 }) }
  return { ...draft, signature: own, eip7702Auth }
}

/** Safe to repeat, as the nonce stays the same. Without `hash` or `failed` it is still on its way. */
export async function sendSessionCall(
  call: Call,
  userId: string,
  given: unknown,
): Promise<{ hash?: Hex; failed?: string }> {
  const { site } = call
  const { id, signatures } = parseInput(signed, given)
  const { networkId, operation: draft } = orExpired(await drafts.get(site, [userId, id]))
  const account = deriveSmartAccount(draft.sender, delegated.version)
  const scope = { call, userId, account, network: requireSmartNetwork(site, networkId) }
  const operation = withSignatures(draft, signatures)
  const { sent, added } = orExpired(await record(scope, operation, `session ${id}`))

  let ended = added ? undefined : await findOutcome(scope, sent)
  const refusal = ended ? undefined : await submit(scope, operation)
  // Only a no to the first try is final: after that, an earlier one may have got through.
  if (refusal && added) {
    await drafts.take(site, [userId, id])
    await site.db.delete(operations).where(eq(operations.key, sent.key))
    return { failed: `The bundler refused the call: ${refusal}` }
  }
  for (let check = 0; !ended && check < checks; check++) {
    await wait(checkGapMs)
    ended = await findOutcome(scope, sent)
  }
  if (!ended) return {}
  if (ended.state === 'replaced') return { failed: 'Another call of this key took its place' }
  const hash = ended.receipt.transactionHash
  return ended.state === 'reverted' ? { failed: `The call reverted, within ${hash}` } : { hash }
}
