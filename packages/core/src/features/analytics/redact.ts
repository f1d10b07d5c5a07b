/** Takes out what could name a visitor: emails, names, queries, and anything as long as an address. */
export function redact(text: string, length: number): string {
  return text
    .slice(0, length)
    .replace(/[^\s@/]+(@|%40)[^\s@/]+/g, '…')
    .replace(/[?#]\S+/g, '')
    .replace(/0x[\da-f…]{4,}|[a-z\d]{24,}|[^\s/]+\.eth\b/gi, '…')
}
