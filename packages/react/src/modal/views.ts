import type { ViewName, Views } from '@latchkey/core/internal'
import type { ComponentType } from 'react'
import { Connect, ConnectWallets } from '../connect/connect.tsx'
import { ConnectingExternal } from '../connect/connecting-external.tsx'
import { type Lazy, lazy } from './lazy.ts'

/** A view's props are its route's parameters. */
export type ViewComponent<Name extends ViewName> = ComponentType<
  [Views[Name]] extends [undefined] ? object : NonNullable<Views[Name]>
>

/** Code that is there already. */
const bundled = <T>(value: T): Lazy<T> => ({ value, load: async () => value })

/** The path to a browser wallet. The list of all other views is itself fetched on demand. */
const firstViews = {
  Connect: bundled(Connect),
  ConnectWallets: bundled(ConnectWallets),
  ConnectingExternal: bundled(ConnectingExternal),
  ChooseChain: lazy(async () => (await import('../connect/choose-chain.tsx')).ChooseChain),
} satisfies { [Name in ViewName]?: Lazy<ViewComponent<Name>> }

export type FirstView = keyof typeof firstViews

export const viewList = lazy(async () => (await import('./later-views.ts')).laterViews)

const views: Partial<Record<ViewName, Lazy<unknown>>> = { ...firstViews }

export function viewOf(name: ViewName): Lazy<ComponentType<object>> {
  views[name] ??= lazy<unknown>(async () =>
    (await viewList.load())[name as Exclude<ViewName, FirstView>](),
  )
  return views[name] as Lazy<ComponentType<object>>
}
