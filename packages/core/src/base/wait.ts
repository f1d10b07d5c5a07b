import { LatchkeyError } from './error.ts'

/** The error to throw when `signal` aborts. */
export function abortError(signal?: AbortSignal): LatchkeyError {
  if (signal?.reason instanceof LatchkeyError) return signal.reason
  return new LatchkeyError('ABORTED', 'Request was aborted', { cause: signal?.reason })
}

/** Stops waiting on an abort or after `timeout` ms. Whatever `work` settles to later is dropped. */
export function bounded<T>(
  work: Promise<T>,
  { signal, timeout }: { signal?: AbortSignal | undefined; timeout?: number | undefined },
): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined
  let abort: () => void
  return new Promise<T>((resolve, reject) => {
    abort = () => reject(abortError(signal))
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    if (timeout)
      timer = setTimeout(
        () => reject(new LatchkeyError('TIMEOUT', `No answer within ${timeout / 1000} s`)),
        timeout,
      )
    work.then(resolve, reject)
  }).finally(() => {
    clearTimeout(timer)
    signal?.removeEventListener('abort', abort)
  })
}

/** A controller that also aborts when `signal` does. */
export function linkedController(signal: AbortSignal | undefined): AbortController {
  const controller = new AbortController()
  const abort = (): void => controller.abort(signal?.reason)
  if (signal?.aborted) abort()
  else signal?.addEventListener('abort', abort, { once: true })
  return controller
}

/** Wraps a dynamic import, so that a failed download has a code of its own. */
export function loaded<T>(module: Promise<T>): Promise<T> {
  return module.catch((cause) => {
    throw new LatchkeyError('LOAD_FAILED', 'Part of the page could not be loaded', { cause })
  })
}
