import type { KeyValueStorage } from '../base/storage/storage.ts'
import { createLatchkey } from '../client/create-latchkey.ts'
import type { ChainAdapter } from '../contracts/adapter.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import type { Account } from '../kernel/state.ts'
import type { ConformanceSubject } from './subject.ts'

/** One page load of an app that uses the adapter. */
export interface Page {
  client: Latchkey
  adapter: ChainAdapter
  connectorId: string
  connect(): Promise<Account>
}

export interface Scene extends ConformanceSubject {
  /** Leaves the previous page, if any. */
  load(): Page
  /** Loads a page and connects. */
  connected(): Promise<Page>
  leave(): void
}

export function createScene(subject: ConformanceSubject): Scene {
  const { networks, connector } = subject
  const connectorId = typeof connector === 'string' ? connector : connector.id
  const items = new Map<string, string>()
  const storage: KeyValueStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  }
  let current: Latchkey | undefined

  function load(): Page {
    current?.destroy()
    const adapter = subject.createAdapter({ storage })
    const client = createLatchkey({
      metadata: { name: 'Conformance', url: 'https://app.example' },
      networks,
      adapters: [adapter],
      connectors: typeof connector === 'string' ? [] : [connector],
      storage,
    })
    client.subscribe(() => {})
    current = client
    return { client, adapter, connectorId, connect: () => client.connect({ connectorId }) }
  }

  return {
    ...subject,
    load,
    leave: () => current?.destroy(),
    async connected() {
      const page = load()
      await page.connect()
      return page
    },
  }
}
