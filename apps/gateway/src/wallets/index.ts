import { filterListings } from '@latchkey/core/directory'
import { walletImageRoute, walletsRoute } from '@latchkey/core/schemas'
import { httpUrl, readConfig, serverSettings } from '@latchkey/server'
import * as z from 'zod'
import type { Feature } from '../gateway.ts'
import { imageNotFound, imageResponse, readImageFile } from '../images/respond.ts'
import { readLocalWallets } from './local.ts'
import { createUpstream, readPage } from './upstream.ts'

const walletSettings = serverSettings.extend({
  WALLETS_FILE: z.string().optional(),
  WALLETS_UPSTREAM_URL: httpUrl.optional(),
})

export const wallets: Feature = {
  probes({ env, settings }) {
    const { WALLETS_FILE, WALLETS_UPSTREAM_URL: url } = readConfig(walletSettings, env)
    readLocalWallets(WALLETS_FILE, settings.IMAGES_DIR)
    if (!url) return []
    const run = async (): Promise<string> =>
      `lists ${(await readPage(url, 1, settings.UPSTREAM_TIMEOUT_MS)).count} wallets`
    return [{ subject: 'Wallet directory', fix: 'Check WALLETS_UPSTREAM_URL.', run }]
  },
  setup(gateway) {
    const { WALLETS_FILE, WALLETS_UPSTREAM_URL } = readConfig(walletSettings, gateway.env)
    const { IMAGES_DIR } = gateway.settings
    const local = readLocalWallets(WALLETS_FILE, IMAGES_DIR)
    const upstream = WALLETS_UPSTREAM_URL
      ? createUpstream(WALLETS_UPSTREAM_URL, local, gateway)
      : undefined

    gateway.route(walletsRoute, {}, async ({ query: { page = 1, entries = 40, ...query } }) => {
      const found = filterListings((await upstream?.list()) ?? local, query)
      return { count: found.length, data: found.slice((page - 1) * entries, page * entries) }
    })

    gateway.publicRoute(walletImageRoute, async ({ params: { id } }) => {
      const bytes = (await readImageFile(IMAGES_DIR, 'wallets', id)) ?? (await upstream?.image(id))
      if (!bytes) throw imageNotFound()
      return imageResponse(bytes)
    })
  },
}
