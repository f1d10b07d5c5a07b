import { join } from 'node:path'
import { listen } from '@latchkey/demo/server'
import { startBundler } from '@latchkey/devnet/bundler'
import { startEvmChains } from '@latchkey/devnet/evm'
import { startMailServer } from '@latchkey/devnet/mail'
import { startOidcProvider } from '@latchkey/devnet/oidc'
import { startPostgres } from '@latchkey/devnet/postgres'
import { startSolana } from '@latchkey/devnet/solana'
import { runCommand, startSecureSite } from '@latchkey/secure-site'
import { evmVerifier } from '@latchkey/siwx/evm'
import { idTokenVerifier } from '@latchkey/siwx/identity'
import { createSiwxHandler, memoryStore } from '@latchkey/siwx/server'
import { solanaVerifier } from '@latchkey/siwx/solana'
import { createWebhookReceiver } from '@latchkey/siwx/webhooks'
import { verifyMessage } from 'viem'
import { createPerson, newEmail, press } from '../embedded/person.ts'
import { expect, isolate, test } from '../harness/test.ts'

/** An app with a backend, set up as docs/guides/know-your-users.md says, and a secure site on another site. */
async function startWorld(servers) {
  const backend = { hears: true, auth: undefined, webhooks: undefined }
  async function fetch(request: Request, file) {
    const { pathname } = new URL(request.url)
    if (pathname.startsWith('/api/auth/')) return backend.auth.fetch(request)
    if (pathname === '/api/me') return Response.json(await backend.auth.getSessions(request))
    if (pathname !== '/api/webhooks') return file()
    return backend.hears ? backend.webhooks.fetch(request) : new Response(null, { status: 500 })
  }
  const [probe, app, postgres, mail, evm, solana, oidc] = await Promise.all([
    listen(0, () => new Response()),
    servers.site(join(import.meta.dirname, 'app'), { fetch }),
    startPostgres(),
    startMailServer(),
    startEvmChains(),
    startSolana(),
    startOidcProvider({ redirectUris: ['https://shop.example/callback'] }),
  ])
  const bundler = await startBundler(evm[0])
  await probe.stop()
  const { url } = probe
  const origin = app.replace('localhost', '127.0.0.1')
  const networks = [...evm, solana].map(({ network }) => network)
  const entries = networks.map(({ id, name, nativeCurrency, rpcUrls }) => [
    `${typeof id === 'number' ? 'eip155' : 'solana'}:${id}`,
    { name, symbol: nativeCurrency.symbol, rpcUrls: rpcUrls.default.http },
  ])
  const env = {
    PORT: new URL(url).port,
    LOG_LEVEL: 'error',
    DATABASE_URL: postgres.url,
    NETWORKS: JSON.stringify(Object.fromEntries(entries)),
    SMART_ACCOUNTS: JSON.stringify({ [entries[0][0]]: { bundlerUrl: bundler.bundlerUrl } }),
    SMTP_URL: mail.smtpUrl,
  }
  let skew = 0
  const now = () => Date.now() + skew
  const site = await startSecureSite({ env, now })
  const run = (line: string) => runCommand(line.split(' '), env)
  // The kind of account whose address changes with its type and its network.
  await run(`project create shop --name Shop --origin ${origin} --smart-account hybrid`)
  await run(
    `project jwt set shop --issuer ${oidc.issuer} --audience ${oidc.clientId} --jwks ${oidc.issuer}/jwks`,
  )
  const idTokens = idTokenVerifier({ url, projectId: 'shop', origin, now })
  const verifiers = [evmVerifier(), solanaVerifier()]
  backend.auth = createSiwxHandler({
    origin,
    networks,
    verifiers,
    idTokens,
    store: memoryStore(),
    now,
  })
  const secret = await run(`project webhook set shop --url ${origin}/api/webhooks`)
  backend.webhooks = createWebhookReceiver({ secret, signIn: backend.auth, now })
  const headers = { authorization: `Bearer ${await run('project key create shop')}` }

  return {
    mail,
    oidc,
    freeze: (id) => globalThis.fetch(`${url}/v1/users/${id}/freeze`, { method: 'POST', headers }),
    backend,
    idTokens,
    networks,
    appUrl: () => `${origin}/?${new URLSearchParams({ setup: JSON.stringify({ networks, url }) })}`,
    later() {
      skew += 31_000
    },
    async stop() {
      await site.close()
      await bundler.stop()
      await Promise.all([postgres, mail, ...evm, solana, oidc].map((server) => server.stop()))
    },
  }
}

