import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

export interface RegtestNode {
  rpc<T = unknown>(method: string, params?: unknown[]): Promise<T>
  stop(): Promise<void>
}

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))

/** The path of `bitcoind`, else of `litecoind`, a fork of it that Debian packages. */
export function findRegtestNode(): string | undefined {
  // Debian's launcher on the PATH writes into the home folder, so its real binary comes first.
  const places = [...onPath('bitcoind'), '/usr/lib/litecoin/litecoind', ...onPath('litecoind')]
  return places.find((path) => existsSync(path))
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

export async function startRegtestNode(): Promise<RegtestNode> {
  const binary = findRegtestNode()
  if (!binary)
    throw new Error(
      'No regtest node was found. Install bitcoind, or run `apt-get install litecoind`.',
    )
  const folder = mkdtempSync(join(tmpdir(), 'latchkey-regtest-'))
  const [port, password] = [await freePort(), randomUUID()]
  const args = [
    ...['-regtest', `-datadir=${folder}`, '-disablewallet', '-printtoconsole=0', '-dbcache=16'],
    ...[
      '-listen=0',
      '-connect=0',
      '-dnsseed=0',
      '-discover=0',
      '-listenonion=0',
      '-networkactive=0',
    ],
    ...['-rpcbind=127.0.0.1', '-rpcallowip=127.0.0.1', `-rpcport=${port}`],
    ...['-rpcuser=devnet', `-rpcpassword=${password}`],
    // Bitcoin's own relay rules, which are not Litecoin's.
    ...['-acceptnonstdtxn=0', '-minrelaytxfee=0.00001', '-dustrelayfee=0.00003'],
    // Litecoin stops mining at height 431, where its extension blocks begin, and has no replace-by-fee.
    ...(binary.endsWith('litecoind') ? ['-vbparams=mweb:-2:0', '-mempoolreplacement=1'] : []),
  ]
  const child = spawn(binary, args, { stdio: ['ignore', 'ignore', 'pipe'] })
  let output = ''
  child.stderr.on('data', (chunk) => {
    output += chunk
  })
  await once(child, 'spawn')
  const running = (): boolean => child.exitCode === null && !child.signalCode
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  const kill = (): void => {
    child.kill('SIGKILL')
    remove()
  }
  process.once('exit', kill)

  const node: RegtestNode = {
    async rpc(method, params = []) {
      const response = await fetch(`http://127.0.0.1:${port}`, {
        method: 'POST',
        headers: { authorization: `Basic ${btoa(`devnet:${password}`)}` },
        body: JSON.stringify({ id: 1, method, params }),
      })
      const { result, error } = await response.json()
      if (error) throw new Error(`${method} RPC error: ${JSON.stringify(error)}`)
      return result
    },
    async stop() {
      process.off('exit', kill)
      if (running()) await Promise.all([once(child, 'exit'), child.kill('SIGKILL')])
      remove()
    },
  }

  const deadline = Date.now() + 60_000
  while (running() && Date.now() < deadline) {
    if (await node.rpc('getblockchaininfo').catch(() => false)) return node
    await delay(50)
  }
  await node.stop()
  throw new Error(`${binary} did not start: ${output.slice(-500)}`)
}
