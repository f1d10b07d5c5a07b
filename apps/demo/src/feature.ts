import type { LatchkeyOptions } from '@latchkey/core'
import type { ComponentType, ReactNode } from 'react'

/** What one service adds to the page. */
export interface DemoParts {
  /** Called for each new client. Lists are joined and objects merged with those of other features. */
  options?(): Partial<LatchkeyOptions>
  /** Cards, drawn inside the provider, in the step that `tour.tsx` names. */
  Panels?: ComponentType
  /** Goes around the provider. */
  Wrapper?: ComponentType<{ children: ReactNode }>
  /** Source text for the code pane. */
  code?: {
    imports?: string[]
    networks?: string[]
    adapters?: string[]
    connectors?: string[]
    options?: string[]
  }
}

/** The default export of each file in `features/`. It loads when the service of that name runs. */
export type DemoFeature<Config = never> = (
  config: Config,
  others: Readonly<Record<string, unknown>>,
) => DemoParts | Promise<DemoParts>

const modules = import.meta.glob<{ default: DemoFeature<unknown> }>('./features/*.tsx')

export interface Devnet {
  parts: (DemoParts & { name: string })[]
  missing: Record<string, string>
}

export async function loadFeatures(): Promise<Devnet> {
  const { config, missing } = await (await fetch('/devnet.json')).json()
  // EVM first, which makes it the network of a first visit.
  const names = Object.keys(config).sort(
    (a, b) => Number(b === 'evm') - Number(a === 'evm') || a.localeCompare(b),
  )
  const parts = await Promise.all(
    names.map(async (name) => {
      const feature = await modules[`./features/${name}.tsx`]?.()
      return feature ? { ...(await feature.default(config[name], config)), name } : []
    }),
  )
  return { parts: parts.flat(), missing }
}

export function mergeOptions(all: Partial<LatchkeyOptions>[]): LatchkeyOptions {
  const merged: Record<string, unknown> = {}
  for (const [key, value] of all.flatMap(Object.entries)) {
    const earlier = merged[key]
    if (Array.isArray(earlier)) merged[key] = [...earlier, ...value]
    else merged[key] = earlier && typeof earlier === 'object' ? { ...earlier, ...value } : value
  }
  return merged as unknown as LatchkeyOptions
}
