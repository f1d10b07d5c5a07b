function withScheme(url: unknown, schemes: RegExp): string | undefined {
  return typeof url === 'string' && schemes.test(url.trim()) ? url.trim() : undefined
}

/** The URL if it is safe in an `href`: http(s), or a path on this site. */
export function safeLinkUrl(url: unknown): string | undefined {
  return withScheme(url, /^(https?:\/\/|\/)/i)
}

/** The URL if it is safe in an `<img>`. */
export function safeImageUrl(url: unknown): string | undefined {
  return withScheme(url, /^(https?:\/\/|\/|data:image\/)/i)
}
