import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import { describe, expect, test } from 'vitest'
import { beginPasskey, createPasskey, provePasskey } from './authenticator.ts'
import { deploy, mail, stopAfterAll } from './deployment.ts'
import { appOrigin, newEmail, refusal } from './visitor.ts'

const { arrive, member, pass, run } = await deploy({ EMAILS_PER_IP_HOUR: '1000' })
const codesTo = (email: string) =>
  mail.list(email).filter(({ subject }) => /^Sign in|code/.test(subject))

async function inWindow(visitor, provider: string, prove: (purpose: object) => Promise<unknown>) {
  const id = randomUUID()
  const { claim } = await visitor.frame('login/start', { id, provider })
  await prove({ type: 'signIn', login: id })
  return (await visitor.frame('login/poll', { id, claim })).user
}

// The clock stands still within each test, so any wait between two emails would fail it.
describe('the ways in', () => {
  test('by code: one email, one more to approve, and then a passkey needs none', async () => {
    const [visitor, email, passkey] = [await arrive(), newEmail(), createPasskey()]
    const user = await visitor.logIn(email, { enrol: false })
    const own = { user: user.id }
    expect([user.isNew, codesTo(email).length]).toEqual([true, 1])
    const accept = () => visitor.api('passkey-offer/answer', { ...own, yes: true })
    await expect(accept()).rejects.toMatchObject(refusal('NOT_ENROLLED'))

    const id = await visitor.submitMessage(user.address)
    await visitor.prove({ type: 'signIn', request: id }, email)
    expect(await visitor.api('request/unlock', { id })).toHaveProperty('key')
    await accept()
    await visitor.api(
      'passkey/finish',
      await beginPasskey(visitor, { ...own, action: 'addPasskey' }, passkey),
    )
    await expect(accept()).rejects.toMatchObject(refusal('EXPIRED'))

    const other = await arrive()
    const again = await inWindow(other, 'passkey', (purpose) =>
      provePasskey(other, purpose, passkey),
    )
    expect(again).toMatchObject({ address: user.address, approvesInFrame: true })
    expect([again.isNew, codesTo(email).length]).toEqual([undefined, 2])
  })

  test('by link: one email, and the offer of a passkey lapses like a fresh check', async () => {
    const { visitor, email, user, own } = await member()
    expect([user.isNew, user.approvesInFrame, codesTo(email).length]).toEqual([true, true, 1])
    expect(await visitor.api('passkey-offer/read', own)).toEqual({ offered: true })
    pass(301)
    expect(await visitor.api('passkey-offer/read', own)).toEqual({ offered: false })
    expect((await member(email)).user.isNew).toBeUndefined()
  })

  test('in a project that wants the window: one email, and the browser can spend', async () => {
    await run(`project create strict --name Strict --origin ${appOrigin} --email-login window`)
    const [visitor, email] = [await arrive({ projectId: 'strict' }), newEmail()]
    expect(await visitor.frame('hello')).toMatchObject({ windowOnly: true })
    await expect(visitor.frame('email/send', { email })).rejects.toMatchObject(
      refusal('UNSUPPORTED'),
    )
    const user = await inWindow(visitor, 'email', (purpose) => visitor.prove(purpose, email))
    const id = await visitor.submitMessage(user.address)
    expect(await visitor.api('request/unlock', { id })).toHaveProperty('key')
    expect([user.isNew, codesTo(email).length]).toEqual([true, 1])
  })
})

