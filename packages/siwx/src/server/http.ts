import { type ErrorCode, LatchkeyError } from '@latchkey/core'
import { refuse } from '../refuse.ts'

export const maxBodyBytes = 64_000

const statuses: Partial<Record<ErrorCode, number>> = {
  INVALID_INPUT: 400,
  SIWX_MALFORMED_MESSAGE: 400,
  SIWX_ORIGIN_NOT_ALLOWED: 403,
  SIWX_REFUSED: 403,
  SIWX_MESSAGE_TOO_LARGE: 413,
  RPC_UNAVAILABLE: 503,
  SIWX_UNAVAILABLE: 503,
  ID_TOKEN_MALFORMED: 400,
  ID_TOKEN_KEYS_UNAVAILABLE: 503,
}

export function json(body: unknown, cookies: readonly string[] = [], status = 200): Response {
  const response = Response.json(body, { status })
  for (const cookie of cookies) response.headers.append('set-cookie', cookie)
  return response
}

/** Only our own wording goes out: a store's or a node's error may hold a secret. */
export function toErrorResponse(error: unknown): Response {
  const { code, message } =
    error instanceof LatchkeyError
      ? error
      : new LatchkeyError('SIWX_UNAVAILABLE', 'Sign-in is unavailable; try again')
  return json({ error: { code, message } }, [], statuses[code] ?? 401)
}

/** Stops at the limit however much more is on its way. */
export async function readText(request: Request): Promise<string> {
  const checkSize = (size: number): void => {
    if (size > maxBodyBytes) refuse('SIWX_MESSAGE_TOO_LARGE', 'A request may be at most 64 kB')
  }
  checkSize(Number(request.headers.get('content-length')))

  const reader = request.body?.getReader()
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length
    checkSize(size)
    text += decoder.decode(chunk.value, { stream: true })
  }
  return text
}

export async function readBody(request: Request): Promise<Record<string, unknown>> {
  // No HTML form can send this type, so another site cannot post without a preflight.
  if (!/^application\/json\b/i.test(request.headers.get('content-type') ?? ''))
    refuse('INVALID_INPUT', 'The content type must be application/json')
  return parseObject(await readText(request))
}

export function parseObject(text: string): Record<string, unknown> {
  try {
    const body = JSON.parse(text || '{}')
    if (body && typeof body === 'object') return body
  } catch {
    // Refused below, like any other body that is no object.
  }
  refuse('INVALID_INPUT', 'The body must be a JSON object')
}

export function withCors(response: Response, origin: string | undefined): Response {
  response.headers.set('cache-control', 'no-store')
  response.headers.set('vary', 'Origin')
  if (!origin) return response
  response.headers.set('access-control-allow-origin', origin)
  response.headers.set('access-control-allow-credentials', 'true')
  response.headers.set('access-control-allow-headers', 'content-type')
  return response
}
