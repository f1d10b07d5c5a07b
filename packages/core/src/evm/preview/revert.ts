import { cleanLabel } from '../../base/labels.ts'
import { decode } from '../ledger/abi.ts'

/** ERC-6093's errors, which most recent tokens throw in place of a message. */
const standardErrors: Readonly<Record<string, string>> = {
  '0xe450d38c': 'ERC20InsufficientBalance',
  '0xfb8f41b2': 'ERC20InsufficientAllowance',
  '0xec442f05': 'ERC20InvalidReceiver',
  '0x177e802f': 'ERC721InsufficientApproval',
  '0x7e273289': 'ERC721NonexistentToken',
}

/** A revert's message, or the name or selector of its error. Empty when it has neither. */
export function readRevert(data: string): string {
  const selector = data.slice(0, 10)
  try {
    if (selector === '0x08c379a0') return cleanLabel(decode(data.slice(10)).text(0), 200)
    if (selector === '0x4e487b71') return `Panic(0x${decode(data.slice(10)).word(0).toString(16)})`
  } catch {
    // Shown as its selector, like any other error that cannot be read.
  }
  return standardErrors[selector] ?? (/^0x[\da-f]{8}$/i.test(selector) ? selector : '')
}
