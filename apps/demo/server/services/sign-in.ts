import type { SiwxNetwork } from '@latchkey/siwx'
import { bitcoinVerifier } from '@latchkey/siwx/bitcoin'
import { evmVerifier } from '@latchkey/siwx/evm'
import { idTokenVerifier } from '@latchkey/siwx/identity'
import { createSiwxHandler, memoryStore } from '@latchkey/siwx/server'
import { solanaVerifier } from '@latchkey/siwx/solana'
import type { Service } from '../service.ts'

type Chain = { network: SiwxNetwork }

/** What an app's own backend does: mount the handler, and ask it who is signed in. */
const signIn: Service = async ({ origin, use }) => {
  const chains = await Promise.all(
    ['evm', 'solana', 'bitcoin'].map((name) => use<Chain | Chain[]>(name)),
  )
  const origins = [origin, origin.replace('localhost', '127.0.0.1')]
  const site = (await use('users')) ? await use<{ url: string }>('embedded') : undefined
  const auth = createSiwxHandler({
    origin: origins,
    idTokens: site && idTokenVerifier({ url: site.url, projectId: 'demo', origin: origins }),
    networks: chains.flat().flatMap((chain) => chain?.network ?? []),
    verifiers: [evmVerifier(), solanaVerifier(), bitcoinVerifier()],
    store: memoryStore(),
  })

  async function members(request: Request): Promise<Response> {
    const session = await auth.getSession(request)
    const headers = { 'cache-control': 'no-store' }
    if (!session) return new Response('Members only. Sign in first.', { status: 401, headers })
    const who = session.user?.email ?? `${session.address} on ${session.chainId}`
    return new Response(`Welcome, ${who}.`, { headers })
  }

  return {
    handle: auth,
    fetch(request) {
      const { pathname } = new URL(request.url)
      if (pathname.startsWith('/api/auth/')) return auth.fetch(request)
      return pathname === '/api/members' ? members(request) : undefined
    },
  }
}

export default signIn
