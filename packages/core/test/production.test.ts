import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'

// Node picks the package's files by the same condition as a bundler does.
function create(change, conditions) {
  const script = `
    import { createLatchkey } from '@latchkey/core'
    import { base, mainnet, solana } from '@latchkey/core/networks'
    const adapters = [{ namespace: 'eip155', type: 'plain', attach() {} }]
    try {
      const options = { metadata: { name: 'App' }, networks: [mainnet], adapters, ...${change} }
      console.log(createLatchkey(options).getNetwork().name)
    } catch ({ code, message }) {
      console.log(code, message)
    }`
  return execFileSync(process.execPath, [...conditions, '--input-type=module', '--eval', script], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  }).trim()
}

const production = ['--conditions=production']

test.each([
  ['{ networks: [] }', '`networks` is empty'],
  ['{ networks: [mainnet, solana] }', 'no adapter or connector serves Solana'],
  ['{ defaultNetwork: base }', '`defaultNetwork` is not in `networks`'],
  ['{ features: { legalCheckbox: true } }', '`features.legalCheckbox` has nothing to accept'],
])('a production build still names what is wrong with %s', (change, cause) => {
  expect(create(change, production)).toContain(`INVALID_CONFIG createLatchkey: ${cause}`)
})

test('a mistake that does no harm stops only a development build', () => {
  const twice = '{ networks: [mainnet, mainnet] }'
  expect(create(twice, [])).toMatch(/^INVALID_CONFIG .* twice/)
  expect(create(twice, production)).toBe('Ethereum')
})