test('a user of the app’s own JWT opens the account page with that login and their mailbox', async () => {
  const { publicKey, privateKey } = await generateKeyPair('ES256')
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] })
  const server = createServer((_, response) => response.end(keys))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  stopAfterAll(() => server.close().closeAllConnections())
  const iss = `http://127.0.0.1:${server.address().port}`
  await run(`project jwt set demo --issuer ${iss} --audience shop --jwks ${iss}/keys`)
  // The same mailbox has another wallet, which typing it in the window would open.
  const { email, user: other } = await member()
  const claims = { iss, aud: 'shop', sub: 'ann', exp: 2 ** 32, email, email_verified: true }
  const jwt = await new SignJWT(claims).setProtectedHeader({ alg: 'ES256' }).sign(privateKey)
  const [app, window] = [await arrive(), await arrive()]
  await app.frame('jwt/login', { jwt })
  const { id, accountPass } = (await app.frame('user')).user
  const account = { user: id, pass: accountPass }
  const factors = (given) => window.api('account/factors', given)
  const read = () => window.api('account/read', { user: id })

  expect(other.accountPass).toBeUndefined()
  expect(await window.api('window/project')).toMatchObject({ hasOwnLogin: true })
  for (const change of [{ pass: '' }, { user: other.id }])
    await expect(factors({ ...account, ...change })).rejects.toMatchObject(refusal('EXPIRED'))
  expect(await factors(account)).toMatchObject({ email: `${email[0]}•••@example.com` })
  await expect(read()).rejects.toMatchObject(refusal('NOT_ENROLLED'))
  await window.prove({ type: 'signIn', account }, email)
  expect(await read()).toMatchObject({ userId: id, methods: [{ provider: 'jwt' }] })

  await app.frame('sign-out')
  await expect(factors(account)).rejects.toMatchObject(refusal('EXPIRED'))
})

test('a verified browser signs out everywhere straight after an export, and with the mailbox’s quota gone', async () => {
  const { visitor, email, own, fresh } = await member()
  for (let count = 0; count < 5; count++) await fresh('export')
  await expect(fresh('export')).rejects.toMatchObject(refusal('RATE_LIMITED'))
  await visitor.prove({ type: 'fresh', ...own, action: 'signOutEverywhere' }, email)
  expect(await visitor.api('account/sign-out-everywhere', own)).toEqual({})
})

describe('a project’s look', () => {
  const folder = mkdtempSync(`${tmpdir()}/latchkey-logo-`)
  stopAfterAll(() => rmSync(folder, { recursive: true }))
  const png = Buffer.from('89504e470d0a1a0a', 'hex')
  writeFileSync(`${folder}/logo.png`, png)
  writeFileSync(`${folder}/logo.svg`, '<svg/>')

  test('reaches its pages and its emails', async () => {
    const look = `--logo ${folder}/logo.png --accent #1a73e8 --background #ffffff --corners 0`
    await run(`project create blue --name Blue --origin ${appOrigin} ${look}`)
    const [visitor, email] = [await arrive({ projectId: 'blue' }), newEmail()]
    const read = async (path) => (await visitor.fetch(path)).text()
    expect(await read('/approve?projectId=blue')).toContain('/brand.css?projectId=blue')
    expect(await read('/approve?projectId=demo')).not.toContain('/brand.css')
    expect(await read('/brand.css?projectId=blue')).toMatch(/--button:#1a73e8.*--corners:0px/)
    const { logo } = await visitor.api('window/project')
    expect(Buffer.from(await (await visitor.fetch(logo)).arrayBuffer())).toEqual(png)
    await visitor.ask(email)
    expect(mail.list(email)[0].html).toMatch(
      /\/logo\?projectId=blue.*radius:0px;background:#1a73e8/s,
    )

    await run('project update blue --logo none')
    expect((await visitor.fetch(logo)).status).toBe(404)
  })

  test.each([
    ['--accent red;x', 'takes a colour'],
    ['--background #c03020', 'warnings can be read'],
    ['--corners 99', '0 to 24'],
    [`--logo ${folder}/logo.svg`, 'PNG or a JPEG'],
    [`--logo ${folder}/absent.png`, 'cannot read'],
    ['--smart-account safe', 'eip7702 or hybrid'],
  ])('refuses %s', async (flag, reason) => {
    await expect(run(`project update demo ${flag}`)).rejects.toThrow(reason)
  })
})
