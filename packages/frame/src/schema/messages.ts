import * as z from 'zod/mini'
import {
  accountType,
  dappData,
  email,
  failure,
  id,
  loginMethod,
  networkId,
  siteConfig,
  theme,
  user,
} from './entities.ts'
import { notSafeRequest, safeRequest } from './rpc.ts'

/** Raised only for a change that an older peer cannot ignore. */
export const protocolVersion = 4

/** The one message sent to the frame's window. It carries the port that all others use. */
export const hello = z.object({ type: z.literal('latchkey:hello'), versions: z.array(z.int()) })
export const welcome = z.object({ version: z.int(), config: siteConfig })

/** Between the window and its opener, so that the browser attests who asked. */
export const attestation = z.object({
  type: z.enum(['latchkey:who-asked', 'latchkey:we-asked']),
  id,
})

const nothing = z.object({})
const login = z.object({ user })
/** The digits that the user compares when the browser cannot attest the app. */
const match = z.object({ matchCode: z.string() })
const emailStep = z.enum(['VERIFY_PRIMARY_OTP', 'VERIFY_SECONDARY_OTP', 'DONE'])

/**
 * Every call from the app to the frame, with its result. Those named `await…` wait for a person,
 * so they have no timeout; `abort` ends them.
 */
export const calls = {
  connectEmail: {
    payload: z.object({ email, resend: z.optional(z.boolean()) }),
    result: z.object({
      action: z.enum(['VERIFY_DEVICE', 'VERIFY_OTP', 'CONNECT']),
      resendAfter: z.number(),
    }),
  },
  connectOtp: { payload: z.object({ otp: z.string().check(z.maxLength(64)) }), result: login },
  awaitDevice: { payload: nothing, result: login },
  connectSocial: {
    payload: z.object({ id, provider: loginMethod, email: z.optional(email) }),
    result: match,
  },
  awaitSocial: { payload: z.object({ id }), result: login },
  connectFarcaster: { payload: nothing, result: z.object({ uri: z.string() }) },
  awaitFarcaster: { payload: nothing, result: login },
  connectJwt: { payload: z.object({ jwt: z.string().check(z.maxLength(16_384)) }), result: login },
  getIdToken: {
    payload: z.object({ nonce: z.optional(z.string().check(z.maxLength(256))) }),
    result: z.object({ idToken: z.string() }),
  },
  getUser: {
    payload: z.object({ chainId: z.optional(networkId) }),
    /** `reason`: what ended the login that this frame held. */
    result: z.object({ user: z.nullable(user), reason: z.optional(z.string()) }),
  },
  signOut: { payload: nothing, result: nothing },
  updateEmail: { payload: z.object({ id, email }), result: z.object({ action: emailStep }) },
  awaitEmailUpdate: {
    payload: z.object({ id, after: emailStep }),
    result: z.object({ action: emailStep }),
  },
  switchNetwork: {
    payload: z.object({ chainId: networkId }),
    result: z.object({ chainId: networkId }),
  },
  setPreferredAccount: {
    payload: z.object({ type: accountType }),
    result: z.object({ type: accountType }),
  },
  getSmartAccountNetworks: {
    payload: nothing,
    result: z.object({ networkIds: z.array(z.string()) }),
  },
  syncTheme: { payload: theme, result: nothing },
  syncDappData: { payload: dappData, result: nothing },
  rpc: {
    payload: z.object({ chainId: networkId, request: safeRequest }),
    result: z.object({ result: z.unknown() }),
  },
  submitRequest: {
    payload: z.object({ id, chainId: networkId, request: notSafeRequest }),
    result: match,
  },
  awaitRequest: { payload: z.object({ id }), result: z.object({ result: z.unknown() }) },
  /** Too late once the user has approved: the result then still arrives. */
  cancelRequest: {
    payload: z.object({ id }),
    /** `withdrawn`: the user had not answered it. */
    result: z.object({ withdrawn: z.optional(z.boolean()) }),
  },
  abort: { payload: z.object({ id }), result: nothing },
} as const

export type CallType = keyof typeof calls
export type Payload<Type extends CallType> = z.infer<(typeof calls)[Type]['payload']>
export type Result<Type extends CallType> = z.infer<(typeof calls)[Type]['result']>

export const appEvent = z.object({ id, type: z.string(), payload: z.unknown() })

/** A reply carries its call's id. The reply to `hello` has the id `hello`. */
export const frameEvent = z.discriminatedUnion('ok', [
  z.object({ id: z.string(), ok: z.literal(true), result: z.unknown() }),
  z.object({ id: z.string(), ok: z.literal(false), error: failure }),
])
