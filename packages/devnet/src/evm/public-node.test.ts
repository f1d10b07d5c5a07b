import { pad } from 'viem'
import { afterAll, expect, test } from 'vitest'
import { startAnvil, startPublicNode } from './index.ts'

const chain = await startAnvil()
const node = await startPublicNode(chain)
afterAll(() => Promise.all([node.stop(), chain.stop()]))
const [from, friend] = await chain.rpc('eth_accounts')
const system = `0x${'f'.repeat(39)}e`
// Logs, passes its value on, and logs again.
const relay = `0x${'34'.repeat(20)}`
await chain.rpc('anvil_setCode', [relay, `0x5f5fa05f5f5f5f3473${friend.slice(2)}5af15f5fa0`])
const call = { from, to: relay, value: '0x5' }

test('from the fork on, transfers log in receipts, searches and simulations', async () => {
  node.behave({ transferLogsFrom: 2 })
  const sources = ({ logs }) => logs.map(({ address }) => address)
  expect(sources(await node.rpc('eth_sendTransactionSync', [call]))).toEqual([relay, relay])
  const receipt = await node.rpc('eth_sendTransactionSync', [call])
  expect(sources(receipt)).toEqual([system, relay, system, relay])
  expect(receipt.logs[2]).toMatchObject({ logIndex: '0x2', data: pad('0x5') })
  const topics = [null, null, pad(friend)]
  expect(await node.rpc('eth_getLogs', [{ fromBlock: '0x0', topics }])).toEqual([receipt.logs[2]])
  expect(await node.rpc('eth_getLogs', [{ fromBlock: '0x0', address: relay }])).toHaveLength(4)
  const [block] = await node.rpc('eth_simulateV1', [{ blockStateCalls: [{ calls: [call] }] }])
  expect(sources(block.calls[0])).toEqual([system, relay, system, relay])
})

const logs = { method: 'eth_getLogs', params: [{ fromBlock: '0x0', toBlock: '0xa' }] }
const head = { method: 'eth_blockNumber' }
test.each([
  [{ logRange: 10 }, logs, 400, -32600],
  [{ logResults: 1 }, logs, 200, -32005],
  [{ batchSize: 3 }, [head, head, head, head], 500, 31],
  [{ throttleEvery: 1 }, head, 429, 429],
  [{ traces: false }, { method: 'trace_block', params: ['0x1'] }, 200, -32601],
  [{ stateBlocks: 5 }, { method: 'eth_getBalance', params: [from, '0x0'] }, 200, -32000],
])('%o refuses as a public node does', async (behaviour, body, status, code) => {
  await chain.rpc('eth_sendTransactionSync', [call])
  await chain.rpc('anvil_mine', ['0xa'])
  const ask = async () => {
    const response = await fetch(node.url, { method: 'POST', body: JSON.stringify(body) })
    return [response.status, [await response.json()].flat()[0].error?.code]
  }
  node.behave(behaviour)
  expect(await ask()).toEqual([status, code])
  node.behave({})
  expect(await ask()).toEqual([200, undefined])
})
