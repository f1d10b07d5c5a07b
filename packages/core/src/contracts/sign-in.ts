import type { CaipNetworkId, Namespace } from '../base/caip.ts'

declare module '../base/error.ts' {
  interface ErrorCodes {
    SIWX_MESSAGE_TOO_LARGE: true
    SIWX_MALFORMED_MESSAGE: true
    SIWX_WRONG_DOMAIN: true
    SIWX_WRONG_URI: true
    SIWX_WRONG_CHAIN: true
    /** The nonce was never issued, has lapsed, or was issued to another browser. */
    SIWX_WRONG_NONCE: true
    SIWX_NONCE_USED: true
    SIWX_EXPIRED: true
    SIWX_NOT_YET_VALID: true
    SIWX_INVALID_SIGNATURE: true
    /** The signature may be good, but it is of a kind that cannot be checked. */
    SIWX_UNSUPPORTED_SIGNATURE: true
    SIWX_ORIGIN_NOT_ALLOWED: true
    /** The signature holds, but the app turned the visitor away. */
    SIWX_REFUSED: true
    /** The sign-in server or its store failed. */
    SIWX_UNAVAILABLE: true
    /** Sign-in is required, and the account has not signed in. The wallet was not asked. */
    SIWX_REQUIRED: true
    /** The user's logins were ended after this token or nonce was issued. */
    SIWX_REVOKED: true
    ID_TOKEN_MALFORMED: true
    ID_TOKEN_UNSIGNED: true
    /** It was altered, or the secure site has no such key. */
    ID_TOKEN_INVALID_SIGNATURE: true
    ID_TOKEN_EXPIRED: true
    ID_TOKEN_WRONG_ISSUER: true
    ID_TOKEN_WRONG_PROJECT: true
    ID_TOKEN_WRONG_ORIGIN: true
    ID_TOKEN_WRONG_NONCE: true
    ID_TOKEN_REPLAYED: true
    ID_TOKEN_UNVERIFIED_BROWSER: true
    /** The secure site's keys could not be fetched. The token may be good. */
    ID_TOKEN_KEYS_UNAVAILABLE: true
  }
}

/** The fields of a CAIP-122 message. Times are RFC 3339 strings. */
export interface SiwxMessageData {
  readonly chainId: CaipNetworkId
  readonly accountAddress: string
  /** The host, with its port, that asks for the signature. */
  readonly domain: string
  readonly scheme?: string | undefined
  readonly uri: string
  readonly version: '1'
  /** At least eight letters and digits. */
  readonly nonce: string
  readonly issuedAt: string
  readonly expirationTime?: string | undefined
  readonly notBefore?: string | undefined
  readonly requestId?: string | undefined
  readonly resources?: readonly string[] | undefined
  /** One line of ASCII. */
  readonly statement?: string | undefined
}

/** Who the secure site says is logged in. */
export interface SiwxUser {
  /** It lasts through changes of email, chain and account type. */
  readonly id: string
  /** Present only if it is verified. */
  readonly email?: string | undefined
  readonly accounts: readonly {
    readonly namespace: Namespace
    readonly address: string
    readonly type: 'eoa' | 'smartAccount'
  }[]
  /** `email`, `jwt`, or a provider's id such as `google`. */
  readonly loginMethod: string
  /** Whether the user has proved this browser to the secure site. */
  readonly browserVerified: boolean
}

/** A signed message, or an identity token, that passed verification. */
export interface SiwxSession extends SiwxProof {
  /** Present when an identity token made the login. `message` and `signature` are then empty. */
  readonly user?: SiwxUser | undefined
  readonly address: string
  readonly chainId: CaipNetworkId
  /** Milliseconds since 1970. */
  readonly expiresAt: number
  readonly data: SiwxMessageData
}

/** A message's fields before the account is known. */
export type SiwxRequest = Omit<SiwxMessageData, 'accountAddress'>

/** A signed sign-in message. */
export interface SiwxProof {
  readonly message: string
  readonly signature: string
  /** Present when a WalletConnect wallet signed as it connected. */
  readonly cacao?: Cacao | undefined
}

/** CAIP-74: a signed message's fields, as WalletConnect carries them. */
export interface Cacao {
  readonly h: { readonly t: string }
  readonly p: { readonly iss: string }
  readonly s: { readonly t: string; readonly s: string }
}

export interface TokenSignIn {
  getToken(nonce: string): Promise<string>
  /** One for each namespace. Without an address, the user's first on that namespace is meant. */
  accounts: readonly { chainId: CaipNetworkId; address?: string | undefined }[]
}

/** Whatever issues nonces, verifies signatures and keeps logins. */
export interface SiwxBackend {
  createRequest(params: { chainId: CaipNetworkId }): Promise<SiwxRequest>
  formatMessage(data: SiwxMessageData): Promise<string>
  /** Replaces the namespace's login. Throws when the proof does not hold. */
  addSession(proof: SiwxProof): Promise<SiwxSession>
  /** Replaces those namespaces' logins. Gives none when the backend wants a signature instead. */
  addTokenSessions?: ((params: TokenSignIn) => Promise<readonly SiwxSession[]>) | undefined
  getSessions(): Promise<readonly SiwxSession[]>
  removeSession(params: { namespace: Namespace }): Promise<void>
}

/** When visitors are asked to sign in, and what signs them out. */
export interface SiwxPolicy {
  /** A visitor who will not sign in is disconnected. Default: true. */
  required?: boolean | undefined
  /** Where sign-in is optional, `false` leaves the asking to your call of `signIn`. Default: true. */
  promptOnConnect?: boolean | undefined
  /** Default: true. */
  signOutOnDisconnect?: boolean | undefined
  /** A smart account can have other owners on another network. Default: true. */
  signOutOnNetworkChange?: boolean | undefined
}

/** What a connector is given if its wallets can connect and sign in with one approval. */
export interface OneStepSignIn {
  /** Gives `undefined` when the connection should go ahead without signing in. */
  createRequest(): Promise<SiwxRequest | undefined>
  /** Call before `connect` resolves, with each message that the wallet signed. */
  deliver(proofs: readonly (SiwxProof & { caipAddress: string })[]): void
}
