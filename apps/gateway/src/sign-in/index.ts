import { parseCaipNetworkId } from '@latchkey/core'
import { HttpError, matchesOrigin, type ServerEnv, takeAll } from '@latchkey/server'
import { bitcoinVerifier } from '@latchkey/siwx/bitcoin'
import { evmVerifier } from '@latchkey/siwx/evm'
import { createSiwxHandler, type SiwxHandler } from '@latchkey/siwx/server'
import { solanaVerifier } from '@latchkey/siwx/solana'
import type { Context } from 'hono'
import type { Feature } from '../gateway.ts'
import type { Project } from '../projects/store.ts'
import { clientQuotas } from '../quotas.ts'
import { basePath, routes } from './routes.ts'
import { migrations, postgresStore, signInRecords } from './store.ts'

/** Calls of `nonce` and `verify` in a minute. */
const limits = { ip: 60, project: 12_000 }
const windowMs = 60_000

export const signIn: Feature = {
  migrations,
  expiries: [signInRecords.expiresAt],
  setup({ app, publicRoute, projects, chains, db, limiter, clientIp, publicUrl, log, now }) {
    const store = postgresStore(db, now)
    const networks = chains.all.map(({ id }) => {
      const { namespace, reference } = parseCaipNetworkId(id)
      return { id: reference, chainNamespace: namespace }
    })
    const verifiers = [
      evmVerifier({ request: ({ chainId, ...call }) => chains.require(chainId).rpc.request(call) }),
      solanaVerifier(),
      bitcoinVerifier(),
    ]

    function admit(c: Context<ServerEnv>): Project {
      const project = projects.find(c.req.param('projectId') ?? '')
      if (!project) throw new HttpError(401, 'UNKNOWN_PROJECT', 'No project has this id.')
      if (project.features.signIn === false)
        throw new HttpError(403, 'FEATURE_DISABLED', 'The project has signIn switched off.')
      const origin = c.req.header('origin')
      // A backend that forwards a visitor's cookies sends no Origin, and only reads.
      if (origin === undefined && c.req.method === 'GET') return project
      // With `*`, a signature gathered on any site would sign its signer in here.
      const listed = project.origins.filter((pattern) => pattern !== '*')
      if (!origin || !matchesOrigin(listed, origin))
        throw new HttpError(
          403,
          'ORIGIN_NOT_ALLOWED',
          'Sign-in needs this origin on the project’s list.',
        )
      return project
    }

    // Made for each request: it holds no state, and the list of origins may have wildcards.
    function handlerFor(project: Project, c: Context<ServerEnv>): SiwxHandler {
      const secure = publicUrl().startsWith('https:')
      return createSiwxHandler({
        origin: c.req.header('origin') ?? publicUrl(),
        networks,
        verifiers,
        store,
        now,
        cookie: { name: `latchkey-${project.id}`, secure, sameSite: secure ? 'None' : 'Lax' },
        onError: (error) => log.warn('sign-in failed', { project: project.id, error }),
      })
    }

    app.options(`${basePath}/*`, (c) => handlerFor(admit(c), c).fetch(c.req.raw))
    for (const route of routes)
      publicRoute(route, async ({ c, body }) => {
        const project = admit(c)
        if (/(nonce|verify)$/.test(route.path)) {
          const key = `sign-in:${project.id}`
          await takeAll({ limiter, now }, [
            ...clientQuotas(clientIp(c), { key, limit: limits.ip, windowMs }),
            { key, limit: limits.project, windowMs },
          ])
        }
        const { url, method, headers } = c.req.raw
        const request = new Request(url, { method, headers, body: JSON.stringify(body) })
        return handlerFor(project, c).fetch(request)
      })
  },
}
