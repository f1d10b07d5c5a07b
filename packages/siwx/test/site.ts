import { createServer } from 'node:http'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import { evmSigner, origin, solanaSigner } from './signers.ts'

export const smartAddress = `0x${'33'.repeat(20)}`
export const accounts = [
  { namespace: 'eip155', address: evmSigner.address, type: 'eoa' },
  { namespace: 'eip155', address: smartAddress, type: 'smartAccount' },
  { namespace: 'solana', address: solanaSigner.address, type: 'eoa' },
]

/** Publishes keys and issues tokens as the secure site does. */
export async function startSite() {
  const keys: { kid: string; jwk: object; privateKey: CryptoKey }[] = []
  const server = createServer((request, response) => {
    site.requests++
    response.statusCode = site.down || request.url !== '/.well-known/jwks.json' ? 502 : 200
    response.end(JSON.stringify({ keys: keys.map(({ kid, jwk }) => ({ ...jwk, kid })) }))
  })
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready))
  const site = {
    url: `http://127.0.0.1:${server.address().port}`,
    down: false,
    requests: 0,
    async rotate() {
      const { publicKey, privateKey } = await generateKeyPair('ES256')
      keys.unshift({ kid: `key${keys.length}`, jwk: await exportJWK(publicKey), privateKey })
    },
    issue(claims = {}, header = {}) {
      const iat = Math.floor(Date.now() / 1000)
      return new SignJWT({
        ...{ iss: site.url, aud: 'app', sub: 'ann', iat, exp: iat + 600, jti: crypto.randomUUID() },
        ...{ origin, email: 'ann@example.com', email_verified: true, login_method: 'email' },
        ...{ browser_verified: true, accounts, ...claims },
      })
        .setProtectedHeader({ alg: 'ES256', typ: 'JWT', kid: keys[0].kid, ...header })
        .sign(keys[0].privateKey)
    },
    stop: () => new Promise((stopped) => server.close(stopped)),
  }
  await site.rotate()
  return site
}
