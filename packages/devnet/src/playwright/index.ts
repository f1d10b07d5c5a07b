import type { EvmTestWallet } from '../evm-wallet/wallet.ts'

/** The part of Playwright's `BrowserContext` that is used, so that Playwright is no dependency. */
export interface BrowserContextLike {
  exposeFunction(name: string, callback: (request: never) => unknown): Promise<unknown>
  addInitScript(script: { content: string }): Promise<unknown>
  pages(): { evaluate(script: string): Promise<unknown> }[]
}

/** How the wallet shows itself to a page. */
export interface Presence {
  /** How many times it announces itself by EIP-6963, each with a new uuid. Default: 1. */
  announcements?: number
  /** Milliseconds after the page starts. Default: 0. */
  delay?: number
  /** Also sets `window.ethereum`. Default: false. */
  windowEthereum?: boolean
  /** Leaves out `on` and `removeListener`. Default: false. */
  withoutEvents?: boolean
}

type Reply = { result?: unknown; error?: object }

/** Runs in the page, so it may use nothing from outside itself. */
function appear(key: string, info: EvmTestWallet['info'], presence: Presence): void {
  if (window !== window.top) return
  const { announcements = 1, delay = 0, windowEthereum, withoutEvents } = presence
  const page = window as unknown as Record<string, unknown>
  const listeners: [event: string, listener: (payload: unknown) => void][] = []
  const events = {
    on: (...entry: (typeof listeners)[number]) => void listeners.push(entry),
    removeListener(event: string, listener: unknown): void {
      const index = listeners.findIndex(([name, own]) => name === event && own === listener)
      if (index >= 0) listeners.splice(index, 1)
    },
  }
  const provider = {
    ...(!withoutEvents && events),
    async request(request: unknown): Promise<unknown> {
      const { result, error } = await (page[key] as (request: unknown) => Promise<Reply>)(request)
      if (error) throw Object.assign(new Error(), error)
      return result
    },
  }
  page[`${key}Listeners`] = listeners

  const announce = (): void => {
    for (let count = 0; count < announcements; count++) {
      const detail = { info: { ...info, uuid: `${info.uuid.slice(0, -1)}${count}` }, provider }
      window.dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail }))
    }
  }
  const show = (): void => {
    if (windowEthereum) page.ethereum = provider
    window.addEventListener('eip6963:requestProvider', announce)
    announce()
  }
  if (delay) setTimeout(show, delay)
  else show()
}

/** A test wallet that has been put into a browser's pages. */
export interface InstalledWallet {
  /** The event of each listener that the first page has on the provider, sorted. */
  listeners(): Promise<string[]>
}

/**
 * Installs a test wallet in every page of a context. Like an extension, it lives outside the page:
 * it keeps its state across reloads, and the test scripts it directly.
 */
export async function installEvmWallet(
  context: BrowserContextLike,
  wallet: EvmTestWallet,
  presence: Presence = {},
): Promise<InstalledWallet> {
  const key = `latchkeyWallet${wallet.info.uuid.replaceAll('-', '')}`
  const listeners = `(window.${key}Listeners ?? [])`
  await context.exposeFunction(
    key,
    (request): Promise<Reply> =>
      wallet.provider.request(request).then(
        (result) => ({ result }),
        (error) => ({ error: { ...error, message: error?.message } }),
      ),
  )
  const parameters = JSON.stringify([key, wallet.info, presence])
  await context.addInitScript({ content: `(${appear})(...${parameters})` })
  for (const event of ['accountsChanged', 'chainChanged'])
    wallet.provider.on(event, (payload) => {
      const script = `[...${listeners}].forEach(([e, f]) => e === '${event}' && f(${JSON.stringify(payload)}))`
      // A page that is closing or navigating misses the event, as it would from an extension.
      for (const page of context.pages()) page.evaluate(script).catch(() => {})
    })
  const names = `${listeners}.map(([event]) => event).sort()`
  return { listeners: async () => (await context.pages()[0]?.evaluate(names)) as string[] }
}
