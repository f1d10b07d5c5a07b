import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createGzip } from 'node:zlib'

export interface ServedDemo {
  url: string
  /** Sends Chromium through a proxy that compresses, as a real host would. The origin stays. */
  hostRule: string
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

  const { port, host } = new URL(demo.url)
  const proxy = createServer((asked, answer) => {
    const { url: path, method, headers } = asked
    const onward = request({ host: '127.0.0.1', port, path, method, headers }, (reply) => {
      const { 'content-length': _, ...kept } = reply.headers
      answer.writeHead(Number(reply.statusCode), { ...kept, 'content-encoding': 'gzip' })
      reply.pipe(createGzip()).pipe(answer)
    })
    asked.pipe(onward.on('error', () => answer.destroy()))
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')

  return {
    url: demo.url,
    hostRule: `MAP ${host} 127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    nextMail: (to) => demo.handles.embedded.mail.next(to),
    async stop() {
      proxy.close()
      await demo.stop()
      rmSync(dist, { recursive: true })
    },
  }
}
