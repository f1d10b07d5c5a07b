import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { deploy, stopAfterAll } from './deployment.ts'
import { refusal } from './visitor.ts'

const hash = `0x${'ab'.repeat(32)}`
/** Runs while the node holds a broadcast, before it answers. */
let meanwhile: () => Promise<unknown>
const node = createServer(async (request, response) => {
  const { id, method } = JSON.parse(await text(request))
  if (method === 'eth_sendRawTransaction') await meanwhile()
  response.end(JSON.stringify({ id, result: method === 'eth_chainId' ? '0x7a69' : hash }))
})
await once(node.listen(0, '127.0.0.1'), 'listening')
stopAfterAll(() => node.close())

const rpcUrls = [`http://127.0.0.1:${node.address().port}`]
const { member, bare } = await deploy({
  NETWORKS: JSON.stringify({ 'eip155:31337': { name: 'Local', symbol: 'ETH', rpcUrls } }),
})
const request = { method: 'eth_sendTransaction', params: [{ to: `0x${'22'.repeat(20)}` }] }
const signed = { result: hash, broadcast: { method: 'eth_sendRawTransaction', params: ['0x02'] } }

test.each([
  ['signing out', ({ visitor }) => visitor.frame('sign-out')],
  ['signing out everywhere', ({ visitor, own }) => visitor.api('account/sign-out-everywhere', own)],
])('%s during a broadcast leaves both sides the outcome', async (_, leave) => {
  const person = await member()
  const { visitor } = person
  await person.fresh('signOutEverywhere')
  const [id, unanswered] = [await visitor.submit(request), await visitor.submit(request)]
  meanwhile = () => leave(person)

  expect(await visitor.api('request/complete', { id, ...signed })).toEqual({})
  expect(await visitor.api('request/read', { id })).toMatchObject({ state: 'settled' })
  expect(await visitor.frame('request/cancel', { id })).toEqual({ withdrawn: false })
  expect(await visitor.frame('request/poll', { id })).toEqual({ settled: true, result: hash })

  await expect(bare().frame('request/poll', { id })).rejects.toMatchObject(
    refusal('SESSION_EXPIRED'),
  )
  await expect(visitor.api('request/unlock', { id: unanswered })).rejects.toMatchObject(
    refusal('EXPIRED'),
  )
  await expect(visitor.frame('request/poll', { id: unanswered })).rejects.toMatchObject({
    failure: { code: 'SESSION_EXPIRED', unsent: true },
  })
})

test('a submission that arrives twice is not refused, since the first can still be approved', async () => {
  const { visitor } = await member()
  const body = { id: crypto.randomUUID(), chainId: 'eip155:31337', request }
  expect(await visitor.frame('request/submit', body)).toEqual(
    await visitor.frame('request/submit', body),
  )
})
