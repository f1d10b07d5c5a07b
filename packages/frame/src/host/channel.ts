import { LatchkeyError } from '@latchkey/core'
import { bounded } from '@latchkey/core/adapter'
import type { SiteConfig } from '../schema/entities.ts'
import { type CallType, calls, frameEvent, type Payload, type Result } from '../schema/messages.ts'
import { fromFailure } from './errors.ts'
import type { Frame } from './load-frame.ts'

export type Call = <Type extends CallType>(
  type: Type,
  payload: Payload<Type>,
  signal?: AbortSignal,
) => Promise<Result<Type>>

export interface Channel {
  /** Makes the frame if there is none. */
  open(): Promise<SiteConfig>
  call: Call
  /** Removes the frame and aborts every call. The next call makes a new one. */
  close(): void
}

const requestTimeout = 30_000

/** It has no failure for a cause, since the site has refused nothing. */
const closed = (): LatchkeyError => new LatchkeyError('ABORTED', 'Request was aborted')

export function createId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** Checks a payload here, so that bad input is refused before any window opens. */
export function checkPayload<Type extends CallType>(type: Type, payload: unknown): Payload<Type> {
  const parsed = calls[type].payload.safeParse(payload)
  if (parsed.success) return parsed.data as Payload<Type>
  const issue = parsed.error.issues[0]
  throw new LatchkeyError('INVALID_INPUT', `${issue?.path.join('.')}: ${issue?.message}`)
}

export function createChannel(hooks: {
  load(): Promise<Frame>
  onOpen(config: SiteConfig): void
  onError(error: LatchkeyError): void
}): Channel {
  const waiting = new Map<
    string,
    { resolve(result: unknown): void; reject(error: unknown): void }
  >()
  let opening: Promise<Frame> | undefined

  function receive({ data }: MessageEvent): void {
    const event = frameEvent.safeParse(data).data
    if (event?.ok) waiting.get(event.id)?.resolve(event.result)
    else if (event) waiting.get(event.id)?.reject(fromFailure(event.error))
  }

  function open(): Promise<Frame> {
    if (opening) return opening
    const attempt = hooks.load().then(
      (frame) => {
        frame.port.onmessage = receive
        if (opening === attempt) hooks.onOpen(frame.config)
        return frame
      },
      (error) => {
        if (opening === attempt) opening = undefined
        hooks.onError(error)
        throw error
      },
    )
    opening = attempt
    return attempt
  }

  const call: Call = async (type, given, signal) => {
    const payload = checkPayload(type, given)
    const frame = open()
    const { port } = await bounded(frame, { signal })
    if (opening !== frame) throw closed()
    const id = createId()
    const reply = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }))
    try {
      port.postMessage({ id, type, payload })
      const timeout = type.startsWith('await') ? undefined : requestTimeout
      const result = calls[type].result.safeParse(await bounded(reply, { signal, timeout }))
      if (!result.success) throw fromFailure({ code: 'UNSUPPORTED_VERSION' })
      return result.data as never
    } catch (cause) {
      const timedOut = (cause as LatchkeyError).code === 'TIMEOUT'
      if (timedOut || signal?.aborted)
        port.postMessage({ id: createId(), type: 'abort', payload: { id } })
      const error = timedOut
        ? new LatchkeyError(
            'FRAME_TIMEOUT',
            'iframe_request_timeout: the secure site did not answer',
          )
        : (cause as LatchkeyError)
      hooks.onError(error)
      throw error
    } finally {
      waiting.delete(id)
    }
  }

  return {
    call,
    open: async () => (await open()).config,
    close() {
      for (const { reject } of waiting.values()) reject(closed())
      opening?.then(
        (frame) => frame.remove(),
        () => {},
      )
      opening = undefined
    },
  }
}
