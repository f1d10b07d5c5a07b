import { createElement, type ReactElement } from 'react'
import { type MarkKind, type MarkTable, markKey, type Shape } from './key.ts'

// `scripts/marks.ts` writes these when the workspace is installed.
const tables: Record<MarkKind, () => Promise<{ default: MarkTable }>> = {
  wallet: () => import('./generated/mark-wallet.ts'),
  login: () => import('./generated/mark-login.ts'),
  network: () => import('./generated/mark-network.ts'),
  coin: () => import('./generated/mark-coin.ts'),
  token: () => import('./generated/mark-token.ts'),
}

const draw = ([tag, props, ...children]: Shape): ReactElement =>
  createElement(tag, props, ...children.map(draw))

// Elements and not an image, which a strict CSP would refuse once a bundler had inlined it.
export async function loadMark(kind: MarkKind, id: string): Promise<ReactElement | null> {
  const { files, places } = (await tables[kind]()).default
  const key = markKey(kind, id)
  const place = Object.hasOwn(places, key) && places[key]
  const shape = place && (await files[place[0]]?.())?.default[place[1]]
  return shape ? draw(['svg', { viewBox: '0 0 24 24' }, shape]) : null
}
