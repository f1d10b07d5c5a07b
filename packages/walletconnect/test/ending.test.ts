import { mainnet } from '@latchkey/core/networks'
import { expect, onTestFinished, test } from 'vitest'
import { createScene, until } from './scene.ts'

test('word from a wallet about a session that has just ended is no unhandled rejection', async () => {
  const unhandled = []
  const note = (reason) => unhandled.push(reason)
  process.on('unhandledRejection', note)
  onTestFinished(() => void process.off('unhandledRejection', note))
  const { phone, load, connect } = await createScene()
  const client = load({ networks: [mainnet] })
  await connect(client)

  const [topic] = phone.client.session.keys
  const tell = (method, params) => phone.client.engine.sendRequest({ topic, method, params })
  const reason = { code: 6000, message: 'User disconnected.' }
  await Promise.all([
    ...[1, 2, 3, 4].map(() => tell('wc_sessionDelete', reason)),
    tell('wc_sessionPing', {}),
    tell('wc_sessionExtend', {}),
  ])
  await until(() => client.getAccount().status).toBe('disconnected')
  expect((await connect(client)).status).toBe('connected')
  expect(unhandled).toEqual([])
})
