import * as fc from 'fast-check'
import * as z from 'zod'

type Shape = z.core.JSONSchema.JSONSchema
/** Values that the server accepts, by field name, so that a request gets past its first checks. */
type Known = Record<string, readonly unknown[]>

const depth = 5_000
/** What `JSON.stringify` cannot write, by the placeholder that stands for it. */
const unwritable: Record<string, string> = {
  '<deep array>': `${'['.repeat(depth)}${']'.repeat(depth)}`,
  '<deep object>': `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`,
  '<infinity>': '1e999',
  '<long integer>': '9'.repeat(400),
}

const wrongValues: unknown[] = [
  ...[undefined, null, true, 0, -1, 1.5, 2 ** 31, 2 ** 53, 1e300],
  ...['', ' ', '0', '-1', '0x', '%', '../..', '__proto__', 'constructor', '\0', 'a\0b', '\ud800'],
  ...['💥'.repeat(200), 'a'.repeat(10_000), '9'.repeat(78), `0x${'f'.repeat(2_001)}`],
  ...[[], [null], [[]], Array(2_000).fill(0), {}, { toString: 1, valueOf: 1 }, { length: 1e9 }],
  JSON.parse('{"__proto__":{"polluted":true}}'),
  ...Object.keys(unwritable),
]

/** JSON text for a generated input, with its placeholders filled in. */
export function toJsonText(input: unknown): string {
  return (JSON.stringify(input) ?? '').replace(
    /"(<[a-z ]{1,20}>)"/g,
    (text, name) => unwritable[name] ?? text,
  )
}

function text({ pattern, minLength = 0, maxLength = 40 }: Shape): fc.Arbitrary<string> {
  const any = fc.string({ unit: 'binary', minLength, maxLength: Math.max(minLength, maxLength) })
  if (!pattern) return any
  try {
    return fc.stringMatching(new RegExp(pattern))
  } catch {
    // It has no generator for lookarounds, as in an email address. `known` can supply those.
    return any
  }
}

function fitting(shape: Shape | boolean | undefined, known: Known): fc.Arbitrary<unknown> {
  if (typeof shape !== 'object') return fc.jsonValue({ maxDepth: 2 })
  const options = shape.anyOf ?? shape.oneOf ?? shape.allOf
  if (options) return fc.oneof(...options.map((option) => fitting(option, known)))
  if ('const' in shape) return fc.constant(shape.const)
  if (shape.enum) return fc.constantFrom(...shape.enum)
  switch (shape.type) {
    case 'string':
      return text(shape)
    case 'integer':
    case 'number': {
      const { minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = shape
      return fc.integer({ min: Math.ceil(minimum), max: Math.floor(maximum) })
    }
    case 'boolean':
      return fc.boolean()
    case 'null':
      return fc.constant(null)
    case 'array': {
      const { prefixItems, items, minItems = 0, maxItems = minItems + 3 } = shape
      if (prefixItems) return fc.tuple(...prefixItems.map((item) => fitting(item, known)))
      return fc.array(fitting(items as Shape, known), { minLength: minItems, maxLength: maxItems })
    }
    case 'object': {
      if (!shape.properties)
        return fc.dictionary(fc.string(), fitting(shape.additionalProperties, known), {
          maxKeys: 3,
        })
      const fields = Object.entries(shape.properties).map(([name, field]) => {
        const any = fitting(field, known)
        if (!Object.hasOwn(known, name)) return [name, any]
        return [
          name,
          fc.oneof(any, { weight: 7, arbitrary: fc.constantFrom(...(known[name] ?? [])) }),
        ]
      })
      return fc.record<Record<string, unknown>, string>(Object.fromEntries(fields), {
        requiredKeys: shape.required ?? [],
      })
    }
    default:
      return fc.jsonValue({ maxDepth: 2 })
  }
}

/** Every way to replace one part of a value, the whole included. */
function listPlaces(value: unknown): ((wrong: unknown) => unknown)[] {
  const parts = value && typeof value === 'object' ? Object.entries(value) : []
  const inner = parts.flatMap(([key, part]) =>
    listPlaces(part).map(
      (put) => (wrong: unknown) =>
        Array.isArray(value)
          ? value.with(Number(key), put(wrong))
          : { ...(value as object), [key]: put(wrong) },
    ),
  )
  return [(wrong) => wrong, ...inner]
}

/**
 * Inputs for a route, the same for the same seed. Each has the schema's shape, and three in four
 * then have one part replaced by something of the wrong type, size or depth.
 *
 * @example
 * const known = { chainId: ['eip155:1'] }
 * for (const input of await generateInputs(route.body, { seed: 1, count: 50, known }))
 *   await fetch(url, { method: 'POST', body: toJsonText(input) })
 */
export async function generateInputs(
  schema: z.core.$ZodType,
  { seed, count, known = {} }: { seed: number; count: number; known?: Known },
): Promise<unknown[]> {
  const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  const choices = fc.noBias(fc.tuple(fc.nat(), fc.constantFrom(...wrongValues)))
  const cases = await fc.sample(fc.tuple(fitting(shape, known), choices), { seed, numRuns: count })
  return cases.map(([value, [at, wrong]], run) => {
    const places = listPlaces(value)
    return run % 4 ? places[at % places.length]?.(wrong) : value
  })
}
