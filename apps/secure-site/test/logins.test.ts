import { randomUUID } from 'node:crypto'
import { startMailServer } from '@latchkey/devnet/mail'
import { startOidcProvider } from '@latchkey/devnet/oidc'
import { createLogger } from '@latchkey/server'
import { describe, expect, test } from 'vitest'
import { deploy, mail, stopAfterAll } from './deployment.ts'
import { grantCode, providerFetch, providerSettings } from './provider-mocks.ts'
import { appOrigin, fragment, newEmail, refusal, siteUrl, type Visitor } from './visitor.ts'

const oidc = await startOidcProvider({ redirectUris: [`${siteUrl}/oauth/oidc/callback`] })
stopAfterAll(oidc.stop)
const { bare, arrive, member, pass, run, startReplica } = await deploy({
  EMAILS_PER_IP_HOUR: '1000',
  OIDC_ISSUER: oidc.issuer,
  OIDC_CLIENT_ID: oidc.clientId,
  OIDC_CLIENT_SECRET: oidc.clientSecret,
})
const ended = (reason?: string) => ({ code: 'SESSION_EXPIRED', ...(reason && { reason }) })
const failureOf = (call: Promise<unknown>) =>
  call.then(
    () => undefined,
    (error) => error.failure,
  )

// First, while the site's clock is still the provider's.
describe('OpenID Connect', () => {
  async function signIn(visitor: Visitor, purpose: object, removed: string[] = []) {
    const url = new URL(
      (await visitor.api('oauth/start', { provider: 'oidc', purpose, task: {} })).url,
    )
    for (const name of removed) url.searchParams.delete(name)
    const cookies: string[] = []
    let next = url.href
    while (next.startsWith(oidc.issuer)) {
      const response = await fetch(next, {
        redirect: 'manual',
        headers: { cookie: cookies.join('; ') },
        ...(next.includes('/interaction/') && { method: 'POST', body: 'name=ann' }),
      })
      cookies.push(...response.headers.getSetCookie().map((one) => one.split(';')[0]))
      next = new URL(response.headers.get('location'), next).href
    }
    return fragment((await visitor.fetch(next.replace(siteUrl, ''))).headers.get('location'))
  }
  async function logIn() {
    const [visitor, id] = [await arrive(), randomUUID()]
    const { claim } = await visitor.frame('login/start', { id, provider: 'oidc' })
    await signIn(visitor, { type: 'signIn', login: id })
    return { visitor, ...(await visitor.frame('login/poll', { id, claim })) }
  }

  test('the user has the provider’s email, which logs nobody in, and is found by subject', async () => {
    const { user } = await logIn()
    expect(user).toMatchObject({ email: 'ann@example.com', emailFromProvider: true })
    expect(JSON.parse(await run('user find oidc:ann --project demo')).id).toBe(user.id)
    expect((await bare().logIn(user.email, { enrol: false })).id).not.toBe(user.id)
  })

  test('a fresh check counts only a sign-in made after it began', async () => {
    const { visitor, user } = await logIn()
    const purpose = { type: 'fresh', user: user.id, action: 'export' }
    expect(await signIn(visitor, purpose, ['prompt', 'max_age'])).toEqual({ error: 'LOGIN_FAILED' })
    expect(await signIn(visitor, purpose)).toMatchObject({ proved: 'fresh' })
    pass(3_600)
    expect(await signIn(visitor, purpose)).toEqual({ error: 'LOGIN_FAILED' })
  })
})

describe('named providers', async () => {
  const lines: string[] = []
  const log = createLogger({
    service: 'site',
    level: 'warn',
    write: (line) => void lines.push(line),
  })
  const world = await deploy(providerSettings, { fetch: providerFetch, log })
  /** Gives the user's id, or nothing if the login failed. */
  async function logIn(provider: string, subject: string, iss?: string) {
    const [visitor, id] = [await world.arrive(), randomUUID()]
    const { claim } = await visitor.frame('login/start', { id, provider })
    const purpose = { type: 'signIn', login: id }
    const { url } = await visitor.api('oauth/start', { provider, purpose, task: {} })
    const state = new URL(url).searchParams.get('state')
    const answer = new URLSearchParams({ state, code: grantCode(url, subject, { iss }) })
    await visitor.fetch(`/oauth/${provider}/callback?${answer}`)
    return (await visitor.frame('login/poll', { id, claim })).user?.id
  }

  test('either of Apple’s issuers opens the same wallet, and no other issuer opens any', async () => {
    const id = await logIn('apple', '7', 'https://appleid.apple.com')
    expect(id).toBeDefined()
    expect(await logIn('apple', '7', 'https://account.apple.com')).toBe(id)
    expect(await logIn('apple', '7', 'https://accounts.google.com')).toBeUndefined()
    expect(await logIn('google', '7', 'https://account.apple.com')).toBeUndefined()
  })

  test('when X will not say who the user is, nobody logs in and the log has its status', async () => {
    expect(await logIn('x', 'unpaid')).toBeUndefined()
    expect(lines.at(-1)).toContain('X answered 402')
  })
})

