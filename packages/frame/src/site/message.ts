import { hex } from '@scure/base'
import type { Prepared, Warning } from './prepared.ts'

/** `undefined` for bytes that are not text a person could read. */
export function readText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
    return /[^\P{Cc}\n\r\t]/u.test(text) ? undefined : text
  } catch {
    return undefined
  }
}

// Looser than the sign-in grammar on purpose: a lenient verifier accepts what a strict parser skips.
const signInLine = /(?:^|\s)(\S+)\s+wants you to sign in with your/i

/** EIP-4361 and its Solana twin, with no resources: those can grant more than a sign-in. */
const bareSignIn =
  /^\S+ wants you to sign in with your \w+ account:\n\w+\n\n(?:(.+)\n\n|\n)?URI: \S+(?:\n(?:Version|Chain ID|Nonce|Issued At|Expiration Time|Not Before|Request ID): \S+)+$/

export function reviewMessage(
  bytes: Uint8Array,
  origin: string,
): Pick<Prepared, 'review' | 'warnings'> {
  const text = readText(bytes)
  const domain = signInLine.exec(new TextDecoder().decode(bytes))?.[1]
  const warnings: Warning[] = []
  if (domain && ![origin, new URL(origin).host].includes(domain.toLowerCase()))
    warnings.push({ type: 'otherDomain', domain })
  if (text === undefined) warnings.push({ type: 'unreadableMessage' })
  const bare = warnings.length ? null : bareSignIn.exec(text ?? '')
  return {
    review: {
      kind: 'message',
      text: text ?? `0x${hex.encode(bytes)}`,
      signIn: Boolean(domain),
      ...(bare && { ownSignIn: { statement: bare[1] } }),
    },
    warnings,
  }
}
