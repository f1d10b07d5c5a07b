import { historyRoute, nftsRoute } from '@latchkey/core/schemas'
import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { deployCollection, deployToken } from '@latchkey/devnet/tokens'
import { expect, test } from 'vitest'
import { origin, owned, start } from './harness.ts'
import { plainSender } from './senders.ts'

// A benchmark that counts and does not time. It prints its figures.

const chain = await owned(startAnvil())
const node = await owned(startPublicNode(chain))
const token = await deployToken(chain, { name: 'Dollar', symbol: 'USD' })
const keys = await deployCollection(chain, { name: 'Keys' })
const gateway = await start({
  projects: [{ id: 'app', origins: [origin], ipLimit: 10_000_000 }],
  chains: [{ ...node.network, tokens: [token] }],
})
const bank = plainSender(chain, 0)

async function walk(route, account) {
  node.calls.length = 0
  node.traffic.bytes = 0
  let items = 0
  for (let cursor = ''; cursor !== null; ) {
    const { data, next } = await gateway.read(route, account, { chainId: 'eip155:31337', cursor })
    items += data.length
    cursor = next
  }
  return { items, calls: node.calls.length, bytes: node.traffic.bytes }
}

test.each([
  [
    'history',
    historyRoute,
    30,
    (to, index) => (index % 5 ? token.mint(to, 1n) : bank.send({ to, value: 1n })),
  ],
  ['NFTs', nftsRoute, 24, (to) => keys.mint(to, '')],
])(
  'paging through 10 times the %s costs at most 12 times the upstream work',
  async (name, route, size, add) => {
    const costs = []
    for (const count of [size, 10 * size]) {
      const account = `0x${`${count}`.padStart(40, '1')}`
      for (let index = 0; index < count; index++) await add(account, index)
      costs.push(await walk(route, account))
    }
    console.log(name, costs)
    const [small, large] = costs
    expect([small.items, large.items]).toEqual([size, 10 * size])
    expect(large.calls / small.calls).toBeLessThanOrEqual(12)
    expect(large.bytes / small.bytes).toBeLessThanOrEqual(12)
  },
)
