import { generateKeyPairSync, randomUUID } from 'node:crypto'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import Provider from 'oidc-provider'
import { listen, renderPage, shutDown } from '../mail/page.ts'

/** How to start a local OpenID provider. */
export interface OidcOptions {
  redirectUris: string[]
  port?: number
  /** Sends the opener policy with which real providers cut `window.opener`. On by default. */
  cutsOpener?: boolean
}

/** A running OpenID provider, with one client registered. */
export interface OidcProvider {
  issuer: string
  clientId: string
  clientSecret: string
  /** The ID token that a login by this user would give the client. Its keys are at `/jwks`. */
  issueIdToken(name: string): Promise<string>
  stop(): Promise<void>
}

const form = `<p>A stand-in for a social login. Any name works, and there is no password.</p>
<form method="post"><label>User name <input name="name" required pattern="[\\w.\\-]+" autofocus></label>
<button>Sign in</button><button name="deny" value="1" formnovalidate>Cancel</button></form>`

async function interact(
  provider: Provider,
  clientId: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'POST') {
    response.setHeader('content-type', 'text/html').end(renderPage('Local sign-in', form))
    return
  }
  const fields = new URLSearchParams(await text(request))
  const accountId = fields.get('name')
  if (fields.has('deny') || !accountId)
    return provider.interactionFinished(request, response, { error: 'access_denied' })
  const grant = new provider.Grant({ accountId, clientId })
  grant.addOIDCScope('openid email profile')
  const consent = { grantId: await grant.save() }
  await provider.interactionFinished(request, response, { login: { accountId }, consent })
}

/** Starts an OpenID Connect provider on loopback. The user `ada` has the email `ada@example.com`. */
export async function startOidcProvider(options: OidcOptions): Promise<OidcProvider> {
  const { redirectUris, port = 0, cutsOpener = true } = options
  const [clientId, clientSecret] = ['latchkey-devnet', randomUUID()]
  const server = createServer()
  const issuer = await listen(server, port)
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const provider = new Provider(issuer, {
    clients: [{ client_id: clientId, client_secret: clientSecret, redirect_uris: redirectUris }],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    claims: { email: ['email', 'email_verified'], profile: ['preferred_username'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({
        sub,
        email: `${sub}@example.com`,
        email_verified: true,
        preferred_username: sub,
      }),
    }),
  })
  const handle = provider.callback()
  server.on('request', (request, response) => {
    if (cutsOpener) response.setHeader('cross-origin-opener-policy', 'same-origin')
    // Forgetting the session makes every login ask for a name, so users are easy to switch.
    request.headers.cookie = request.headers.cookie?.replace(/_session[^;]*;?/g, '') ?? ''
    if (!request.url?.startsWith('/interaction/')) return handle(request, response)
    return interact(provider, clientId, request, response).catch((error: unknown) => {
      response.writeHead(400, { 'content-type': 'text/plain' }).end(`${error}`)
    })
  })
  async function issueIdToken(sub: string): Promise<string> {
    const client = await provider.Client.find(clientId)
    const token = new provider.IdToken(
      { sub, email: `${sub}@example.com`, email_verified: true },
      client && { client },
    )
    return Object.assign(token, { scope: 'openid email' }).issue({ use: 'idtoken' })
  }
  return { issuer, clientId, clientSecret, issueIdToken, stop: () => shutDown(server) }
}
