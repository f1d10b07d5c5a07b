import type { LatchkeyError } from '../base/error.ts'
import type { Latchkey } from '../kernel/latchkey.ts'

declare module '../base/error.ts' {
  interface ErrorCodes {
    /** The secure site did not load, or stopped answering. */
    FRAME_LOAD_FAILED: true
    FRAME_TIMEOUT: true
    /** The app is itself in a frame of another origin, where the secure site refuses to load. */
    FRAME_NESTED: true
    METHOD_NOT_ALLOWED: true
    WRONG_CODE: true
    CODE_LOCKED: true
    EXPIRED: true
    RATE_LIMITED: true
    MAIL_FAILED: true
    LOGIN_FAILED: true
    NOT_ENROLLED: true
    ACCOUNT_FROZEN: true
    ACCOUNT_CLOSING: true
  }
}

/** A page of the secure site. Always offer it as `<a href={url} target={target} rel="opener">`. */
export interface AuthWindow {
  readonly url: string
  readonly target: string
  /** The browser refused to open it as a pop-up. */
  readonly blocked: boolean
}

/** A login that is under way, and the step that it waits at. */
export interface AuthLogin {
  readonly method: string
  /** It waits for the emailed link, the emailed code, the window, or a scan of `farcasterUrl`. */
  readonly step: 'VERIFY_DEVICE' | 'VERIFY_OTP' | 'WINDOW' | 'SCAN'
  readonly email?: string | undefined
  /** When another email may be sent, in ms. */
  readonly resendAt?: number | undefined
  readonly window?: AuthWindow | undefined
  /** Show it: the window asks the user to compare it when the browser cannot attest the app. */
  readonly matchCode?: string | undefined
  readonly farcasterUrl?: string | undefined
  readonly error?: LatchkeyError | undefined
}

/** A request that waits for the user. */
export interface Approval {
  readonly id: string
  readonly method: string
  readonly window: AuthWindow
  /** Set once the secure site has the request. */
  readonly matchCode?: string | undefined
  /** Set when the modal can show the approval itself. */
  readonly frameUrl?: string | undefined
}

export interface AuthUser {
  readonly email: string | undefined
  /** A login provider vouches for `email`, so it cannot be changed here. */
  readonly emailFromProvider?: boolean | undefined
  /** This login made the wallet. Someone who expected their funds has used another email or provider. */
  readonly isNew?: boolean | undefined
  readonly userName: string | undefined
  readonly loginMethod: string
  readonly accountType: 'eoa' | 'smartAccount'
  /** Devices, login methods, passkeys, the recovery phrase and deletion. */
  readonly accountWindow: AuthWindow
}

/** Something that happened to the wallet, which its user would otherwise have to guess. */
export type AuthNotice =
  | { readonly type: 'newWallet' }
  /** `reason`, such as `signedOutEverywhere` or `emailChanged`, is absent when it just expired. */
  | { readonly type: 'signedOut'; readonly reason?: string | undefined }
  /** A change of network has put the user's other address in use. */
  | { readonly type: 'addressChanged'; readonly accountType: 'eoa' | 'smartAccount' }

/** What the embedded wallet offers, who is logged in, and what waits for approval. */
export interface AuthState {
  readonly status: 'idle' | 'loading' | 'ready' | 'failed'
  readonly error?: LatchkeyError | undefined
  /** What the secure site offers, once it is ready: `email`, `google`, `farcaster` and so on. */
  readonly methods: readonly { readonly id: string; readonly name: string }[]
  /** `connectSocial({ provider: 'passkey' })` works too. */
  readonly passkeyLogin?: boolean | undefined
  /** The latest one. A login or a sign-out clears it. */
  readonly notice?: AuthNotice | undefined
  readonly user?: AuthUser | undefined
  readonly login?: AuthLogin | undefined
  /** Oldest first. The user answers them in this order. */
  readonly approvals: readonly Approval[]
  readonly emailUpdate?:
    | {
        readonly email: string
        readonly step: 'VERIFY_PRIMARY_OTP' | 'VERIFY_SECONDARY_OTP'
        readonly window: AuthWindow
      }
    | undefined
}

/** Logs in and connects. Call whatever opens a window straight from a click. */
export interface Auth {
  getState(): AuthState
  subscribe(listener: () => void): () => void
  /** Loads the secure site's frame and `methods`. A failure goes to the state. */
  prepare(): Promise<void>
  /** Resolves with the next step once the email is sent. `CONNECT` means that none is needed. */
  connectEmail(params: {
    email: string
    resend?: boolean | undefined
    /** Logs in through the window, which works while login codes are locked. */
    inWindow?: boolean | undefined
  }): Promise<'VERIFY_DEVICE' | 'VERIFY_OTP' | 'WINDOW' | 'CONNECT'>
  connectOtp(params: { otp: string }): Promise<void>
  /** Takes `passkey`, or the id of any method but email, and resolves once connected. */
  connectSocial(params: { provider: string }): Promise<void>
  /** Logs in with a JWT from the app's own login, whose issuer the project names. */
  connectJwt(params: { jwt: string }): Promise<void>
  cancelLogin(): void
  /** A JWT that tells the app's server who is logged in. It lasts ten minutes. */
  getIdToken(params?: {
    nonce?: string | undefined
    signal?: AbortSignal | undefined
  }): Promise<string>
  /** Resolves once both codes have been typed in the window. */
  updateEmail(params: { email: string; signal?: AbortSignal | undefined }): Promise<void>
  cancelApproval(params: { id: string }): void
  /** False when the browser blocked it. */
  openWindow(window: AuthWindow): boolean
  /** Gives the type in force afterwards, which is `eoa` when the request failed. */
  setAccountType(params: { type: 'eoa' | 'smartAccount' }): Promise<'eoa' | 'smartAccount'>
  /** CAIP-2 ids. Empty when the lookup failed. */
  getSmartAccountNetworks(): Promise<string[]>
}

/** The capability of a connector that logs people in. */
export interface AuthCapability {
  /** Called by `createLatchkey`, on servers too. */
  attach(client: Latchkey): void
  load(): Promise<Auth>
}
