import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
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
