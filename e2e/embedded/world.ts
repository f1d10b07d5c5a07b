import { join } from 'node:path'
import { listen } from '@latchkey/demo/server'
import { startEvmChains } from '@latchkey/devnet/evm'
import { startFarcasterRelay } from '@latchkey/devnet/farcaster'
import { startMailServer } from '@latchkey/devnet/mail'
import { startOidcProvider } from '@latchkey/devnet/oidc'
import { startPostgres } from '@latchkey/devnet/postgres'
import { startSolana } from '@latchkey/devnet/solana'
import { runCommand, startSecureSite } from '@latchkey/secure-site'
import { evmVerifier } from '@latchkey/siwx/evm'
import { createSiwxHandler, memoryStore } from '@latchkey/siwx/server'
import { solanaVerifier } from '@latchkey/siwx/solana'
import { test as base, expect, isolate } from '../harness/test.ts'
import { createPerson, type Person } from './person.ts'

// Ports share cookies, so each party has a host name of its own. All of them map to loopback.
const hosts = {
  site: 'wallet.shop.localhost',
  sameSite: 'app.shop.localhost',
  crossSite: 'app.market.localhost',
  unlisted: 'blog.shop.localhost',
}

async function startWorld(
  serveApp: (
    fetch: (request: Request, file: () => Promise<Response>) => Promise<Response>,
  ) => Promise<string>,
) {
  let signIn: ReturnType<typeof createSiwxHandler>
  const probe = await listen(0, () => new Response())
  const url = probe.url.replace('localhost', hosts.site)
  const [appUrl, postgres, mail, farcaster, evm, solana, oidc] = await Promise.all([
    serveApp((request, file) =>
      new URL(request.url).pathname.startsWith('/api/auth/') ? signIn.fetch(request) : file(),
    ),
    startPostgres(),
    startMailServer(),
    startFarcasterRelay(),
    startEvmChains(),
    startSolana(),
    startOidcProvider({ redirectUris: [`${url}/oauth/oidc/callback`] }),
  ])
  await probe.stop()
  const originOf = (place: keyof typeof hosts) => appUrl.replace('localhost', hosts[place])
  const origins = [originOf('sameSite'), originOf('crossSite')]
  const networks = [...evm.map((chain) => chain.network), solana.network]
  signIn = createSiwxHandler({
    origin: origins,
    networks,
    verifiers: [evmVerifier(), solanaVerifier()],
    store: memoryStore(),
  })

  const entries = networks.map(({ id, name, nativeCurrency, rpcUrls }) => [
    `${typeof id === 'number' ? 'eip155' : 'solana'}:${id}`,
    { name, symbol: nativeCurrency.symbol, rpcUrls: rpcUrls.default.http },
  ])
  const env = {
    PORT: new URL(url).port,
    PUBLIC_URL: url,
    LOG_LEVEL: 'error',
    DATABASE_URL: postgres.url,
    NETWORKS: JSON.stringify(Object.fromEntries(entries)),
    SMTP_URL: mail.smtpUrl,
    EMAILS_PER_IP_HOUR: '1000',
    CALLS_PER_IP_MINUTE: '100000',
    OIDC_NAME: 'Acme',
    OIDC_ISSUER: oidc.issuer,
    OIDC_CLIENT_ID: oidc.clientId,
    OIDC_CLIENT_SECRET: oidc.clientSecret,
    FARCASTER_RELAY_URL: farcaster.url,
    FARCASTER_RPC_URL: farcaster.rpcUrl,
  }
  let skew = 0
  const site = await startSecureSite({ env, now: () => Date.now() + skew })
  for (const [id, mode] of [
    ['shop', 'custodial'],
    ['vault', 'passkey'],
  ])
    await runCommand(
      ['project', 'create', id, '--name', 'Shop', '--origin', `${origins}`, '--key-mode', mode],
      env,
    )

  return {
    url,
    mail,
    farcaster,
    evm,
    solana,
    originOf,
    operate: site.operate,
    /** Makes a project for both of the app's origins. */
    create: (id: string, ...flags: string[]) =>
      site.operate('project', 'create', id, '--name', 'Shop', '--origin', `${origins}`, ...flags),
    /** Moves the secure site's clock past the gap between two emails. */
    later() {
      skew += 31_000
    },
    /** For a fresh check at the login provider, whose clock the site's has to agree with. */
    async inRealTime(work: () => Promise<void>) {
      const ahead = skew
      skew = 0
      await work().finally(() => {
        skew += ahead
      })
    },
    appUrl(place: keyof typeof hosts, { wallet, ...rest }: Record<string, unknown> = {}) {
      const setup = {
        evm: networks.slice(0, 2),
        solana: solana.network,
        wallet: { url, projectId: 'shop', ...(wallet as object) },
        ...rest,
      }
      return `${originOf(place)}/?${new URLSearchParams({ setup: JSON.stringify(setup) })}`
    },
    async stop() {
      await site.close()
      await Promise.all(
        [postgres, mail, farcaster, ...evm, solana, oidc].map((server) => server.stop()),
      )
    },
  }
}

export type World = Awaited<ReturnType<typeof startWorld>>

export const test = base.extend<
  { person: Person; inAnotherBrowser(): Promise<Person> },
  { world: World }
>({
  world: [
    async ({ servers }, use) => {
      const world = await startWorld((fetch) =>
        servers.site(join(import.meta.dirname, 'app'), { fetch }),
      )
      await use(world)
      await world.stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  person: ({ page, world }, use) => use(createPerson(page, world)),
  async inAnotherBrowser({ browser, world, person }, use) {
    const context = await browser.newContext()
    const watch = await isolate(context)
    await use(async () => createPerson(await context.newPage(), world, person.email))
    await context.close()
    expect(watch.errors).toEqual([])
  },
})

export { expect }
