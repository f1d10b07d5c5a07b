import type { Anvil } from '../evm/anvil.ts'
import { type Reply, serveOnLoopback } from '../scripted/loopback.ts'
import { type Alto, fundAlto, launchAlto } from './alto.ts'
import { installSmartAccounts, resolvePeer } from './contracts.ts'
import { createPaymaster } from './paymaster.ts'
import { answerAsRundler } from './rundler.ts'

export { installSmartAccounts }

/**
 * `down` refuses every call. `mute` takes an operation and then fails to say so. `refuse` turns
 * every operation down with that reason.
 */
export type BundlerFault = 'down' | 'mute' | { refuse: string }

/** A running ERC-4337 bundler, with a paymaster. */
export interface Bundler {
  /** ERC-4337, for EntryPoint 0.7. */
  bundlerUrl: string
  /** The same bundler, with the fee floor, price method and errors of Alchemy's Rundler. */
  rundlerUrl: string
  /** ERC-7677. It sponsors whatever it is asked to. */
  paymasterUrl: string
  /** Starts alto now, which takes some seconds, and gives its own URL. Else the first call does. */
  warmUp(): Promise<string>
  /** Lasts until called again with nothing. */
  setFault(fault?: BundlerFault): void
  stop(): Promise<void>
}

const unavailable: Reply = { status: 503, type: 'text/plain', body: 'The bundler is down' }

/**
 * Installs the smart account contracts, and serves a bundler and a paymaster on loopback. It needs
 * the optional peers `@pimlico/alto` and `@account-abstraction/contracts`.
 */
export async function startBundler(chain: Anvil): Promise<Bundler> {
  resolvePeer('@pimlico/alto')
  await installSmartAccounts(chain)
  await fundAlto(chain)
  const paymaster = await createPaymaster(chain)
  let alto: Alto | undefined
  let fault: BundlerFault | undefined

  function warmUp(): Promise<string> {
    alto ??= launchAlto(chain)
    return alto.url
  }

  async function sponsor(body: string): Promise<string> {
    const { id, method, params } = JSON.parse(body)
    const result = Object.hasOwn(paymaster, method) && (await paymaster[method]?.(params[0]))
    const error = { code: -32601, message: 'Method not found' }
    return JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error }) })
  }

  // Pages cannot call alto itself: it answers a CORS preflight with 404.
  const front = await serveOnLoopback(0, async ({ path, body }) => {
    if (path === '/paymaster') return { type: 'application/json', body: await sponsor(body) }
    if (fault === 'down') return unavailable
    if (typeof fault === 'object' && body.includes('eth_sendUserOperation')) {
      const error = { code: -32500, message: fault.refuse }
      const reply = { jsonrpc: '2.0', id: JSON.parse(body).id, error }
      return { type: 'application/json', body: JSON.stringify(reply) }
    }
    const headers = { 'content-type': 'application/json' }
    const forward = async (): Promise<string> =>
      (await fetch(await warmUp(), { method: 'POST', headers, body })).text()
    if (path === '/rundler') return answerAsRundler(body, forward)
    const answer = await forward()
    if (fault === 'mute' && body.includes('eth_sendUserOperation')) return unavailable
    return { type: 'application/json', body: answer }
  })

  return {
    bundlerUrl: `${front.url}/bundler`,
    rundlerUrl: `${front.url}/rundler`,
    paymasterUrl: `${front.url}/paymaster`,
    warmUp,
    setFault(next) {
      fault = next
    },
    async stop() {
      await front.stop()
      await alto?.stop()
    },
  }
}
