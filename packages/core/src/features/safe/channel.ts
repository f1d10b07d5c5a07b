/** Calls the Safe{Wallet} page that frames the app, in the Safe Apps SDK's messages. */
export type AskSafe = <T>(method: string, params?: unknown) => Promise<T>

interface Answer {
  id?: string
  success?: boolean
  data?: unknown
  error?: string
}

/** The release whose messages these are. The Safe shapes its answers by it. */
const sdkVersion = '9.1.0'

/** Only a parent at `origin` hears a call, and only its answers count. */
export function openSafeChannel(origin: string): AskSafe {
  return <T>(method: string, params?: unknown) =>
    new Promise<T>((resolve, reject) => {
      const id = crypto.getRandomValues(new Uint32Array(2)).join('')
      function onMessage(event: MessageEvent<Answer | null>): void {
        if (event.source !== window.parent || event.origin !== origin || event.data?.id !== id)
          return
        window.removeEventListener('message', onMessage)
        const { success, data, error = 'The Safe gave no reason' } = event.data
        // The Safe tells a refusal from a failure in words alone.
        const code = /^transaction was rejected/i.test(error) ? 4001 : -32603
        if (success) resolve(data as T)
        else reject(Object.assign(new Error(error), { code }))
      }
      window.addEventListener('message', onMessage)
      window.parent.postMessage({ id, method, params, env: { sdkVersion } }, origin)
    })
}
