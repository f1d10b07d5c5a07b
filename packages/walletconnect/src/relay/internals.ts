// Everything that leans on the insides of sign-client 2.21.8, which is why that version is pinned.
import type { Client } from './client.ts'

type Step = (params: { topic: string }) => Promise<void>

interface Engine
  extends Record<'isValidDisconnect' | 'isValidExtend' | 'isValidPing' | 'deleteSession', Step> {
  getTVFParams(): object
  isValidEmit(): Promise<void>
}

interface Publisher {
  queue: Map<string, { request: unknown; opts: unknown }>
  checkQueue(): void
  rpcPublish(request: unknown, opts: unknown): Promise<unknown>
}

/** sign-client parks its core on `globalThis` and hands it to the next client, even a closed one. */
export function forgetGlobalCore(prefix: string): void {
  for (const suffix of ['', '_count'])
    Reflect.deleteProperty(globalThis, `_walletConnectCore_${prefix}${suffix}`)
}

export function adjust(client: Client, { verify }: { verify: boolean }): void {
  const { core } = client
  // Only wallets need to look an origin up.
  core.verify.resolve = async () => undefined as never
  if (!verify) core.verify.register = async () => ''

  const engine = client.engine as unknown as Engine
  // Even with telemetry off, it tells the relay each request's method and contract in clear text.
  engine.getTVFParams = () => ({})
  // Its verdict is never awaited, so an event from an unapproved chain is an unhandled rejection.
  engine.isValidEmit = async () => {}

  // So is any word about a session that has just ended, as when both sides disconnect at once.
  for (const name of ['isValidDisconnect', 'isValidExtend', 'isValidPing'] as const) {
    const check = engine[name]
    engine[name] = (params) => {
      const verdict = check(params)
      verdict.catch(() => {})
      return verdict
    }
  }
  const { deleteSession } = engine
  engine.deleteSession = (params) =>
    deleteSession(params).catch((error) => {
      if (client.session.keys.includes(params.topic)) throw error
    })

  // So is every retry while the relay is down.
  const publisher = core.relayer.publisher as unknown as Publisher
  publisher.checkQueue = () => {
    for (const { request, opts } of publisher.queue.values())
      publisher.rpcPublish(request, opts).catch(() => {})
  }
}

/** sign-client cannot be closed: left alone, it goes on dialling. */
export function shutDown({ core }: Client): void {
  const never = (): Promise<never> => new Promise(() => {})
  const { relayer } = core
  core.heartbeat.stop()
  Object.assign(relayer, { createProvider: never, request: never, transportOpen: never })
  Object.assign(relayer.provider, { request: never })
  // A socket that is still opening cannot be closed yet.
  relayer.on('relayer_connect', () => relayer.transportClose())
  relayer.transportClose()
}