describe('email addresses', () => {
  test.each([
    ['a&b@example.com', 'A&B@example.com'],
    ['a@xn--mnchen-3ya.de', 'a@MÜNCHEN.de'],
    ['a@example.xn--p1ai', 'a@example.рф'],
    ["o'neil+x=y@example.com", "O'Neil+x=y@EXAMPLE.com"],
  ])('%s and %s are one login', async (one, other) => {
    const { user } = await member(one)
    expect([user.email, (await member(other)).user.id]).toEqual([one, user.id])
    expect(JSON.parse(await run(`user find ${other} --project demo`)).id).toBe(user.id)
  })

  test('what is not one plain mailbox is refused', async () => {
    const wrong = [
      'a',
      'a@b',
      'a..b@c.de',
      'a,b@c.de',
      'a@c.de\n',
      'a@ü.de/x',
      'a@ü.de@c.de',
      'a@ü.1',
    ]
    for (const email of [...wrong, `a@${'ü'.repeat(250)}.de`, `${'a.'.repeat(100_000)}@`])
      expect(await failureOf(bare().frame('email/send', { email }))).toMatchObject({
        code: 'INVALID_INPUT',
      })
  })
})

describe('a change of email', () => {
  test('ends the logins and browsers of the old one, but not the browser that changed it', async () => {
    const { visitor, email, user, own, fresh } = await member()
    const other = (await member(email)).visitor
    const pending = await other.submitMessage(user.address)
    // The app that follows the change is on another site, so its frame has no cookie.
    const [app, update] = [bare(), randomUUID()]
    pass(31)
    await app.logIn(email, { enrol: false })
    const next = newEmail()
    await app.frame('email-update/start', { id: update, email: next })
    await fresh('changeEmail')
    await visitor.api('email-update/continue', { ...own, id: update })
    await visitor.prove({ type: 'changeEmail', ...own, update }, next)

    expect(await failureOf(other.frame('user'))).toEqual(ended('emailChanged'))
    await expect(other.api('request/unlock', { id: pending })).rejects.toThrow('EXPIRED')
    await expect(other.api('account/read', own)).rejects.toMatchObject(refusal('NOT_ENROLLED'))
    expect(await app.frame('email-update/poll', { id: update })).toEqual({ action: 'DONE' })
    expect((await visitor.frame('user')).user).toMatchObject({ email: next, approvesInFrame: true })
  })

  test('ends a login that the old one had proved and not yet collected', async () => {
    const { visitor, email, own, fresh } = await member()
    const [other, id] = [await arrive(), randomUUID()]
    const { claim } = await other.frame('login/start', { id, provider: 'email' })
    pass(31)
    await other.prove({ type: 'signIn', login: id }, email)
    await fresh('changeEmail')
    await visitor.prove({ type: 'changeEmail', ...own }, newEmail())
    expect(await failureOf(other.frame('login/poll', { id, claim }))).toEqual({ code: 'EXPIRED' })
  })

  test('to a taken address leaves the check for a free one, which then spends it', async () => {
    const [{ visitor, own, fresh }, other] = [await member(), await member()]
    const change = (email: string) => visitor.prove({ type: 'changeEmail', ...own }, email)
    await fresh('changeEmail')
    await expect(change(other.email)).rejects.toMatchObject(refusal('ALREADY_LINKED'))
    await change(newEmail())
    await expect(change(newEmail())).rejects.toMatchObject(refusal('NEEDS_FRESH_CHECK'))
  })
})

describe('browsers', () => {
  test('one that is signed out from elsewhere is told why', async () => {
    const { visitor, email, user, own, fresh } = await member()
    const listOthers = async () =>
      (await visitor.api('account/read', own)).devices.filter(({ current }) => !current)
    const ways = {
      signedOutEverywhere: () =>
        fresh('signOutEverywhere').then(() => visitor.api('account/sign-out-everywhere', own)),
      async deviceRemoved() {
        await fresh('removeDevice')
        await visitor.api('account/remove-device', { ...own, target: (await listOthers())[0].id })
      },
      deleted: () => run(`user delete ${user.id} --now --reason asked`),
    }
    for (const [reason, end] of Object.entries(ways)) {
      const other = (await member(email)).visitor
      await end()
      expect(await failureOf(other.frame('user'))).toEqual(ended(reason))
    }
  })

  test('each shows its last use', async () => {
    const { visitor, email, own } = await member()
    const other = (await member(email)).visitor
    pass(86_400)
    await other.frame('user')
    pass(86_400)
    const [mine, theirs] = (await visitor.api('account/read', own)).devices
    expect(theirs.lastUsedAt - theirs.createdAt).toBe(86_400_000)
    expect(mine.lastUsedAt - theirs.lastUsedAt).toBe(86_400_000)
  })
})

