import { createHash } from 'node:crypto'
import { exportPKCS8, generateKeyPair, jwtVerify, SignJWT } from 'jose'

const signing = await generateKeyPair('RS256')
const apple = await generateKeyPair('ES256', { extractable: true })

export const providerSettings = {
  ...Object.fromEntries(
    ['GOOGLE', 'GITHUB', 'FACEBOOK', 'X', 'DISCORD'].flatMap((name) => [
      [`${name}_CLIENT_ID`, 'client-id'],
      [`${name}_CLIENT_SECRET`, 'client-secret'],
    ]),
  ),
  APPLE_CLIENT_ID: 'client-id',
  APPLE_TEAM_ID: 'TEAM',
  APPLE_KEY_ID: 'KEY',
  APPLE_PRIVATE_KEY: await exportPKCS8(apple.privateKey),
}

const issuers: Record<string, string> = {
  'https://oauth2.googleapis.com/token': 'https://accounts.google.com',
  'https://appleid.apple.com/auth/token': 'https://appleid.apple.com',
}
const plainTokenUrls = [
  'https://github.com/login/oauth/access_token',
  'https://graph.facebook.com/oauth/access_token',
  'https://api.x.com/2/oauth2/token',
  'https://discord.com/api/oauth2/token',
]
const profiles: Record<string, (id: string) => object> = {
  'https://api.github.com/user': (id) => ({ id: Number(id), login: 'ada', email: null }),
  'https://graph.facebook.com/me?fields=id,name': (id) => ({ id, name: 'Ada' }),
  'https://api.x.com/2/users/me': (id) => ({ data: { id, name: 'Ada', username: 'ada' } }),
  'https://discord.com/api/users/@me': (id) => ({
    id,
    username: 'ada',
    email: 'ada@example.com',
    verified: true,
  }),
}

/** The code that a provider would give for this authorization URL and user. */
export function grantCode(authorizationUrl: string, subject: string, override: object = {}) {
  return JSON.stringify({
    ...Object.fromEntries(new URL(authorizationUrl).searchParams),
    subject,
    ...override,
  })
}

async function isClient(url: string, form: URLSearchParams, headers: Headers) {
  if (url.includes('x.com'))
    return headers.get('authorization') === `Basic ${btoa('client-id:client-secret')}`
  if (!url.includes('apple')) return form.get('client_secret') === 'client-secret'
  const expected = { issuer: 'TEAM', subject: 'client-id', audience: 'https://appleid.apple.com' }
  return (
    (await jwtVerify(form.get('client_secret') ?? '', apple.publicKey, expected)).protectedHeader
      .kid === 'KEY'
  )
}

/** The six providers, from their documented shapes. Only loopback requests leave the process. */
export const providerFetch: typeof fetch = async (input, init) => {
  const url = `${input}`
  if (url.startsWith('http://127.0.0.1:')) return fetch(input, init)
  const headers = new Headers(init?.headers)
  if (headers.get('authorization')?.endsWith('id-unpaid'))
    return new Response(null, { status: 402 })
  const profile = profiles[url]
  if (profile)
    return Response.json(profile(headers.get('authorization')?.replace(/bearer id-/i, '') ?? ''))
  if (!issuers[url] && !plainTokenUrls.includes(url))
    throw new Error(`Unexpected request to ${url}`)

  const form = new URLSearchParams(init?.body as string)
  const grant = JSON.parse(form.get('code') ?? '')
  const verifier = form.get('code_verifier')
  const challenge = verifier ? createHash('sha256').update(verifier).digest('base64url') : undefined
  const valid =
    challenge === grant.code_challenge && form.get('redirect_uri') === grant.redirect_uri
  if (!valid || !(await isClient(url, form, headers)))
    return Response.json({ error: 'invalid_grant' }, { status: 400 })
  const claims = {
    iss: grant.iss ?? issuers[url],
    aud: 'client-id',
    sub: grant.subject,
    nonce: grant.nonce,
    email: 'ada@example.com',
    email_verified: 'true',
  }
  const idToken = new SignJWT(claims)
    .setProtectedHeader({ alg: 'RS256' })
    .setIssuedAt()
    .setExpirationTime('1h')
  return Response.json({
    access_token: `id-${grant.subject}`,
    token_type: 'bearer',
    ...(issuers[url] && { id_token: await idToken.sign(signing.privateKey) }),
  })
}
