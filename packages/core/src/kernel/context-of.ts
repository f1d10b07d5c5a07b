import { development } from '#mode'
import { LatchkeyError } from '../base/error.ts'
import type { Context } from './context.ts'
import type { Latchkey } from './latchkey.ts'

export const contextKey: unique symbol = Symbol.for('latchkey.context')

export function contextOf(client: Latchkey): Context {
  const context = (client as { [contextKey]?: Context } | undefined)?.[contextKey]
  if (development && !context)
    throw new LatchkeyError('INVALID_CONFIG', 'Pass the client that createLatchkey() returned.')
  return context as Context
}
