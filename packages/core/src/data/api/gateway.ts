import { LatchkeyError } from '../../base/error.ts'
import { abortError, bounded } from '../../base/wait.ts'
import type { Context } from '../../kernel/context.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

declare module '../../base/error.ts' {
  interface ErrorCodes {
    /** The gateway refused, or gave something unreadable. `cause` is a `GatewayFailure`. */
    GATEWAY_ERROR: true
    /** The gateway did not answer. */
    GATEWAY_UNAVAILABLE: true
  }
}

/** The `cause` of a `GATEWAY_ERROR`. */
export interface GatewayFailure {
  status: number
  /** The gateway's own code and words, where it gave them. */
  code?: string | undefined
  message?: string | undefined
  field?: string | undefined
}

type Query = Readonly<Record<string, string | number | boolean | undefined>>

/** The options of one call to the gateway. */
export interface GatewayRequest<T> {
  query?: Query | undefined
  /** Sent as JSON. */
  body?: unknown
  /** Checks the answer. A zod schema fits. */
  schema?: { parse(data: unknown): T } | undefined
  clientId?: string | undefined
  cache?: RequestCache | undefined
  signal?: AbortSignal | undefined
  /** In ms. Default: 10 s. */
  timeout?: number | undefined
}

type Call = <T = unknown>(path: string, request?: GatewayRequest<T>) => Promise<T>

/** The client of the app's gateway. */
export interface Gateway {
  /** False without `gatewayUrl`. Every call then rejects with `UNSUPPORTED`. */
  readonly configured: boolean
  /** The full URL, with the project and the SDK named. */
  url(path: string, query?: Query): string
  get: Call
  post: Call
  put: Call
  delete: Call
}

function parseJson(text: string): { error?: Omit<GatewayFailure, 'status'> } | undefined {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function createGateway({ config, alert, events }: Context): Gateway {
  const { gatewayUrl, projectId } = config.options
  const sv = [...config.adapters.values()].map(({ type }) => type).join(',')
  let alerted = false

  function url(path: string, query?: Query): string {
    const entries = Object.entries({ projectId, st: 'latchkey', sv, ...query })
    const search = new URLSearchParams(
      entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
    )
    return `${gatewayUrl?.replace(/\/$/, '')}/${path.replace(/^\//, '')}?${search}`
  }

  /** Once: a fault in the set-up fails every call alike. */
  function alertFor({ status, code = '', field }: GatewayFailure): void {
    const aboutProject = field === 'projectId' || /PROJECT/.test(code)
    if (alerted || !(aboutProject || (status === 403 && !/FEATURE/.test(code)))) return
    alerted = true
    if (!aboutProject) alert('invalidConfiguration')
    else alert(projectId ? 'invalidProjectId' : 'missingProjectId')
  }

  async function exchange(target: string, init: RequestInit): Promise<[Response, string]> {
    const response = await fetch(target, init)
    return [response, await response.text()]
  }

  const call =
    (method: string): Call =>
    async <T>(path: string, request: GatewayRequest<T> = {}) => {
      const { query, body, schema, clientId, cache, signal, timeout = 10_000 } = request
      if (!gatewayUrl) throw new LatchkeyError('UNSUPPORTED', 'This needs the `gatewayUrl` option')
      if (signal?.aborted) throw abortError(signal)
      const attempt = new AbortController()
      const stop = events.on('destroy', () => attempt.abort())
      const answer = exchange(url(path, { ...query, clientId }), {
        method,
        cache,
        signal: attempt.signal,
        ...(body !== undefined && {
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }),
      })
      const [{ ok, status }, text] = await bounded(answer, { signal, timeout })
        .catch((cause) => {
          if (signal?.aborted || attempt.signal.aborted) throw abortError(signal)
          throw new LatchkeyError('GATEWAY_UNAVAILABLE', 'The gateway did not answer', { cause })
        })
        .finally(() => {
          stop()
          attempt.abort()
        })
      const data = parseJson(text)
      if (!ok) {
        const cause: GatewayFailure = { ...data?.error, status }
        alertFor(cause)
        throw new LatchkeyError('GATEWAY_ERROR', `HTTP status code: ${status}`, { cause })
      }
      try {
        return schema ? schema.parse(data) : (data as T)
      } catch (error) {
        const cause: GatewayFailure = { status, message: (error as Error).message }
        throw new LatchkeyError('GATEWAY_ERROR', `The answer to ${path} is malformed`, { cause })
      }
    }

  return {
    configured: Boolean(gatewayUrl),
    url,
    get: call('GET'),
    post: call('POST'),
    put: call('PUT'),
    delete: call('DELETE'),
  }
}

/**
 * The HTTP client for the app's gateway. Every call is bounded in time.
 *
 * @example
 * await gateway(latchkey).get('/v1/supported-chains', { schema })
 */
export const gateway: (client: Latchkey) => Gateway = /* @__PURE__ */ defineFeature(createGateway)
