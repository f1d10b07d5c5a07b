import type { WalletListing } from '@latchkey/core'
import { identities, parseListings } from '@latchkey/core/directory'
import { HttpError, readBounded, upstreamUnavailable } from '@latchkey/server'
import * as z from 'zod'
import { createCache } from '../cache.ts'
import type { Gateway } from '../gateway.ts'
import { imageNotFound } from '../images/respond.ts'
import { getJson } from '../outbound/get-json.ts'

export interface Upstream {
  /** The local wallets, then those that only the upstream has. It never rejects. */
  list(): Promise<readonly WalletListing[]>
  image(id: string): Promise<Buffer>
}

const pageSchema = z.object({ count: z.number(), data: z.array(z.unknown()) })
const entries = 100
const maxPages = 100
const refreshMs = 3_600_000
const retryMs = 60_000
/** How long the first callers wait for it before they get the local list. */
const firstWaitMs = 3_000

function merge(local: readonly WalletListing[], remote: WalletListing[]): WalletListing[] {
  const keys = (wallet: WalletListing): string[] => [`id ${wallet.id}`, ...identities(wallet)]
  const merged = local.map((wallet) => ({ ...wallet }))
  const known = new Map(merged.flatMap((wallet) => keys(wallet).map((key) => [key, wallet])))
  const added = new Map<string, WalletListing>()
  for (const wallet of remote) {
    const own = keys(wallet)
      .map((key) => known.get(key))
      .find(Boolean)
    // The local links stand: an upstream may lend a logo, but not redirect a known wallet.
    if (own) own.image_id ??= wallet.image_id
    // A picture on another host would tell that host who is looking.
    else added.set(wallet.id, { ...wallet, image_url: undefined })
  }
  return [...merged, ...added.values()]
}

function address(base: string, path: string, query: Record<string, number> = {}): string {
  const url = new URL(base)
  url.pathname = url.pathname.replace(/\/$/, '') + path
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, `${value}`)
  return url.href
}

export function readPage(
  base: string,
  page: number,
  timeoutMs: number,
): Promise<z.output<typeof pageSchema>> {
  return getJson(address(base, '/getWallets', { page, entries }), pageSchema, { timeoutMs })
}

/** Another directory with the same two routes. `base` may carry a query, such as its project id. */
export function createUpstream(
  base: string,
  local: readonly WalletListing[],
  { settings, log }: Gateway,
): Upstream {
  const timeoutMs = settings.UPSTREAM_TIMEOUT_MS
  const images = createCache<Buffer>({
    seconds: 3600,
    maxBytes: 16_000_000,
    sizeOf: (bytes) => bytes.length,
  })
  let wallets = local
  let due = 0
  let first: Promise<unknown> | undefined

  async function refresh(): Promise<void> {
    due = Date.now() + refreshMs
    try {
      const remote: WalletListing[] = []
      for (let page = 1; page <= maxPages; page++) {
        const { count, data } = await readPage(base, page, timeoutMs)
        remote.push(...parseListings(data.slice(0, entries)))
        if (!data.length || page * entries >= count) break
      }
      wallets = merge(local, remote)
    } catch (error) {
      due = Date.now() + retryMs
      log.warn('The upstream wallet directory did not answer', { error })
    }
  }

  async function list(): Promise<readonly WalletListing[]> {
    if (Date.now() >= due) {
      const refreshing = refresh()
      first ??= Promise.race([
        refreshing,
        new Promise((resolve) => setTimeout(resolve, firstWaitMs).unref()),
      ])
    }
    await first
    return wallets
  }

  async function download(id: string): Promise<Buffer> {
    const url = address(base, `/getWalletImage/${encodeURIComponent(id)}`)
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) })
    const bytes = await readBounded(response.body, 1_000_000)
    if (!response.ok) throw response.status === 404 ? imageNotFound() : upstreamUnavailable()
    return bytes
  }

  return {
    list,
    async image(id) {
      if (!(await list()).some((wallet) => wallet.image_id === id)) throw imageNotFound()
      return images.get(id, () =>
        download(id).catch((error) => {
          throw error instanceof HttpError ? error : upstreamUnavailable(error)
        }),
      )
    },
  }
}
