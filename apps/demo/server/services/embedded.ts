import type { Anvil } from '@latchkey/devnet/evm'
import { type FarcasterRelay, startFarcasterRelay } from '@latchkey/devnet/farcaster'
import { type MailServer, startMailServer } from '@latchkey/devnet/mail'
import { startOidcProvider } from '@latchkey/devnet/oidc'
import type { SolanaChain } from '@latchkey/devnet/solana'
import { type SecureSite, startSecureSite } from '@latchkey/secure-site'
import type { Service } from '../service.ts'
import { listen } from '../site.ts'
import { sendEther } from '../treasury.ts'

/** The login provider has to know the secure site's address before either starts. */
async function findFreePort(): Promise<string> {
  const probe = await listen(0, () => new Response())
  await probe.stop()
  return new URL(probe.url).port
}

const embedded: Service<{
  url: string
  mail: MailServer
  farcaster: FarcasterRelay
  site: SecureSite
}> = async ({ origin, port, use }) => {
  const [evm = [], solana] = await Promise.all([use<Anvil[]>('evm'), use<SolanaChain>('solana')])
  const chains = [
    ...evm.map((chain) => ({ ...chain, id: `eip155:${chain.network.id}` })),
    ...(solana ? [{ ...solana, id: `solana:${solana.network.id}` }] : []),
  ]
  const mail = await startMailServer({ inboxPort: port(5176) })
  const farcaster = await startFarcasterRelay()
  const PORT = `${port(5174) || (await findFreePort())}`
  const oidc = await startOidcProvider({
    redirectUris: [`http://localhost:${PORT}/oauth/oidc/callback`],
  })
  const stopStandIns = (): Promise<unknown> =>
    Promise.all([mail.stop(), farcaster.stop(), oidc.stop()])
  const networks = chains.map(({ id, url, network }) => [
    id,
    { name: network.name, symbol: network.nativeCurrency.symbol, rpcUrls: [url] },
  ])
  const site = await startSecureSite({
    env: {
      PORT,
      // Wallets last as long as the chains do.
      DATA_DIR: ':memory:',
      LOG_LEVEL: 'warn',
      DEMO_ORIGINS: `${origin},${origin.replace('localhost', '127.0.0.1')}`,
      NETWORKS: JSON.stringify(Object.fromEntries(networks)),
      ...(await use<{ env: Record<string, string> }>('smart'))?.env,
      ...(await use<{ env: Record<string, string> }>('users'))?.env,
      SMTP_URL: mail.smtpUrl,
      EMAILS_PER_IP_HOUR: '1000',
      OIDC_NAME: 'Local account',
      OIDC_ISSUER: oidc.issuer,
      OIDC_CLIENT_ID: oidc.clientId,
      OIDC_CLIENT_SECRET: oidc.clientSecret,
      FARCASTER_RELAY_URL: farcaster.url,
      FARCASTER_RPC_URL: farcaster.rpcUrl,
    },
  }).catch(async (error) => {
    await stopStandIns()
    throw error
  })

  async function fund(request: Request): Promise<Response> {
    // The EVM address can differ from one chain to the next.
    const addresses: { eip155?: Record<number, string>; solana?: string } = await request.json()
    for (const chain of evm) {
      const address = addresses.eip155?.[chain.network.id]
      if (address) await sendEther(chain, address, 10n ** 19n)
    }
    if (addresses.solana) await solana?.airdrop(addresses.solana, 10_000_000_000n)
    return new Response(null, { status: 204 })
  }

  return {
    config: { url: site.url, inboxUrl: mail.inboxUrl.replace('127.0.0.1', 'localhost') },
    handle: { url: site.url, mail, farcaster, site },
    fetch: (request) =>
      request.method === 'POST' && new URL(request.url).pathname === '/api/play-money'
        ? fund(request)
        : undefined,
    stop: () => site.close().then(stopStandIns),
  }
}

export default embedded
