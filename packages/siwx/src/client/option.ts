import type { CaipNetworkId, Namespace } from '@latchkey/core'
import type { Context } from '@latchkey/core/internal'
import type {
  SiwxMessageData,
  SiwxOption,
  SiwxPolicy,
  SiwxProof,
  SiwxSession,
} from '@latchkey/core/sign-in'
import { type SiwxBackend, signInFlow } from '@latchkey/core/sign-in/internal'

type MessageFields = Partial<
  Pick<
    SiwxMessageData,
    'statement' | 'uri' | 'resources' | 'requestId' | 'notBefore' | 'expirationTime'
  >
>

/** When visitors are asked to sign in, and what the message says. */
export interface SignInOptions extends SiwxPolicy {
  /** Fields to put in each message. Domain and URI default to the page's origin. */
  message?:
    | MessageFields
    | ((params: { chainId: CaipNetworkId }) => MessageFields | Promise<MessageFields>)
    | undefined
}

/** The four calls that sign-in makes to a backend. */
export interface SignInService {
  /** Times from the server's clock spare visitors whose own clock is wrong. */
  getNonce(params: {
    chainId: CaipNetworkId
  }): Promise<
    Pick<SiwxMessageData, 'nonce'> & Partial<Pick<SiwxMessageData, 'issuedAt' | 'expirationTime'>>
  >
  /** Verifies the proof and replaces its namespace's login. Throws to refuse it. */
  addSession(proof: SiwxProof): Promise<SiwxSession>
  getSessions(): Promise<readonly SiwxSession[]>
  removeSession(params: { namespace: Namespace }): Promise<void>
}

export type Service = SignInService & Pick<SiwxBackend, 'addTokenSessions'>

export function createOption(
  {
    required,
    promptOnConnect,
    signOutOnDisconnect,
    signOutOnNetworkChange,
    message,
  }: SignInOptions,
  createService: (context: Context) => Service,
): SiwxOption {
  function createBackend(context: Context): SiwxBackend {
    const service = createService(context)
    return {
      async createRequest({ chainId }) {
        const fields = typeof message === 'function' ? await message({ chainId }) : message
        const { nonce, issuedAt, expirationTime } = await service.getNonce({ chainId })
        return {
          ...fields,
          chainId,
          // Wallets compare these with the page that asks, and warn if they differ.
          domain: location.host,
          uri: fields?.uri ?? location.origin,
          version: '1',
          nonce,
          issuedAt: issuedAt ?? new Date().toISOString(),
          expirationTime: fields?.expirationTime ?? expirationTime,
        }
      },
      formatMessage: async (data) => (await import('../message/format.ts')).formatSiwxMessage(data),
      addSession: (proof) => service.addSession(proof),
      addTokenSessions: service.addTokenSessions,
      getSessions: () => service.getSessions(),
      removeSession: (params) => service.removeSession(params),
    }
  }
  return {
    required,
    promptOnConnect,
    signOutOnDisconnect,
    signOutOnNetworkChange,
    createBackend,
    start: (context) => signInFlow(context).start(),
    check: (context, namespace) => signInFlow(context).check(namespace),
  }
}

/** Sign-in against a backend of your own, such as an existing Sign-In with Ethereum server. */
export function customSignIn(options: SignInOptions & SignInService): SiwxOption {
  return createOption(options, () => options)
}
