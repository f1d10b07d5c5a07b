import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { network } from '../slow-profile.mjs'

type Relay = (reply: IncomingMessage, body: Buffer, answer: ServerResponse) => unknown

/** As a real host would. */
export const compress: Relay = ({ statusCode = 200, headers }, body, answer) => {
  const { 'content-length': _, ...kept } = headers
  answer.writeHead(statusCode, { ...kept, 'content-encoding': 'gzip' }).end(gzipSync(body))
}

/** The secure site's frames run in another process, which the page's throttling does not reach. */
export const slowDown: Relay = async ({ statusCode = 200, headers }, body, answer) => {
  await sleep(network.latency + (body.length / network.downloadThroughput) * 1000)
  answer.writeHead(statusCode, headers).end(body)
}

export async function startProxy(
  url: string,
  relay: Relay,
): Promise<{ hostRule: string; close(): void }> {
  const { port, host } = new URL(url)
  const server = createServer((asked, answer) => {
    const { url: path, method, headers } = asked
    const onward = request({ host: '127.0.0.1', port, path, method, headers }, async (reply) =>
      relay(reply, await buffer(reply), answer),
    )
    asked.pipe(onward.on('error', () => answer.destroy()))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    hostRule: `MAP ${host} 127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => void server.close(),
  }
}
