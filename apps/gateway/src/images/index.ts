import { readdir } from 'node:fs/promises'
import { defineRoute } from '@latchkey/core/schemas'
import { type Probe, upstreamUnavailable } from '@latchkey/server'
import * as z from 'zod/mini'
import { createCache } from '../cache.ts'
import type { Feature } from '../gateway.ts'
import { BadStatus, RefusedUrl } from '../outbound/fetch-public.ts'
import { migrations } from './links.ts'
import { imageNotFound, imageResponse, readImageFile } from './respond.ts'

const linkedImageRoute = defineRoute({
  method: 'GET',
  path: '/v1/image/:signature',
  summary: 'An image that another answer of this gateway linked to',
  params: z.object({ signature: z.string() }),
  query: z.object({ url: z.string() }),
})

const folders = { Asset: 'assets', Currency: 'currencies', Token: 'tokens' }
const maxImageBytes = 4_000_000
// With the size cap, this bounds the memory that downloads hold.
const maxDownloads = 24

export const images: Feature = {
  migrations,
  probes({ settings: { IMAGES_DIR, IPFS_GATEWAY_URL }, fetchPublic }) {
    const probes: Probe[] = []
    if (IMAGES_DIR)
      probes.push({
        subject: 'Images',
        fix: 'Set IMAGES_DIR to a folder that this user can read.',
        run: () => readdir(IMAGES_DIR).then(() => 'IMAGES_DIR can be read'),
      })
    if (IPFS_GATEWAY_URL)
      probes.push({
        subject: 'IPFS',
        fix: 'Check IPFS_GATEWAY_URL. One that is not public https goes in TRUSTED_CONTENT_ORIGINS too.',
        // The empty file, which its id holds in full, so no gateway has to search for it.
        run: () => fetchPublic('ipfs://bafkqaaa', { maxBytes: 100_000 }).then(() => 'answers'),
      })
    return probes
  },
  setup({ publicRoute, settings, images: links, fetchPublic }) {
    for (const [name, folder] of Object.entries(folders)) {
      const route = defineRoute({
        method: 'GET',
        path: `/public/get${name}Image/:id`,
        summary: `An image from the operator’s ${folder} folder`,
        params: z.object({ id: z.string() }),
      })
      publicRoute(route, async ({ params }) => {
        const bytes = await readImageFile(settings.IMAGES_DIR, folder, params.id)
        if (!bytes) throw imageNotFound()
        return imageResponse(bytes)
      })
    }

    const cache = createCache<Buffer>({
      seconds: 3600,
      maxBytes: 32_000_000,
      sizeOf: (bytes) => bytes.length,
    })
    const waiting: (() => void)[] = []
    let downloads = 0
    async function download(url: string): Promise<Buffer> {
      if (waiting.length > 10 * maxDownloads) throw upstreamUnavailable()
      if (downloads === maxDownloads) await new Promise<void>((resolve) => waiting.push(resolve))
      else downloads++
      try {
        return await fetchPublic(url, { maxBytes: maxImageBytes })
      } catch (error) {
        const isGone =
          error instanceof RefusedUrl || (error instanceof BadStatus && error.status < 429)
        throw isGone ? imageNotFound(error) : upstreamUnavailable(error)
      } finally {
        const next = waiting.shift()
        if (next) next()
        else downloads--
      }
    }
    publicRoute(linkedImageRoute, async ({ params, query: { url } }) => {
      if (!links.isSigned(url, params.signature)) throw imageNotFound()
      return imageResponse(await cache.get(url, () => download(url)))
    })
  },
}
