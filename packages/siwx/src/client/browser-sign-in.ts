import type { Context, StorageRecord } from '@latchkey/core/internal'
import type { SiwxOption, SiwxSession } from '@latchkey/core/sign-in'
import { toSession } from '../session.ts'
import type { SiwxVerifier } from '../verify.ts'
import { createOption, type SignInOptions, type SignInService } from './option.ts'

/** The options of `browserSignIn`. */
export interface BrowserSignInOptions extends SignInOptions {
  /** One for each namespace. A function can import them when they are first needed. */
  verifiers: readonly SiwxVerifier[] | (() => Promise<readonly SiwxVerifier[]>)
  /** Seconds that a login lasts. One day by default. */
  maxAge?: number | undefined
}

type Saved = Pick<SiwxSession, 'message' | 'signature' | 'expiresAt'>

const loginsRecord: StorageRecord<Record<string, Saved | undefined>> = {
  name: 'logins',
  version: 1,
  parse: (data) => ({ ...(data as object) }),
}

function createService(
  { storage, config, rpc }: Context,
  { verifiers, maxAge = 86_400 }: BrowserSignInOptions,
): SignInService {
  const nonces = new Set<string>()
  const save = (namespace: string, login: Saved | undefined): void =>
    storage.write(loginsRecord, { ...storage.read(loginsRecord), [namespace]: login })

  return {
    async getNonce() {
      const bytes = [...crypto.getRandomValues(new Uint8Array(16))]
      const nonce = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')
      nonces.add(nonce)
      return { nonce, expirationTime: new Date(Date.now() + maxAge * 1000).toISOString() }
    },
    async addSession({ message, signature }) {
      const { verifySiwxMessage } = await import('../verify.ts')
      const data = await verifySiwxMessage({
        message,
        signature,
        origin: location.origin,
        nonce: (nonce) => nonces.has(nonce),
        networks: config.networks.map((network) => ({
          ...network,
          rpcUrls: { default: { http: rpc.urls(network) } },
        })),
        verifiers: typeof verifiers === 'function' ? await verifiers() : verifiers,
      })
      nonces.delete(data.nonce)
      const session = toSession({ data, message, signature }, Date.now() + maxAge * 1000)
      const { expiresAt } = session
      save(data.chainId.split(':')[0] as string, { message, signature, expiresAt })
      return session
    },
    async getSessions() {
      const saved = Object.values(storage.read(loginsRecord) ?? {})
      if (!saved.length) return []
      const { parseSiwxMessage } = await import('../message/parse.ts')
      return saved.flatMap((login) => {
        try {
          const { message, signature, expiresAt } = login as Saved
          return toSession({ data: parseSiwxMessage(message), message, signature }, expiresAt)
        } catch {
          return []
        }
      })
    },
    removeSession: async ({ namespace }) => save(namespace, undefined),
  }
}

/**
 * Sign-in for an app with no backend: verified in the page and kept in its storage. Whoever holds
 * the browser can forge it, so it is no proof to a server.
 *
 * @example
 * createLatchkey({ ...options, siwx: browserSignIn({ verifiers: [solanaVerifier()] }) })
 */
export function browserSignIn(options: BrowserSignInOptions): SiwxOption {
  return createOption(options, (context) => createService(context, options))
}
