import { type Probe, Problem } from '@latchkey/server'
import * as oauth from 'oauth4webapi'
import type { Config } from '../config.ts'
import { redirectUri, requestOptions, resolve } from './exchange.ts'
import { createProviders } from './providers.ts'

/** GitHub's word is the last. */
const wrongClient = ['invalid_client', 'unauthorized_client', 'incorrect_client_credentials']
const wrongCode = ['invalid_grant', 'bad_verification_code']

/** Redeems a made-up code. A provider refuses the code only if it has accepted the client. */
export function probeProviders(config: Config): Probe[] {
  const providers = createProviders(config)
  const url = new URL(config.PUBLIC_URL ?? `http://localhost:${config.PORT}`).origin
  const site = { config, providers, url, fetch }
  return [...providers].map(([id, { name, clientId }]) => {
    const settings = `the ${id.toUpperCase()}_ settings`
    return {
      subject: `${name} login`,
      fix: `Check ${settings}, and that this machine can reach the provider.`,
      async run() {
        const { server, authenticate } = await resolve(site, id)
        const response = await oauth.genericTokenEndpointRequest(
          server,
          { client_id: clientId },
          await authenticate(server),
          'authorization_code',
          { code: 'doctor', code_verifier: 'x'.repeat(43), redirect_uri: redirectUri(site, id) },
          requestOptions(site),
        )
        if (response.status >= 500) throw new Error(`it answers ${response.status}`)
        const { error } = await response.json().catch(() => ({}))
        if (response.status === 401 || wrongClient.includes(error))
          throw new Problem('it refuses the client id or secret', `Correct ${settings}.`)
        const callback = `It must list ${new URL(redirectUri(site, id)).pathname} on PUBLIC_URL as a callback.`
        return wrongCode.includes(error)
          ? `it does not refuse the client. ${callback}`
          : { warning: `It answers, but does not say whether it knows the client. ${callback}` }
      },
    }
  })
}
