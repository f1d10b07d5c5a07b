import { createElement, type ReactElement, useId } from 'react'
import { type MarkKind, type MarkTable, markKey, type Shape } from './key.ts'

// `scripts/marks.ts` writes these when the workspace is installed.
const tables: Record<MarkKind, () => Promise<{ default: MarkTable }>> = {
  wallet: () => import('./generated/mark-wallet.ts'),
  login: () => import('./generated/mark-login.ts'),
  network: () => import('./generated/mark-network.ts'),
  coin: () => import('./generated/mark-coin.ts'),
  token: () => import('./generated/mark-token.ts'),
}

/** Each copy gets ids of its own: a gradient is not drawn if its id first occurs in a hidden copy. */
function Mark({ shape }: { shape: Shape }): ReactElement {
  const id = useId().replace(/\W/g, '')
  const draw = ([tag, props, ...children]: Shape): ReactElement =>
    createElement(
      tag,
      JSON.parse(JSON.stringify(props).replaceAll('lk-', `lk-${id}-`)),
      ...children.map(draw),
    )
  return draw(['svg', { viewBox: '0 0 24 24' }, shape])
}

// Elements and not an image, which a strict CSP would refuse once a bundler had inlined it.
export async function loadMark(kind: MarkKind, id: string): Promise<ReactElement | null> {
  const { files, places } = (await tables[kind]()).default
  const key = markKey(kind, id)
  const place = Object.hasOwn(places, key) && places[key]
  const shape = place && (await files[place[0]]?.())?.default[place[1]]
  return shape ? createElement(Mark, { shape }) : null
}
