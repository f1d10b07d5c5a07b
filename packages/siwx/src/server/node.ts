import type { SiwxHandler } from './handler.ts'
import { maxBodyBytes } from './http.ts'

// Restated, so that the package's types need none of Node's.
interface NodeRequest {
  method?: string | undefined
  url?: string | undefined
  headers: Record<string, string | string[] | undefined>
  readableEnded: boolean
  /** Set by a body parser that ran first. */
  body?: unknown
  on(event: string, listener: (chunk: Uint8Array<ArrayBuffer>) => void): unknown
}

interface NodeResponse {
  statusCode: number
  appendHeader(name: string, value: string): unknown
  setHeader(name: string, value: string): unknown
  end(body?: string): unknown
}

const passedHeaders = [
  'content-type',
  'content-length',
  'cookie',
  'origin',
  'webhook-id',
  'webhook-timestamp',
  'webhook-signature',
]

function readBody(incoming: NodeRequest): BodyInit | Promise<BodyInit> {
  if (incoming.readableEnded) {
    const { body = {} } = incoming
    const raw = typeof body === 'string' || body instanceof Uint8Array
    return raw ? (body as BodyInit) : JSON.stringify(body)
  }
  return new Promise((resolve, reject) => {
    const chunks: BlobPart[] = []
    let size = 0
    incoming.on('data', (chunk) => {
      if (size > maxBodyBytes) return
      chunks.push(chunk)
      size += chunk.length
      // Enough for the handler to refuse it; the rest is dropped as it comes.
      if (size > maxBodyBytes) resolve(new Blob(chunks))
    })
    incoming.on('end', () => resolve(new Blob(chunks)))
    incoming.on('error', reject)
  })
}

/**
 * Adapts the handler to Express, Connect and `node:http`, before or after a JSON body parser.
 * A webhook receiver goes before any: its signature is over the body as it was sent.
 *
 * @example
 * app.use('/api/auth', toNodeListener(auth))
 */
export function toNodeListener(
  handler: Pick<SiwxHandler, 'fetch'>,
): (request: NodeRequest, response: NodeResponse) => Promise<void> {
  return async (incoming, outgoing) => {
    let request: Request
    try {
      const { method = 'GET', url = '/' } = incoming
      const headers = new Headers()
      for (const name of passedHeaders)
        if (incoming.headers[name]) headers.set(name, `${incoming.headers[name]}`)
      const body = method === 'POST' ? await readBody(incoming) : null
      // The handler reads only the path. Its origins come from its options, never from `Host`.
      request = new Request(new URL(url, 'http://localhost'), { method, headers, body })
    } catch {
      outgoing.statusCode = 400
      outgoing.end()
      return
    }
    const response = await handler.fetch(request)
    outgoing.statusCode = response.status
    response.headers.forEach((value, name) => {
      if (name === 'set-cookie' || name === 'vary') outgoing.appendHeader(name, value)
      else outgoing.setHeader(name, value)
    })
    outgoing.end(await response.text())
  }
}
