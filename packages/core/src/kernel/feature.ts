import type { Context } from './context.ts'
import { contextOf } from './context-of.ts'
import type { Latchkey } from './latchkey.ts'

/**
 * A feature is a function of the client, built on first use and once per client. `onDestroy` takes
 * whatever has to stop with the client.
 */
export function defineFeature<T>(
  create: (context: Context, tools: { client: Latchkey; onDestroy(stop: () => void): void }) => T,
): (client: Latchkey) => T {
  return (client) => {
    const context = contextOf(client)
    const onDestroy = (stop: () => void): void => {
      const off = context.events.on('destroy', () => {
        off()
        stop()
      })
    }
    if (!context.features.has(create))
      context.features.set(create, create(context, { client, onDestroy }))
    return context.features.get(create) as T
  }
}
