import { LatchkeyError } from '@latchkey/core'
import { signInMessages } from '@latchkey/core/messages/sign-in'
import { expect, test } from 'vitest'
import { classify } from './failure.ts'

test.each([
  ['UNSUPPORTED', 'Vault does not offer solana:signMessage', 'This account cannot sign in'],
  ['WALLET_ERROR', 'Signing messages is not yet supported', 'This account cannot sign in'],
  ['WALLET_ERROR', 'Ledger device: UNKNOWN_ERROR (0x6a81)', 'This account cannot sign in'],
  ['WALLET_ERROR', 'Ledger device: Locked device (0x5515)', 'Your wallet did not sign'],
])('%s "%s" reads "%s"', (code, message, heading) => {
  const key = classify(new LatchkeyError(code, message), false)
  expect(signInMessages[`signIn.${key}`]).toBe(heading)
})
