import type { historyRoute, RouteResponse } from '@latchkey/core/schemas'
import type { Environment, Migration, Probe, Server } from '@latchkey/server'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { Chain, Chains } from './chains/chains.ts'
import type { ImageLinks } from './images/links.ts'
import type { FetchPublic } from './outbound/fetch-public.ts'
import type { Prices } from './prices/prices.ts'
import type { NameSource } from './profiles/source.ts'
import type { Projects } from './projects/store.ts'
import type { Router } from './router.ts'
import type { Settings } from './settings.ts'

export type PurchaseSource = (asked: {
  chain: Chain
  address: string
  projectId: string
  cursor: string | undefined
}) => Promise<RouteResponse<typeof historyRoute>>

/** What a feature is handed. */
export interface Gateway extends Server, Router {
  settings: Settings
  /** For a feature's own settings: `readConfig(serverSettings.extend({ … }), gateway.env)`. */
  env: Environment
  projects: Projects
  chains: Chains
  prices: Prices
  images: ImageLinks
  /** The only way to fetch a URL that was found on chain. */
  fetchPublic: FetchPublic
  /** Asked in order; the first that knows a name or address answers. */
  nameSources: NameSource[]
  /** By provider, for the history route's `onramp` parameter. */
  purchaseSources: Map<string, PurchaseSource>
  publicUrl(): string
}

/** The part of a gateway that needs no database, and so all that `doctor` has. */
export type Setup = Pick<Gateway, 'settings' | 'env' | 'chains' | 'fetchPublic' | 'log' | 'now'>

/** A folder of routes and tables. `features.ts` lists them. */
export interface Feature {
  migrations?: readonly Migration[]
  /** The timestamp columns after which its rows are deleted. */
  expiries?: readonly PgColumn[]
  setup(gateway: Gateway): void | Promise<void>
  /** For `doctor`: reads the feature's settings, and tries the outside services that they name. */
  probes?(setup: Setup): Probe[]
}