let world: Awaited<ReturnType<typeof startWorld>>
test.beforeAll(async ({ servers }) => {
  world = await startWorld(servers)
})
test.afterAll(() => world?.stop())

const sessionsOf = (page) => page.evaluate(async () => (await fetch('/api/me')).json())

/** The backend's user, once it has a login for each account that the page shows. */
async function knownUser({ page, connected }) {
  const addresses = Object.values(await connected()).sort()
  // One answer for both checks: a second request could carry the cookie that a renewal has just ended.
  let sessions = []
  async function signedIn() {
    sessions = await sessionsOf(page)
    return sessions.map(({ address }) => address).sort()
  }
  await expect.poll(signedIn).toEqual(addresses)
  const [{ user }, other] = sessions
  expect(other.user.id).toBe(user.id)
  return user
}

test.describe('an app’s backend', { tag: '@backend' }, () => {
  test('knows a user after one email and one code, through every change, until they are frozen', async ({
    page,
    context,
  }) => {
    const person = createPerson(page, world)
    await person.visit()
    await person.typeCode((await person.askForEmail()).code)
    const user = await knownUser(person)
    expect(user).toMatchObject({ email: person.email, browserVerified: false })
    await expect(person.dialog).toBeHidden()
    expect([world.mail.list(person.email).length, context.pages().length]).toEqual([1, 1])
    const token = await page.evaluate(() => idToken.getIdToken({ nonce: 'once' }))
    expect((await world.idTokens.verify(token, { nonce: 'once' })).user).toEqual(user)

    const smart = (await person.connected()).evm
    await page.evaluate((network) => latchkey.switchNetwork({ network }), world.networks[1])
    await expect.poll(async () => (await person.connected()).evm).not.toBe(smart)
    expect((await knownUser(person)).id).toBe(user.id)
    await page.evaluate((network) => latchkey.switchNetwork({ network }), world.networks[0])
    await expect.poll(async () => (await person.connected()).evm).toBe(smart)
    await page.evaluate(() => auth.setAccountType({ type: 'eoa' }))
    await expect.poll(async () => (await person.connected()).evm).not.toBe(smart)
    expect((await knownUser(person)).id).toBe(user.id)

    const next = newEmail()
    await person.openLink(world.mail.list(person.email)[0].links[0])
    const window = await person.opens(() =>
      person.request((email) => auth.updateEmail({ email }), next),
    )
    await person.proveByEmail(window)
    await expect(window.getByLabel('New email')).toHaveValue(next)
    await press(window, 'Email me a code')
    await person.confirmCode(window, next)
    await person.outcome()
    await window.close()
    await expect.poll(() => knownUser(person)).toMatchObject({ id: user.id, email: next })

    world.backend.hears = false
    await world.freeze(user.id)
    expect(await sessionsOf(page)).toHaveLength(2)
    world.backend.hears = true
    await expect.poll(() => sessionsOf(page)).toEqual([])
  })

  test('gives its own login’s user one wallet in two browsers, and its JWT signs nothing', async ({
    page,
    browser,
  }) => {
    const context = await browser.newContext()
    const watch = await isolate(context)
    const people = [page, await context.newPage()].map((one) =>
      createPerson(one, world, 'ann@example.com'),
    )
    const users = []
    for (const person of people) {
      await person.visit()
      await person.page.waitForFunction(() => window.auth)
      await person.page.evaluate(
        (jwt) => auth.connectJwt({ jwt }),
        await world.oidc.issueIdToken('ann'),
      )
      users.push(await knownUser(person))
    }
    expect(users[0]).toMatchObject({ email: 'ann@example.com', loginMethod: 'jwt' })
    expect(users[1]).toEqual(users[0])

    const [, person] = people
    await person.page.evaluate(() => auth.setAccountType({ type: 'eoa' }))
    const window = await person.opens(() =>
      person.request(() => latchkey.signMessage({ namespace: 'eip155', message: 'Hello' })),
    )
    await expect(window.getByRole('button', { name: /^Email a code/ })).toBeVisible()
    await expect(window.getByRole('button', { name: 'Approve' })).toHaveCount(0)
    await person.proveByEmail(window)
    await press(window, 'Approve')
    const { address } = users[0].accounts[0]
    expect(
      await verifyMessage({ address, message: 'Hello', signature: await person.outcome() }),
    ).toBe(true)
    await context.close()
    expect(watch.errors).toEqual([])
  })
})
