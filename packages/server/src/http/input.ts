import type { Context } from 'hono'
import * as z from 'zod'
import { invalidField } from './error.ts'

const english = z.locales.en().localeError

/** Checks a value against a zod or zod/mini schema, or throws a 400 that names the field. */
export function parseInput<Schema extends z.core.$ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = z.safeParse(schema, value)
  if (result.success) return result.data
  // zod/mini brings no messages of its own, and asking for them slows every parse.
  const [issue] = z.safeParse(schema, value, { error: english }).error?.issues ?? []
  throw invalidField(issue?.path.join('.') || 'body', issue?.message ?? 'Invalid input')
}

// Far above what any route takes, and far below what overflows the stack of a recursive reader.
const maxDepth = 64

function isDeeperThan(value: unknown, depth: number): boolean {
  if (!value || typeof value !== 'object') return false
  return !depth || Object.values(value).some((item) => isDeeperThan(item, depth - 1))
}

/** Parses JSON from a client, or throws a 400 that names the field. */
export function parseJsonInput(
  text: string,
  field = 'body',
  parse: (text: string) => unknown = JSON.parse,
): unknown {
  let value: unknown
  try {
    value = parse(text)
  } catch {
    throw invalidField(field, 'must be JSON')
  }
  if (isDeeperThan(value, maxDepth))
    throw invalidField(field, `may nest ${maxDepth} levels at most`)
  return value
}

export async function readJson<Schema extends z.core.$ZodType>(
  c: Context,
  schema: Schema,
): Promise<z.output<Schema>> {
  return parseInput(schema, parseJsonInput(await c.req.text()))
}
