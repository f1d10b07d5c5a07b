import { type ErrorCode, LatchkeyError } from '../base/error.ts'

export function equal(actual: unknown, expected: unknown, what: string): void {
  if (actual !== expected)
    throw new Error(`Expected ${what} to be ${expected}, but it was ${actual}`)
}

export async function rejects(work: Promise<unknown>, code: ErrorCode): Promise<void> {
  const outcome = await work.then(
    (value) => `it gave ${value}`,
    (error: unknown) => error,
  )
  if (outcome instanceof LatchkeyError && outcome.code === code) return
  const found = outcome instanceof LatchkeyError ? `${outcome.code}: ${outcome.message}` : outcome
  throw new Error(`Expected a LatchkeyError with the code ${code}, but ${found}`, {
    cause: outcome,
  })
}

/** Bounds a hang; it does not measure speed. */
const patience = 20_000

export async function eventually(
  read: () => unknown,
  expected: unknown,
  what: string,
): Promise<void> {
  const deadline = Date.now() + patience
  while ((await read()) !== expected && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 10))
  equal(await read(), expected, what)
}
