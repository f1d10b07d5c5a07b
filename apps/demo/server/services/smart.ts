import { type Bundler, installSmartAccounts, startBundler } from '@latchkey/devnet/bundler'
import type { Anvil } from '@latchkey/devnet/evm'
import type { Service } from '../service.ts'
import type { GatewayHandle } from './gateway.ts'

const ether = 10n ** 18n
/** alto takes seconds of CPU to start, so it waits until the first screen is up. */
const warmUpDelay = 3_000

/** The first chain only, so that the second shows what happens where there is no bundler. */
const smart: Service<{ bundler: Bundler; env: Record<string, string> }> = async ({ use }) => {
  const [chain, ...others] = (await use<Anvil[]>('evm')) ?? []
  if (!chain) throw new Error('The bundler needs the local EVM chains')
  // With the contracts alone, what is sent to a smart account there can still be moved out.
  const [bundler] = await Promise.all([startBundler(chain), ...others.map(installSmartAccounts)])
  const { bundlerUrl, paymasterUrl } = bundler
  const networkId = `eip155:${chain.network.id}`
  const caps = {
    perOperation: `${ether / 10n}`,
    perUserDaily: `${ether}`,
    perProjectDaily: `${100n * ether}`,
  }
  const env = {
    SMART_ACCOUNTS: JSON.stringify({ [networkId]: { bundlerUrl, paymasterUrl } }),
    SPONSORSHIP: JSON.stringify({ demo: { [networkId]: caps } }),
  }
  let timer: ReturnType<typeof setTimeout> | undefined

  async function supply(request: Request): Promise<Response> {
    const { account } = await request.json()
    const token = (await use<GatewayHandle>('gateway'))?.tokens?.brass
    if (!token) return new Response(null, { status: 503 })
    if (account) await token.mint(account, 100n * ether)
    return Response.json({ token: token.address })
  }

  return {
    config: { network: chain.network },
    handle: { bundler, env },
    fetch(request) {
      const { pathname } = new URL(request.url)
      // A failure shows when the bundler is first called.
      if (pathname.startsWith('/assets/'))
        timer ??= setTimeout(() => bundler.warmUp().catch(() => {}), warmUpDelay)
      return request.method === 'POST' && pathname === '/api/brass' ? supply(request) : undefined
    },
    stop() {
      clearTimeout(timer)
      return bundler.stop()
    },
  }
}

export default smart
