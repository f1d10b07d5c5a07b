import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { idTokenVerifier } from '../src/identity/index.ts'
import { memoryStore } from '../src/server/index.ts'
import { origin } from './signers.ts'
import { accounts, startSite } from './site.ts'

const site = await startSite()
afterAll(site.stop)
const verifier = (more = {}) =>
  idTokenVerifier({ url: site.url, projectId: 'app', origin, ...more })

test('a token gives its user, and an email only if that is verified', async () => {
  const { verify } = verifier()
  expect(await verify(await site.issue({ nonce: 'n' }), { nonce: 'n' })).toMatchObject({
    user: { id: 'ann', email: 'ann@example.com', accounts, loginMethod: 'email' },
    origin,
  })
  expect((await verify(await site.issue({ email_verified: false }))).user.email).toBeUndefined()
})

const claims = async () => decodeJwt(await site.issue())
const withPart = async (index: number, part: string) =>
  (await site.issue()).split('.').with(index, part).join('.')
const sharedSecret = async () =>
  new SignJWT(await claims()).setProtectedHeader({ alg: 'HS256' }).sign(new Uint8Array(32))

test.each([
  ['EXPIRED', () => site.issue({ exp: Math.floor(Date.now() / 1000) })],
  ['INVALID_SIGNATURE', async () => withPart(1, (await site.issue({ sub: 'bob' })).split('.')[1])],
  ['INVALID_SIGNATURE', () => site.issue({}, { kid: 'unknown' })],
  ['INVALID_SIGNATURE', sharedSecret],
  ['UNSIGNED', async () => new UnsecuredJWT(await claims()).encode()],
  ['UNSIGNED', () => withPart(2, '')],
  ['WRONG_ISSUER', () => site.issue({ iss: 'https://wallet.other.example' })],
  ['WRONG_PROJECT', () => site.issue({ aud: 'other' })],
  ['WRONG_ORIGIN', () => site.issue({ origin: 'https://other.example' })],
  ['WRONG_NONCE', () => site.issue({ nonce: 'other' }), { nonce: 'mine' }],
  ['WRONG_NONCE', () => site.issue(), { nonce: undefined }],
  ['UNVERIFIED_BROWSER', () => site.issue({ browser_verified: false })],
  ['MALFORMED', () => site.issue({ exp: undefined })],
  ['MALFORMED', async () => 'Bearer a.b.c'],
  ['MALFORMED', async () => undefined],
])('refusal %#: %s', async (code, token, options = {}) => {
  const refused = verifier({ requireVerifiedBrowser: true }).verify(await token(), options)
  await expect(refused).rejects.toMatchObject({ code: `ID_TOKEN_${code}` })
})

test('with `singleUse`, one of two calls with the same token is refused', async () => {
  const { verify } = verifier({ singleUse: memoryStore() })
  const token = await site.issue()
  const outcomes = [token, token].map((each) =>
    verify(each).then(
      () => 'ok',
      ({ code }) => code,
    ),
  )
  expect((await Promise.all(outcomes)).sort()).toEqual(['ID_TOKEN_REPLAYED', 'ok'])
})

test('a new key is found at once, and the old one’s tokens hold', async () => {
  const { verify } = verifier()
  const before = { token: await site.issue(), requests: site.requests }
  await verify(before.token)
  await site.rotate()
  const token = await site.issue()
  await Promise.all([token, token, token, before.token].map((each) => verify(each)))
  expect(site.requests - before.requests).toBe(2)
})

test('an outage of the site is no verdict on the token', async () => {
  const { verify } = verifier()
  const token = await site.issue()
  site.down = true
  onTestFinished(() => void Object.assign(site, { down: false }))
  await expect(verify(token)).rejects.toMatchObject({ code: 'ID_TOKEN_KEYS_UNAVAILABLE' })
  site.down = false
  expect((await verify(token)).user.id).toBe('ann')
})

test.each(['url', 'projectId', 'origin'])('a verifier without `%s` is refused', (name) => {
  expect(() => verifier({ [name]: undefined })).toThrow(`\`${name}\``)
})
