import { isNamespace, type Namespace } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { parseCaipNetworkId } from '../../base/parse-caip.ts'
import type { StorageRecord } from '../../base/storage/storage.ts'
import { bounded } from '../../base/wait.ts'
import type { SiwxBackend, SiwxSession } from '../../contracts/sign-in.ts'
import type { Context } from '../../kernel/context.ts'

export interface SessionsState {
  /** `undefined` until the backend has been asked. */
  sessions: readonly SiwxSession[] | undefined
}

/** Mirrors the backend's logins, for this tab and the others. */
export interface Sessions {
  /** Whether an earlier visit left a login behind. */
  expected(): boolean
  refresh(): Promise<void>
  /** `verify` gives the logins that the backend has made. */
  add(verify: () => Promise<readonly SiwxSession[]>): Promise<readonly SiwxSession[]>
  remove(namespace: Namespace): Promise<void>
  /** Follows other tabs and the clock, and calls `onChange` after each look. */
  watch(onChange: () => void): () => void
}

interface Notes {
  signedIn: boolean
  /** Sign-outs that the backend has not confirmed. They are repeated until it does. */
  leaving: Namespace[]
}

const notesRecord: StorageRecord<Notes> = {
  name: 'sign-in',
  version: 1,
  parse: (data) => ({
    signedIn: (data as Notes).signedIn === true,
    leaving: (data as Notes).leaving.filter(isNamespace),
  }),
}

const retryPauses = [250, 750]
/** A server that hangs has had its time, and is not asked again. */
const retryFor = 5_000

export const namespaceOf = ({ chainId }: Pick<SiwxSession, 'chainId'>): Namespace =>
  parseCaipNetworkId(chainId).namespace

/** Bounds a call to the backend, and keeps its failures apart from the wallet's. */
export function askBackend<T>(work: Promise<T>): Promise<T> {
  return bounded(work, { timeout: 30_000 }).catch((cause) => {
    if (cause instanceof LatchkeyError && cause.code !== 'TIMEOUT') throw cause
    throw new LatchkeyError('SIWX_UNAVAILABLE', 'The sign-in service did not answer', { cause })
  })
}

export function createSessions(
  { storage, events }: Context,
  backend: SiwxBackend,
  state: SessionsState,
): Sessions {
  let queue: Promise<unknown> = Promise.resolve()
  let channel: BroadcastChannel | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let onExpiry: (() => void) | undefined
  let stopped = false

  const notes = (): Notes => storage.read(notesRecord) ?? { signedIn: false, leaving: [] }
  const note = (change: Partial<Notes>): void =>
    storage.write(notesRecord, { ...notes(), ...change })
  const markLeaving = (namespace: Namespace, leaving: boolean): void => {
    const others = notes().leaving.filter((item) => item !== namespace)
    note({ leaving: leaving ? [...others, namespace] : others })
  }
  const except = (namespace: Namespace): SiwxSession[] =>
    (state.sessions ?? []).filter((session) => namespaceOf(session) !== namespace)

  /** One call at a time, so that a slow sign-out cannot end the login that follows it. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(() => askBackend(work()))
    queue = result.catch(() => {})
    return result
  }

  function hold(sessions: readonly SiwxSession[]): void {
    const { leaving } = notes()
    const now = Date.now()
    const live = sessions.filter((s) => s.expiresAt > now && !leaving.includes(namespaceOf(s)))
    const identify = (list?: readonly SiwxSession[]): unknown =>
      list?.map(({ message, chainId, data }) => message || chainId + data.nonce).join()
    if (identify(live) !== identify(state.sessions)) state.sessions = live
    note({ signedIn: live.length > 0 })
    clearTimeout(timer)
    // A delay past 2^31 ms would fire at once.
    const delay = Math.min(2 ** 31 - 1, ...live.map(({ expiresAt }) => expiresAt - now))
    if (live.length && onExpiry) timer = setTimeout(onExpiry, delay)
  }

  async function leave(namespace: Namespace): Promise<void> {
    await backend.removeSession({ namespace })
    markLeaving(namespace, false)
    channel?.postMessage(1)
  }

  const expected = (): boolean => notes().signedIn || notes().leaving.length > 0

  /** A proxy's one bad answer must not look like a lost login. */
  async function read(): Promise<readonly SiwxSession[]> {
    const lastTry = Date.now() + retryFor
    for (const pause of retryPauses) {
      try {
        return await backend.getSessions()
      } catch (error) {
        if (stopped || Date.now() > lastTry) throw error
        await new Promise((resolve) => setTimeout(resolve, pause))
      }
    }
    return backend.getSessions()
  }

  const refresh = (): Promise<void> =>
    inTurn(async () => {
      for (const namespace of notes().leaving) await leave(namespace)
      hold(await read())
    })

  return {
    expected,
    refresh,
    add: (verify) =>
      inTurn(async () => {
        const added = await verify()
        for (const session of added) {
          markLeaving(namespaceOf(session), false)
          hold([session, ...except(namespaceOf(session))])
        }
        channel?.postMessage(1)
        return added
      }),
    remove(namespace) {
      const forget = (): void => {
        markLeaving(namespace, true)
        if (state.sessions) hold(except(namespace))
      }
      forget()
      return inTurn(() => {
        // Again, for a login that was still being verified.
        forget()
        return leave(namespace)
      })
    },
    watch(onChange) {
      const look = (): void => {
        if (state.sessions?.length) hold(state.sessions)
        refresh().then(onChange, onChange)
      }
      onExpiry = look
      if (typeof document !== 'undefined' && typeof BroadcastChannel !== 'undefined') {
        channel = new BroadcastChannel('latchkey.sign-in')
        channel.onmessage = look
      }
      const stopFocus = events.on('focus', () => expected() && look())
      return () => {
        stopped = true
        stopFocus()
        clearTimeout(timer)
        channel?.close()
        channel = undefined
        onExpiry = undefined
      }
    },
  }
}