describe('expiries', () => {
  test('an app’s login lasts thirty days', async () => {
    const { visitor } = await member()
    pass(30 * 86_400 - 1)
    await visitor.frame('user')
    pass(1)
    expect(await failureOf(visitor.frame('user'))).toEqual(ended())
  })

  test('an emailed link, and an answer that the app has not fetched, last an hour', async () => {
    const { visitor, user } = await member()
    const id = await visitor.submitMessage(user.address)
    await visitor.api('request/complete', { id, result: '0x00' })
    const { link } = await (await arrive()).ask(newEmail())
    const read = () =>
      Promise.all(
        [visitor.api('link/read', { link }), visitor.frame('request/poll', { id })].map(failureOf),
      )
    pass(3_599)
    expect(await read()).toEqual([undefined, undefined])
    pass(1)
    expect(await read()).toEqual([{ code: 'EXPIRED' }, { code: 'EXPIRED' }])
  })
})

describe('limits', () => {
  async function limited(settings: Record<string, string>) {
    pass(3_600)
    const { localUrl } = await startReplica({ TRUSTED_PROXIES: '127.0.0.1', ...settings })
    /** Gives `ok`, or the refusal's code. */
    return async (path: string, body: object, ip = '192.0.2.1') => {
      const response = await fetch(`${localUrl}/api/frame/${path}`, {
        method: 'POST',
        headers: { origin: siteUrl, 'content-type': 'application/json', 'x-forwarded-for': ip },
        body: JSON.stringify({ projectId: 'demo', origin: appOrigin, ...body }),
      })
      return (await response.json()).error?.code ?? 'ok'
    }
  }
  async function countAllowed(times: number, attempt: (n: number) => Promise<string>) {
    const answers = await Promise.all(Array.from({ length: times }, (_, n) => attempt(n)))
    expect(answers.filter((answer) => !/^(ok|RATE_LIMITED)$/.test(answer))).toEqual([])
    return answers.filter((answer) => answer === 'ok').length
  }

  test('a mail that failed, or that a limit refused, costs no quota', async () => {
    const down = await startMailServer()
    await down.stop()
    const settings = { EMAILS_PER_IP_HOUR: '3', EMAILS_PER_PROJECT_HOUR: '3' }
    const call = await limited({ ...settings, SMTP_URL: down.smtpUrl })
    const email = newEmail()
    for (let n = 0; n < 6; n++) expect(await call('email/send', { email })).toBe('MAIL_FAILED')
    const back = await startMailServer({ smtpPort: Number(new URL(down.smtpUrl).port) })
    stopAfterAll(back.stop)
    expect(await call('email/send', { email })).toBe('ok')
    for (let n = 0; n < 3; n++) expect(await call('email/send', { email })).toBe('RATE_LIMITED')
    pass(31)
    expect(await call('email/send', { email })).toBe('ok')
    expect(back.list(email)).toHaveLength(2)
  })

  test('a project’s cap holds across addresses, and spares verified browsers', async () => {
    const { visitor, email } = await member()
    const call = await limited({ EMAILS_PER_PROJECT_HOUR: '3' })
    const send = (n: number) => call('email/send', { email: newEmail() }, `192.0.2.${n}`)
    expect(await countAllowed(5, send)).toBe(3)
    const { localUrl } = await startReplica({ EMAILS_PER_PROJECT_HOUR: '3' })
    const owner = Object.assign(bare({ url: () => localUrl }), { cookie: visitor.cookie })
    await owner.frame('email/send', { email })
    expect(mail.list(email)).toHaveLength(2)
  })

  test('an IPv6 /56 may send twice what an address may, and a /48 eight times', async () => {
    const call = await limited({ EMAILS_PER_IP_HOUR: '1' })
    const send = (ip: string) => call('email/send', { email: newEmail() }, ip)
    expect(await countAllowed(4, (n) => send(`2001:db8:1:${n}::1`))).toBe(2)
    expect(await countAllowed(9, (n) => send(`2001:db8:1:${n + 1}00::1`))).toBe(6)
    expect(await send('2001:db8:2::1')).toBe('ok')
  })

  test('calls, and starts of a login, are limited by the minute for each address', async () => {
    const call = await limited({ CALLS_PER_IP_MINUTE: '40' })
    const start = () => call('login/start', { id: randomUUID(), provider: 'email' })
    expect(await countAllowed(4, start)).toBe(2)
    expect(await countAllowed(40, () => call('hello', {}))).toBe(36)
    expect(await call('hello', {}, '192.0.2.2')).toBe('ok')
    pass(60)
    expect(await start()).toBe('ok')
  })
})
