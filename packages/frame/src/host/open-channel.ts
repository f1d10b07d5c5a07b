import { LatchkeyError } from '@latchkey/core'
import type { AlertKind, Context } from '@latchkey/core/internal'
import type { Failure, SiteConfig, Theme } from '../schema/entities.ts'
import { protocolVersion } from '../schema/messages.ts'
import { type Channel, createChannel } from './channel.ts'
import { type Address, loadFrame } from './load-frame.ts'

/** By the site's own code where it gave one, else by ours. */
const alerts: Record<string, AlertKind> = {
  ORIGIN_NOT_ALLOWED: 'invalidConfiguration',
  UNSUPPORTED_VERSION: 'invalidConfiguration',
  UNKNOWN_PROJECT: 'invalidProjectId',
  UNAVAILABLE: 'embeddedWalletUnreachable',
  UNSUPPORTED_CHAIN: 'networkNotFound',
  FRAME_LOAD_FAILED: 'embeddedWalletUnreachable',
  FRAME_TIMEOUT: 'embeddedWalletTimeout',
  INVALID_CONFIG: 'missingProjectId',
}

export function readTheme({ state }: Context): Theme {
  const { mode, variables } = state.theme
  const dark =
    mode === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : mode === 'dark'
  const set = Object.entries(variables).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  )
  return { themeMode: dark ? 'dark' : 'light', themeVariables: Object.fromEntries(set) }
}

/** A channel that keeps the frame told of the app's theme, and raises the app's alerts. */
export function openChannel(
  context: Context,
  site: Address,
  hooks: { onOpen(config: SiteConfig): void; onLoginEnded(reason: string | undefined): void },
): Channel {
  const { options } = context.config
  let synced: string | undefined

  function syncTheme(): void {
    const theme = readTheme(context)
    if (synced === undefined || synced === JSON.stringify(theme)) return
    synced = JSON.stringify(theme)
    channel.call('syncTheme', theme).catch(() => {})
  }

  const channel = createChannel({
    async load() {
      if (!site.projectId)
        throw new LatchkeyError('INVALID_CONFIG', 'embeddedWallet needs a `projectId`')
      const chainId = context.networks.current(context.state.activeNamespace).caipNetworkId
      return loadFrame(site, { chainId, enableLogger: `${Boolean(options.debug)}` })
    },
    onOpen(config) {
      hooks.onOpen(config)
      synced = ''
      syncTheme()
      const metadata = { ...options.metadata, icons: [...(options.metadata.icons ?? [])] }
      const dapp = {
        metadata,
        projectId: site.projectId,
        sdkType: 'latchkey',
        sdkVersion: `${protocolVersion}`,
      }
      channel.call('syncDappData', dapp).catch(() => {})
    },
    onError(error) {
      const code = (error.cause as Failure | undefined)?.code ?? error.code
      const alert = Object.hasOwn(alerts, code) && alerts[code]
      if (alert) context.alert(alert)
      if (code === 'SESSION_EXPIRED') hooks.onLoginEnded((error.cause as Failure).reason)
    },
  })
  context.store.subscribe(syncTheme)
  return {
    ...channel,
    close() {
      synced = undefined
      channel.close()
    },
  }
}
