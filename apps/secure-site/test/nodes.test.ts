import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { startAnvil } from '@latchkey/devnet/evm'
import { deriveKeys } from '@latchkey/frame/site/keys'
import { prepareRequest } from '@latchkey/frame/site/review'
import { beforeEach, expect, test } from 'vitest'
import { deploy, stopAfterAll } from './deployment.ts'
import { appOrigin, openEntropy, refusal } from './visitor.ts'

const anvil = await startAnvil()
stopAfterAll(anvil.stop)

/** By method, what the node says in anvil's place. */
let replies: Record<string, object> = {}
beforeEach(() => {
  replies = {}
})
/** What the node at `/faulty` says to everything but a question about its chain. */
let fault = {}
const strayCalls: string[] = []
const front = createServer(async (request, response) => {
  const { id, method, params } = await json(request)
  if (request.url === '/faulty' && method !== 'eth_chainId')
    return response
      .writeHead(fault.status ?? 200)
      .end(fault.text ?? JSON.stringify({ id, ...fault }))
  if (request.url === '/mainnet') strayCalls.push(method)
  const reply =
    request.url === '/mainnet'
      ? { result: '0x1' }
      : (replies[method] ?? { result: await anvil.rpc(method, params) })
  response.end(JSON.stringify({ id, ...reply }))
}).listen(0, '127.0.0.1')
await once(front, 'listening')
stopAfterAll(() => front.close())

const chainId = 'eip155:31337'
const url = `http://127.0.0.1:${front.address().port}`
const behind = (first: string) => ({
  NETWORKS: JSON.stringify({
    [chainId]: { name: 'Local', symbol: 'ETH', rpcUrls: [url + first, url] },
  }),
})
const { member, bare, startReplica } = await deploy(behind('/mainnet'))
const { visitor, user } = await member()
await anvil.rpc('anvil_setBalance', [user.address, '0xde0b6b3a7640000'])
const read = (method: string, ...params: unknown[]) =>
  visitor.frame('rpc', { chainId, request: { method, params } })

test('a node of another chain is asked nothing but its chain', async () => {
  expect(await read('eth_getBalance', user.address, 'latest')).toEqual({
    result: '0xde0b6b3a7640000',
  })
  expect(new Set(strayCalls)).toEqual(new Set(['eth_chainId']))
})

test.each([
  { error: { code: -32005, message: 'limit exceeded' } },
  { error: { code: -32000, message: 'header not found' } },
  { result: null },
  { result: 'junk' },
  { text: '<html>Maintenance</html>' },
  { status: 500 },
])('a first node that answers %j is passed over', async (reply) => {
  fault = reply
  // A replica of its own, which has yet to rank the nodes.
  const { localUrl } = await startReplica(behind('/faulty'))
  const request = { method: 'eth_getBalance', params: [user.address, 'latest'] }
  expect(
    await bare({ url: () => localUrl }).frame('rpc', { token: visitor.token, chainId, request }),
  ).toEqual({ result: '0xde0b6b3a7640000' })
})

test('the proxy refuses an answer over 10 MB, and a block that is an object', async () => {
  replies.eth_getCode = { result: `0x${'ab'.repeat(5_000_000)}` }
  await expect(read('eth_getCode', user.address, 'latest')).rejects.toMatchObject(
    refusal('RPC_ERROR'),
  )
  await expect(read('eth_getLogs', { fromBlock: { toString: 1 } })).rejects.toMatchObject(
    refusal('RPC_ERROR'),
  )
})

async function pay(message: string, lookup: object) {
  const request = {
    method: 'eth_sendTransaction',
    params: [{ to: `0x${'22'.repeat(20)}`, value: '0x1' }],
  }
  const id = await visitor.submit(request)
  const keys = await deriveKeys(await openEntropy(await visitor.api('request/unlock', { id })))
  const context = {
    networkId: chainId,
    addresses: keys.addresses,
    origin: appOrigin,
    rpc: anvil.rpc,
  }
  const signed = await (await prepareRequest(request, context)).sign(keys)
  replies = {
    eth_sendRawTransaction: { error: { code: -32000, message } },
    eth_getTransactionByHash: lookup,
  }
  const failure = await visitor.api('request/complete', { id, ...signed }).catch((error) => error)
  return { failure, poll: await visitor.frame('request/poll', { id }) }
}

const indexing = { error: { code: -32000, message: 'transaction indexing is in progress' } }

test.each([indexing, { result: 'junk' }])(
  '“insufficient funds” settles the request, though the lookup of the transaction gives %j',
  async (lookup) => {
    const message = 'insufficient funds for gas * price + value'
    expect(await pay(message, lookup)).toMatchObject({
      failure: refusal('RPC_ERROR'),
      poll: { settled: true, error: { message } },
    })
  },
)

test('“nonce too low” settles nothing while the node cannot say whose nonce it was', async () => {
  expect(await pay('nonce too low', indexing)).toMatchObject({
    failure: refusal('RPC_UNAVAILABLE'),
    poll: { settled: false },
  })
})
