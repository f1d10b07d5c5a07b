import type { ListedSession } from '@latchkey/core/sessions'
import { type Grant, readSessionState } from '@latchkey/core/sessions/internal'
import { SiteError } from '@latchkey/frame/schema'
import { readToken } from '@latchkey/frame/site/smart'
import { RpcError } from '@latchkey/server'
import { and, desc, eq, gt } from 'drizzle-orm'
import type { Scope } from '../smart/scope.ts'
import { grants } from '../smart/tables.ts'

type Stored = Grant & { origin: string }

/** Every one of them has to fit the list, or the user could not revoke it. */
const maxListed = 50
/** It stays listed this long after it has expired. */
const keepMs = 24 * 3_600_000

const keyOf = ({ call, userId, network }: Scope, pci: string): string =>
  call.site.secrets.hash('grant', userId, network.id, pci)

async function loadGrants({ call: { site }, userId, network }: Scope): Promise<Stored[]> {
  const rows = await site.db
    .select()
    .from(grants)
    .where(
      and(
        eq(grants.userId, userId),
        eq(grants.networkId, network.id),
        gt(grants.expiresAt, new Date(site.now())),
      ),
    )
    .orderBy(desc(grants.createdAt))
  return Promise.all(
    rows.map((row) => site.secrets.unseal<Stored>(row.sealedBody, ['grant', row.key, userId])),
  )
}

/** Drops the oldest session that is over, when the list is full. */
async function makeRoom(scope: Scope): Promise<void> {
  const { site } = scope.call
  const all = await loadGrants(scope)
  if (all.length < maxListed) return
  for (const grant of all.toReversed())
    if ((await readSessionState(scope.network.node, grant, site.now())).status !== 'active')
      return void (await site.db.delete(grants).where(eq(grants.key, keyOf(scope, grant.pci))))
  throw new SiteError('TOO_MANY_SESSIONS')
}

/** Without its signatures: revoking needs none, and a stolen database then holds no usable session. */
export async function saveGrant(scope: Scope, grant: Stored): Promise<void> {
  const {
    call: { site },
    userId,
    network,
  } = scope
  await makeRoom(scope)
  const key = keyOf(scope, grant.pci)
  const latest = site.now() + 400 * keepMs
  await site.db
    .insert(grants)
    .values({
      key,
      userId,
      networkId: network.id,
      sealedBody: await site.secrets.seal(grant, ['grant', key, userId]),
      createdAt: new Date(site.now()),
      expiresAt: new Date(Math.min(grant.expiry * 1000 + keepMs, latest)),
    })
    .onConflictDoNothing()
}

export async function readGrant(scope: Scope, pci: string): Promise<Grant> {
  const grant = (await loadGrants(scope)).find((one) => one.pci === pci)
  if (grant) return grant
  throw new SiteError('INVALID_INPUT', {
    message: 'pci: this account has no such session on this network',
  })
}

export async function listGrants(scope: Scope): Promise<ListedSession[]> {
  const { node } = scope.network
  const rpc: typeof node = (method, params) =>
    node(method, params).catch((error) => {
      throw error instanceof RpcError ? new SiteError('RPC_ERROR') : error
    })
  return Promise.all(
    (await loadGrants(scope)).map(async (grant) => ({
      ...grant,
      ...(await readSessionState(node, grant, scope.call.site.now())),
      tokens: await Promise.all(
        grant.permissions.map(({ type, data }) =>
          type === 'erc20-token-transfer' ? readToken(data.address, { rpc }) : null,
        ),
      ),
    })),
  )
}
