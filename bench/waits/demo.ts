import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { compress, slowDown, startProxy } from './proxy.ts'

export interface ServedDemo {
  url: string
  /** Send Chromium through proxies, while each origin stays the same. */
  hostRules: string[]
  nextMail(to: string): Promise<{ text: string; links: string[] }>
  stop(): Promise<void>
}

/** Builds and starts the demo of a checkout. */
export async function serveDemo(checkout: string): Promise<ServedDemo> {
  const server = pathToFileURL(join(checkout, 'apps/demo/server/index.ts'))
  const { buildSite, demoRoot, startDemo } = await import(server.href)
  const dist = mkdtempSync(join(tmpdir(), 'latchkey-waits-'))
  await buildSite(demoRoot, dist)
  const demo = await startDemo({ dist, services: ['evm', 'gateway', 'embedded', 'walletconnect'] })
  if (Object.keys(demo.missing).length) throw new Error(JSON.stringify(demo.missing))

  const proxies = await Promise.all([
    startProxy(demo.url, compress),
    startProxy(demo.config.embedded.url, slowDown),
  ])

  return {
    url: demo.url,
    hostRules: proxies.map((proxy) => proxy.hostRule),
    nextMail: (to) => demo.handles.embedded.mail.next(to),
    async stop() {
      for (const proxy of proxies) proxy.close()
      await demo.stop()
      rmSync(dist, { recursive: true })
    },
  }
}
