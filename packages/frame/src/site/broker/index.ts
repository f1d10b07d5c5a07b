import type { Failure, SiteConfig } from '../../schema/entities.ts'
import { parse, SiteError } from '../../schema/failure.ts'
import { appEvent, type CallType, calls, hello, protocolVersion } from '../../schema/messages.ts'
import { classifyMethod } from '../../schema/rpc.ts'
import { post } from './api.ts'
import { createHandlers, type Handlers } from './handlers.ts'

export { poll, post } from './api.ts'

const toFailure = (error: unknown): Failure =>
  error instanceof SiteError ? error.failure : { code: 'INTERNAL' }

function serve(port: MessagePort, handlers: Handlers): void {
  const running = new Map<string, AbortController>()

  async function handle(type: string, payload: unknown, signal: AbortSignal): Promise<unknown> {
    if (!Object.hasOwn(calls, type)) throw new SiteError('UNSUPPORTED')
    if (type === 'abort') {
      running.get(parse(calls.abort.payload, payload).id)?.abort()
      return {}
    }
    const method = (payload as { request?: { method?: string } } | undefined)?.request?.method
    if (method && classifyMethod(method) !== (type === 'rpc' ? 'safe' : 'notSafe'))
      throw new SiteError('METHOD_NOT_ALLOWED')
    const name = type as Exclude<CallType, 'abort'>
    return handlers[name](parse(calls[name].payload, payload) as never, signal)
  }

  port.onmessage = async ({ data }): Promise<void> => {
    const event = appEvent.safeParse(data)
    if (!event.success) return
    const { id, type, payload } = event.data
    const controller = new AbortController()
    running.set(id, controller)
    try {
      port.postMessage({ id, ok: true, result: await handle(type, payload, controller.signal) })
    } catch (error) {
      port.postMessage({ id, ok: false, error: toFailure(error) })
    } finally {
      running.delete(id)
    }
  }
}

/** Runs the hidden frame: it greets the page that embeds it, then answers on that one port. */
export function startBroker({ onApprovesInFrame }: { onApprovesInFrame?(): void } = {}): void {
  const query = new URLSearchParams(location.search)
  const projectId = query.get('projectId') ?? ''
  const log = (message: string): void => {
    if (query.get('enableLogger') === 'true') console.warn(`Latchkey frame: ${message}`)
  }

  async function greet({ source, origin, data, ports: [port] }: MessageEvent): Promise<void> {
    const greeting = hello.safeParse(data)
    if (source !== parent || parent === window || !port || !greeting.success) return
    removeEventListener('message', greet)
    try {
      if (!greeting.data.versions.includes(protocolVersion))
        throw new SiteError('UNSUPPORTED_VERSION')
      // The server holds the allowlist, and refuses an origin that is not on it.
      const config = await post<SiteConfig>('frame/hello', { projectId, origin })
      const chainId = query.get('chainId') ?? undefined
      serve(port, createHandlers({ projectId, origin, chainId, config, log, onApprovesInFrame }))
      port.postMessage({ id: 'hello', ok: true, result: { version: protocolVersion, config } })
    } catch (error) {
      log(`${error}`)
      port.postMessage({ id: 'hello', ok: false, error: toFailure(error) })
    }
  }
  addEventListener('message', greet)
}
