import type { CaipNetworkId } from '@latchkey/core'
import type { SiwxSession } from '@latchkey/core/sign-in'
import type { Identity } from '../identity/verifier.ts'
import { refuse } from '../refuse.ts'
import { toSession } from '../session.ts'
import type { SiwxNetwork } from '../verify.ts'

interface Params {
  /** What the page says that it is connected with. Only the token's own accounts count. */
  accounts: unknown
  networks: readonly SiwxNetwork[]
  now: number
  lifetime: number
}

const same = (own: string, said: unknown): boolean =>
  own === said || (own.startsWith('0x') && own.toLowerCase() === `${said}`.toLowerCase())

/** One login for each namespace that the page asks for, the server accepts and the user is on. */
export function tokenSessions(
  { user, origin, nonce = '' }: Identity,
  { accounts, networks, now, lifetime }: Params,
): SiwxSession[] {
  if (!Array.isArray(accounts))
    refuse('INVALID_INPUT', '`accounts` must be a list of { chainId, address }')
  const sessions = new Map<string, SiwxSession>()
  for (const { chainNamespace = 'eip155', id } of networks) {
    const chainId = `${chainNamespace}:${id}` as CaipNetworkId
    const asked = accounts.find((account) => account?.chainId === chainId)
    const own = user.accounts.find(
      ({ namespace, address }) =>
        asked && namespace === chainNamespace && same(address, asked.address ?? address),
    )
    if (!own) continue
    const data = {
      chainId,
      accountAddress: own.address,
      domain: new URL(origin).host,
      uri: origin,
      version: '1',
      nonce,
      issuedAt: new Date(now).toISOString(),
    } as const
    const session = toSession({ data, message: '', signature: '' }, now + lifetime)
    sessions.set(chainNamespace, { ...session, user })
  }
  if (!sessions.size)
    refuse('SIWX_WRONG_CHAIN', 'The token lists none of those accounts on an accepted network')
  return [...sessions.values()]
}
