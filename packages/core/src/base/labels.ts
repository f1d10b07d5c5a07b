/** Hex is the same in either case; base58 is not. */
export const addressKey = (address = ''): string =>
  /^0x/i.test(address) ? address.toLowerCase() : address

/** Control and direction characters could make a name cover the amount beside it. */
export const cleanLabel = (text: string | undefined, length: number): string =>
  (text ?? '')
    .slice(0, length)
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim()
