import { readBounded } from '@latchkey/server'
import type * as z from 'zod'
import { BadStatus } from './fetch-public.ts'

/** Reads from a service that the operator configured. Never give it a URL found on chain. */
export async function getJson<Output>(
  url: string,
  schema: z.ZodType<Output>,
  options: {
    timeoutMs: number
    headers?: Record<string, string> | undefined
    /** Sees the status and headers of every answer, refusals too. */
    onResponse?(response: Response): void
  },
): Promise<Output> {
  const response = await fetch(url, {
    headers: { accept: 'application/json', ...options.headers },
    signal: AbortSignal.timeout(options.timeoutMs),
  })
  options.onResponse?.(response)
  const body = await readBounded(response.body, 10_000_000)
  if (!response.ok) throw new BadStatus(response.status)
  return schema.parse(JSON.parse(body.toString()))
}
