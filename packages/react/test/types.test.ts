import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

test('calls are inferred from const ABIs and types, and wrong ones do not compile', () => {
  const { status, stdout } = spawnSync('tsc', ['-p', join(import.meta.dirname, 'types')])
  expect([`${stdout}`, status]).toEqual(['', 0])
})
