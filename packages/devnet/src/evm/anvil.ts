import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** A local EVM chain, as `networks` and viem take it. */
export interface EvmNetwork {
  id: number
  name: string
  nativeCurrency: { name: string; symbol: string; decimals: number }
  rpcUrls: { default: { http: [string] } }
  testnet: true
}

/** A running local EVM chain. */
export interface Anvil {
  url: string
  /** Fits both `createLatchkey` and viem. */
  network: EvmNetwork
  rpc<T = unknown>(method: string, params?: unknown[]): Promise<T>
  stop(): Promise<void>
}

/** How to start a local EVM chain. */
export interface AnvilOptions {
  chainId?: number
  name?: string
  symbol?: string
  /** A free port by default. */
  port?: number
  /** Further command-line arguments. */
  args?: readonly string[]
}

// The package's own launcher is a Node wrapper, and killing it would leave the chain running.
function findBinary(): string {
  const launcher = createRequire(import.meta.url).resolve('@foundry-rs/anvil/package.json')
  const arch = process.arch === 'x64' ? 'amd64' : process.arch
  const manifest = createRequire(launcher).resolve(
    `@foundry-rs/anvil-${process.platform}-${arch}/package.json`,
  )
  return join(dirname(manifest), 'bin', process.platform === 'win32' ? 'anvil.exe' : 'anvil')
}

/** Starts an anvil chain on loopback. */
export async function startAnvil(options: AnvilOptions = {}): Promise<Anvil> {
  const { chainId = 31337, name = 'Local One', symbol = 'ETH', port = 0, args = [] } = options
  const child = spawn(
    findBinary(),
    ['--host', '127.0.0.1', '--port', `${port}`, '--chain-id', `${chainId}`, ...args],
    { stdio: ['ignore', 'pipe', 'pipe'] },
  )
  const kill = (): boolean => child.kill('SIGKILL')
  process.once('exit', kill)

  const url = await new Promise<string>((resolve, reject) => {
    let output = ''
    const read = (chunk: Buffer): void => {
      output += chunk
      const address = /Listening on (\S+)\s/.exec(output)?.[1]
      if (!address) return
      child.stdout.off('data', read).resume()
      child.stderr.off('data', read).resume()
      resolve(`http://${address}`)
    }
    child.stdout.on('data', read)
    child.stderr.on('data', read)
    child.once('error', reject)
    child.once('exit', () => reject(new Error(`anvil did not start: ${output.slice(-500)}`)))
  })

  return {
    url,
    network: {
      id: chainId,
      name,
      nativeCurrency: { name: symbol === 'ETH' ? 'Ether' : symbol, symbol, decimals: 18 },
      rpcUrls: { default: { http: [url] } },
      testnet: true,
    },
    async rpc<T>(method: string, params: unknown[] = []): Promise<T> {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
      })
      const { result, error } = await response.json()
      if (error) throw new Error(`${method} failed: ${error.message}`, { cause: error })
      return result
    },
    async stop(): Promise<void> {
      process.off('exit', kill)
      if (child.exitCode !== null || child.signalCode) return
      kill()
      await once(child, 'exit')
    },
  }
}

/** The two chains that the demo and most tests use. */
export function startEvmChains(): Promise<[Anvil, Anvil]> {
  return Promise.all([
    startAnvil({ chainId: 31337, name: 'Local One' }),
    startAnvil({ chainId: 31338, name: 'Local Two', symbol: 'TWO' }),
  ])
}
