import { readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { version } from 'wagmi'

vi.mock('wagmi', () => import('wagmi-lowest'))
vi.mock('wagmi/actions', () => import('wagmi-lowest/actions'))
vi.mock('viem', () => import('viem-lowest'))

test('these are the lowest versions that the peer ranges allow', () => {
  const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
  const lowest = (name: string) => /[\d.]+/.exec(manifest.peerDependencies[name])[0]
  expect(version).toBe(lowest('wagmi'))
  expect(manifest.devDependencies['viem-lowest']).toBe(`npm:viem@${lowest('viem')}`)
})

describe('conformance', () => import('./conformance.test.ts'))
describe('connections', () => import('./connections.test.ts'))
describe('reloading', () => import('./reloading.test.ts'))
