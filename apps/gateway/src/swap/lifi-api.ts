import type * as z from 'zod'
import { getJson } from '../outbound/get-json.ts'

/** One for all chains, since LI.FI counts by key, or without one by IP. */
export interface LifiApi {
  hasKey: boolean
  get<Output>(path: string, query: object, schema: z.ZodType<Output>): Promise<Output>
  /** Throws without asking once LI.FI's allowance is spent. A `firm` one is for a swap under way. */
  getQuote<Output>(query: object, schema: z.ZodType<Output>, firm: boolean): Promise<Output>
}

/** Kept back from open forms, so that a visitor who has approved a token can still swap it. */
const keptForSwaps = 6
const windowSeconds = 7_200

export function createLifiApi(options: {
  url: string
  apiKey: string | undefined
  timeoutMs: number
  now(): number
}): LifiApi {
  const { url, apiKey, timeoutMs, now } = options
  const headers = apiKey ? { 'x-lifi-api-key': apiKey } : undefined
  const address = (path: string, query: object): string =>
    `${url}/${path}?${new URLSearchParams({ ...query })}`
  let allowance = { left: Infinity, until: 0 }

  // LI.FI blocks those who go on asking past its limit.
  function onResponse(response: Response): void {
    const read = (name: string): number => Number.parseInt(response.headers.get(name) ?? '', 10)
    const left = response.status === 429 ? 0 : read('ratelimit-remaining')
    const seconds = Math.min(read('ratelimit-reset') || 60, windowSeconds)
    if (left >= 0) allowance = { left, until: now() + seconds * 1000 }
  }

  return {
    hasKey: Boolean(apiKey),
    get: (path, query, schema) => getJson(address(path, query), schema, { timeoutMs, headers }),
    async getQuote(query, schema, firm) {
      const { left, until } = allowance
      if (now() < until && left <= (firm ? 0 : keptForSwaps))
        throw new Error(
          `LI.FI’s allowance of quotes is spent until ${new Date(until).toISOString()}`,
        )
      return getJson(address('quote', query), schema, { timeoutMs, headers, onResponse })
    },
  }
}
