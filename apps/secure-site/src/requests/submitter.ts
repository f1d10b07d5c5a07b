import { calls, hasCode, id, SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { requireChain } from '../chains.ts'
import { defineTicket } from '../database/tickets.ts'
import { type FrameCall, frameRoute } from '../http/route.ts'
import { toAsker } from '../login/asker.ts'
import { screenBatch } from '../smart/reads.ts'
import { hashToken, requireSession } from '../users/sessions.ts'
import { requireUser } from '../users/users.ts'
import { broadcast } from './broadcast.ts'
import {
  advance,
  insertRequest,
  loadRequest,
  type RequestBody,
  requestLifeMs,
  type StoredRequest,
} from './stored.ts'
import { isFirstTryOver } from './tries.ts'

const submission = z.object({
  ...calls.submitRequest.payload.shape,
  theme: z.optional(calls.syncTheme.payload),
})
const named = z.object({ id })
const waits = defineTicket<never>('broadcast waits', requestLifeMs)
/** Polls between two tries at a broadcast that no node has confirmed. */
const pollsPerRetry = 10

/** A login that has ended still learns what became of the funds that it asked to move. */
async function loadOwn(call: FrameCall, id: string): Promise<StoredRequest> {
  const ended = await requireSession(call).then(
    () => undefined,
    (error) => (hasCode(error, 'SESSION_EXPIRED') ? error : Promise.reject(error)),
  )
  const stored = await loadRequest(call, id).catch((error) => {
    // The end of a login deletes only the requests that sent nothing.
    throw ended && hasCode(error, 'EXPIRED')
      ? SiteError.from({ ...ended.failure, unsent: true })
      : error
  })
  if (stored.session !== hashToken(call, call.token ?? '')) throw ended ?? new SiteError('EXPIRED')
  // A freeze also stops further tries at sending.
  if (ended) await requireUser(call.site, call.project, stored.userId)
  return stored
}

/** The app's side of a request. It can ask, wait and withdraw, and nothing more. */
export const submitterRoutes = {
  'frame/request/submit': frameRoute(submission, async ({ id, chainId, request, theme }, call) => {
    const { site } = call
    const { userId, tokenHash: session } = await requireSession(call)
    requireChain(site.chains, chainId)
    await site.limiter.take({ key: `requests:${userId}`, limit: 200, windowMs: requestLifeMs })
    await screenBatch(call, userId, request)
    const body: RequestBody = { ...toAsker(call, theme), userId, session, chainId, request }
    if (await insertRequest(call, id, body)) return { matchCode: body.matchCode }
    // Browsers repeat a post whose connection broke, and a refusal would say that it was never taken.
    const first = await loadRequest(call, id).catch(() => undefined)
    const same = JSON.stringify([first?.session, first?.chainId, first?.request])
    if (first && same === JSON.stringify([session, chainId, request]))
      return { matchCode: first.matchCode }
    throw new SiteError('INVALID_INPUT', { message: 'id: already used' })
  }),

  'frame/request/poll': frameRoute(named, async ({ id }, call) => {
    const stored = await loadOwn(call, id)
    if (stored.state === 'delivered') throw new SiteError('EXPIRED')
    // The approver may have gone before a node answered.
    if (
      stored.state === 'signed' &&
      (await waits.count(call.site, [stored.key])) % pollsPerRetry === 0 &&
      (await isFirstTryOver(call, stored.key))
    )
      await broadcast(call, stored).catch((error) =>
        call.site.log.warn('a broadcast is unconfirmed', { error }),
      )
    return stored.state === 'settled' ? { settled: true, ...stored.outcome } : { settled: false }
  }),

  // The row stays until it expires, so that its id cannot name a second request.
  'frame/request/delivered': frameRoute(named, async ({ id }, call) => {
    const { key, outcome } = await loadOwn(call, id)
    // An approver that comes late must still learn that it failed.
    const failed = outcome?.error && { outcome: { error: { code: outcome.error.code } } }
    await advance(call, key, { from: 'settled', to: 'delivered', ...failed })
    return {}
  }),

  'frame/request/cancel': frameRoute(named, async ({ id }, call) => {
    const outcome = { error: { code: 'ABORTED' } }
    const { key } = await loadOwn(call, id)
    return { withdrawn: await advance(call, key, { from: 'pending', to: 'settled', outcome }) }
  }),
}
