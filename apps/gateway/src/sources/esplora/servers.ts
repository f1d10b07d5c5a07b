import { invalidField, readBounded } from '@latchkey/server'
import type * as z from 'zod'
import { BadStatus } from '../../outbound/fetch-public.ts'
import { getJson } from '../../outbound/get-json.ts'
import { getIndexed } from '../get-indexed.ts'
import type { SourceContext } from '../source.ts'

export type GetEsplora = <Output>(path: string, shape: z.ZodType<Output>) => Promise<Output>

/** Asks the chain's Esplora servers in turn, each only once its first block has proved its network. */
export function createEsploraServers({ chain, settings, log }: SourceContext): GetEsplora {
  const timeoutMs = settings.UPSTREAM_TIMEOUT_MS
  const urls = chain.rpcUrls.map((url) => url.replace(/\/$/, ''))
  const reference = chain.id.slice('bip122:'.length)
  // Any other id is a name of the operator's own, which no block can confirm.
  const verified = new Set(/^[\da-f]{32}$/.test(reference) ? [] : urls)

  // Test networks share their address format, so another's server would answer with wrong balances.
  async function verify(url: string): Promise<void> {
    const response = await fetch(`${url}/block-height/0`, {
      signal: AbortSignal.timeout(timeoutMs),
    })
    const genesis = (await readBounded(response.body, 10_000)).toString()
    if (!response.ok) throw new Error(`Esplora answered ${response.status} for the first block`)
    if (genesis.startsWith(reference)) return void verified.add(url)
    log.error('an Esplora server is for another network', {
      chain: chain.id,
      host: new URL(url).host,
    })
    throw new Error('Esplora serves another network')
  }

  return async (path, shape) => {
    let failure: unknown
    for (const url of urls)
      try {
        if (!verified.has(url)) await verify(url)
        // Waiting out a 429 is worth it only when no other server is left.
        const get = url === urls.at(-1) ? getIndexed : getJson
        return await get(`${url}${path}`, shape, { timeoutMs })
      } catch (error) {
        if (error instanceof BadStatus && error.status === 400)
          throw invalidField('address', `was refused by the index of ${chain.id}`)
        failure = error
      }
    throw failure
  }
}
