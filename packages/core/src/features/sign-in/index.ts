import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { type SignIn, signInFlow } from './flow.ts'

export type {
  Cacao,
  OneStepSignIn,
  SiwxMessageData,
  SiwxPolicy,
  SiwxProof,
  SiwxRequest,
  SiwxSession,
  SiwxUser,
} from '../../contracts/sign-in.ts'
export type { SignIn } from './flow.ts'
export type { SiwxOption } from './option.ts'

/**
 * Sign-in without React. It throws unless the client has the `siwx` option.
 *
 * @example
 * const { address } = await getSignIn(latchkey).signIn()
 */
export function getSignIn(client: Latchkey): SignIn {
  return signInFlow(contextOf(client))
}
