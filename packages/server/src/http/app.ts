import type { IncomingMessage, RequestListener } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { HTTPException } from 'hono/http-exception'
import { routePath } from 'hono/route'
import { isDatabaseOutage } from '../database/outage.ts'
import type { Logger } from '../log.ts'
import { HttpError } from './error.ts'
import type { Metrics } from './metrics.ts'

export type ServerEnv = { Bindings: HttpBindings }

function toHttpError(error: Error): HttpError {
  if (error instanceof HttpError) return error
  if (error instanceof HTTPException) return new HttpError(error.status, 'REFUSED', error.message)
  if (isDatabaseOutage(error))
    return new HttpError(503, 'UNAVAILABLE', 'The database does not answer. Try again.', {
      cause: error,
    })
  return new HttpError(500, 'INTERNAL', 'Something went wrong on the server.', { cause: error })
}

/** A Hono app whose errors are JSON, whose bodies are bounded and whose requests are measured. */
export function createApp(options: {
  log: Logger
  metrics: Metrics
  maxBodyBytes: number
  headers: Record<string, string> | undefined
}): {
  app: Hono<ServerEnv>
  listener: RequestListener
} {
  const { log, metrics, maxBodyBytes } = options
  const headers = Object.entries({ 'x-content-type-options': 'nosniff', ...options.headers })
  const app = new Hono<ServerEnv>()

  const refuseBody = (): never => {
    throw new HttpError(413, 'BODY_TOO_LARGE', `The body is over ${maxBodyBytes} bytes.`)
  }
  const limitStream = bodyLimit({
    maxSize: maxBodyBytes,
    onError(c) {
      // The rest stays unread, so the connection cannot carry another request.
      c.header('connection', 'close')
      return refuseBody()
    },
  })
  app.on(['POST', 'PUT', 'PATCH', 'DELETE'], '*', (c, next) => {
    const length = c.env.incoming.headers['content-length']
    if (length === undefined) return limitStream(c, next)
    return Number(length) > maxBodyBytes ? refuseBody() : next()
  })
  app.notFound((c) => c.json({ error: { code: 'NOT_FOUND', message: 'No such route.' } }, 404))
  app.onError((thrown, c) => {
    const { status, code, message, field, retryAfter, cause } = toHttpError(thrown)
    if (status >= 500)
      log[status === 500 ? 'error' : 'warn'](message, { route: routePath(c, -1), error: cause })
    if (retryAfter) {
      c.header('retry-after', `${retryAfter}`)
      c.header('access-control-expose-headers', 'retry-after')
    }
    c.header('cache-control', 'no-store')
    return c.json({ error: { code, message, field } }, status)
  })

  function record({ method = 'GET', url = '' }: IncomingMessage, status: number, ms: number): void {
    const [matches] = app.router.match(method, url.split('?', 1)[0] ?? '')
    const route = matches.findLast(([[, { path }]]) => path !== '/*')?.[0][1].path ?? '/*'
    metrics.observe(route, status, ms / 1000)
    log.debug('request', { method, route, status, ms })
  }

  // Not a middleware: Hono runs a route that has none in a good deal less time.
  const handle = getRequestListener(app.fetch)
  const listener: RequestListener = (incoming, outgoing) => {
    const start = performance.now()
    for (const [name, value] of headers) outgoing.setHeader(name, value)
    outgoing.on('finish', () => record(incoming, outgoing.statusCode, performance.now() - start))
    handle(incoming, outgoing)
  }
  return { app, listener }
}
