export type { SiwxUser } from '@latchkey/core/sign-in'
export {
  type Identity,
  type IdTokenVerifier,
  type IdTokenVerifierOptions,
  idTokenVerifier,
} from './verifier.ts'
