import { expect, test } from 'vitest'
import { sendSessionCall } from '../src/features/smart-sessions/index.ts'
import { plainAdapter, setUp } from './client.ts'

const address = `0x${'11'.repeat(20)}`
const session = {
  chainId: '0x1',
  delegationManager: address,
  signer: { data: { address } },
  contexts: ['0x00'],
  permissions: [{ type: 'native-token-transfer', data: {} }],
}

test.each(['', '0x1234', `0x${'ab'.repeat(65)}`, { r: 1n }])(
  'a session key that signs with %o is refused before anything is sent',
  async (signature) => {
    const asked = []
    const plain = plainAdapter()
    const adapter = {
      ...plain,
      connect: async (params) => ({
        ...(await plain.connect(params)),
        async request({ request }) {
          asked.push(request.method)
          return { id: 'call', hashes: [`0x${'22'.repeat(32)}`] }
        },
      }),
    }
    const { client, connect } = setUp({ adapters: [adapter] })
    await connect()
    const signer = { address, sign: async () => signature }
    await expect(
      sendSessionCall(client, { session, signer, call: { to: address, value: 1n } }),
    ).rejects.toMatchObject({ code: 'INVALID_INPUT', message: expect.stringContaining('65-byte') })
    expect(asked).toEqual(['wallet_prepareSessionCall'])
  },
)
