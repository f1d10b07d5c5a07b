/** A wallet or login goes by its name, a network and its `coin` by CAIP-2 id, a token by `id/address`. */
export type MarkKind = 'wallet' | 'login' | 'network' | 'coin' | 'token'

/** An SVG element, to be drawn in a box of 24 by 24. */
export type Shape = [tag: string, props: Record<string, string | number>, ...children: Shape[]]

export interface MarkTable {
  files: (() => Promise<{ default: Shape[] }>)[]
  places: Record<string, [file: number, index: number]>
}

/** One spelling for each, so that "Trust Wallet" is "trust" and a checksum makes no difference. */
export function markKey(kind: MarkKind, id: string): string {
  if (kind === 'wallet' || kind === 'login')
    return id
      .toLowerCase()
      .replace(/[\s{}-]/g, '')
      .replace(/(wallet|live|suite)$/, '')
  return id.startsWith('eip155:') ? id.toLowerCase() : id
}
