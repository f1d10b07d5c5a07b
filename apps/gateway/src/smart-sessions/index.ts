import {
  addSmartSessionRoute,
  revokeSmartSessionRoute,
  smartSessionsRoute,
} from '@latchkey/core/schemas'
import type { SmartSession } from '@latchkey/core/sessions'
import { readSessionState } from '@latchkey/core/sessions/internal'
import { HttpError, invalidField } from '@latchkey/server'
import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm'
import type { Chain } from '../chains/chains.ts'
import { isSignedBy } from '../chains/signature.ts'
import type { Feature } from '../gateway.ts'
import { orUnavailable } from '../sources/source.ts'
import { isGenuine } from './genuine.ts'
import { migrations, smartSessions } from './table.ts'

type Status = 'active' | 'expired' | 'revoked' | 'withdrawn'

const dayMs = 86_400_000
/** The most that an account may have in force, so that a list holds them all. */
const maxListed = 50
const options = { flag: 'smartSessions', cost: 10 }

const costOfReading = (rows: readonly { session: SmartSession }[]): number =>
  rows.reduce((sum, { session }) => sum + session.permissions.length * 2, 1)

/** Keeps smart sessions for an app's server to look up. The chain alone enforces them. */
export const sessions: Feature = {
  migrations,
  expiries: [smartSessions.expiresAt],
  setup({ route, db, chains, now }) {
    function locate(
      projectId: string,
      id: string,
    ): { chain: Chain; account: string; owned: SQL | undefined } {
      if (!/^eip155:\d+:0x[\da-f]{40}$/i.test(id))
        throw invalidField('id', 'must be an EVM account in CAIP-10')
      const account = id.toLowerCase()
      const owned = and(
        eq(smartSessions.projectId, projectId),
        eq(smartSessions.account, account),
        gt(smartSessions.expiresAt, new Date(now())),
      )
      return { chain: chains.require(account.slice(0, -43), 'id'), account, owned }
    }

    async function statusOf({ rpc }: Chain, session: SmartSession): Promise<Status> {
      const { status } = await orUnavailable(
        readSessionState((method, params) => rpc.request({ method, params }), session, now()),
      )
      return status === 'active' && !session.contexts.length ? 'withdrawn' : status
    }

    /** Ended ones are kept, so that a withdrawn session cannot be recorded again. */
    const inForce = (): SQL =>
      sql`(${gt(smartSessions.expiresAt, new Date(now() + dayMs))} and jsonb_array_length(${smartSessions.session} -> 'contexts') > 0)`

    async function isFull(
      chain: Chain,
      owned: SQL | undefined,
      charge: (cost: number) => Promise<void> | undefined,
    ): Promise<boolean> {
      const rows = await db.select().from(smartSessions).where(and(owned, inForce()))
      if (rows.length < maxListed) return false
      // A revocation on chain may never have been reported.
      await charge(costOfReading(rows))
      const kept = await Promise.all(
        rows.map(async ({ pci, session }) => {
          if ((await statusOf(chain, session)) !== 'revoked') return true
          await db
            .update(smartSessions)
            .set({ session: { ...session, contexts: [] } })
            .where(and(owned, eq(smartSessions.pci, pci)))
          return false
        }),
      )
      return kept.filter(Boolean).length >= maxListed
    }

    route(smartSessionsRoute, options, async ({ project, params, charge }) => {
      const { chain, owned } = locate(project.id, params.id)
      const rows = await db
        .select()
        .from(smartSessions)
        .where(owned)
        .orderBy(desc(inForce()), desc(smartSessions.expiresAt))
        .limit(maxListed)
      await charge(costOfReading(rows))
      return {
        sessions: await Promise.all(
          rows.map(async ({ session }) => ({ session, status: await statusOf(chain, session) })),
        ),
      }
    })

    route(addSmartSessionRoute, options, async ({ project, params, body: session, charge }) => {
      const { chain, account, owned } = locate(project.id, params.id)
      if (account !== `eip155:${BigInt(session.chainId)}:${session.address}`.toLowerCase())
        throw invalidField('id', 'is not the session’s account')
      const expiresAt = session.expiry * 1000 + dayMs
      if (expiresAt < now() + dayMs || expiresAt > now() + 400 * dayMs)
        throw invalidField('expiry', 'must be within the next year')
      if (!(await isGenuine(chain, session)))
        throw invalidField('contexts', 'are not the account’s signed form of these permissions')
      if (await isFull(chain, owned, charge))
        throw new HttpError(
          409,
          'TOO_MANY_SESSIONS',
          `An account has at most ${maxListed} active sessions here.`,
        )
      const { pci } = session
      await db
        .insert(smartSessions)
        .values({ projectId: project.id, account, pci, session, expiresAt: new Date(expiresAt) })
        .onConflictDoNothing()
      return { pci }
    })

    route(
      revokeSmartSessionRoute,
      options,
      async ({ project, params, body: { pci, signature } }) => {
        const { chain, owned } = locate(project.id, params.id)
        const named = and(owned, eq(smartSessions.pci, pci))
        const [row] = await db.select().from(smartSessions).where(named)
        if (!row) throw new HttpError(404, 'NOT_FOUND', 'This account has no such session.')
        const session = { ...row.session, contexts: [] }
        const status = await statusOf(chain, session)
        const signedBy = async (address: string): Promise<boolean> =>
          Boolean(
            signature &&
              (await isSignedBy(chain, { address, signature, message: `Revoke session ${pci}` })),
          )
        if (
          status === 'withdrawn' &&
          !(await signedBy(session.signer.data.address)) &&
          !(await signedBy(session.address))
        )
          throw invalidField(
            'signature',
            'must be the account’s or the signer’s, while the chain honours the session',
          )
        await db.update(smartSessions).set({ session }).where(named)
        return { status }
      },
    )
  },
}
