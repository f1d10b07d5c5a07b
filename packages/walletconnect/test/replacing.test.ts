import { wagmiAdapter } from '@latchkey/adapter-wagmi'
import { contextOf } from '@latchkey/core/internal'
import { mainnet } from '@latchkey/core/networks'
import { startPairing } from '@latchkey/core/pairing'
import { createPhoneWallet } from '@latchkey/devnet/phone-wallet'
import { expect, onTestFinished, test } from 'vitest'
import { createConfig, createStorage, custom } from 'wagmi'
import { createScene, until } from './scene.ts'

const chains = ['eip155:1']

async function paired() {
  const scene = await createScene({ chains })
  const config = createConfig({
    chains: [mainnet],
    transports: { 1: custom({ request: () => Promise.reject(new Error('No node')) }) },
    storage: createStorage({ storage: scene.storage }),
  })
  const open = () => scene.load({ networks: [mainnet], adapters: [wagmiAdapter({ config })] })
  const client = open()
  await scene.connect(client)
  return { ...scene, client, open }
}

test('a client that replaces a paired one reaches the phone, and hears it disconnect', async () => {
  const { client, open, phone } = await paired()
  client.destroy()
  const next = open()
  const signal = AbortSignal.timeout(20_000)
  expect(await next.signMessage({ message: 'Hello', signal })).toMatch(/^0x[\da-f]{130}$/)
  await phone.disconnect()
  await until(() => next.getAccount().status).toBe('disconnected')
})

test('another wallet pairs in place of the first, which stays until then', async () => {
  const { client, phone, relay } = await paired()
  const second = await createPhoneWallet({ relayUrl: relay.url, chains, account: 1 })
  onTestFinished(second.stop)
  const core = contextOf(client)
  async function showCode() {
    client.open({ view: 'Connect' })
    core.navigation.push({ view: 'ConnectingWalletConnect' })
    startPairing(core)
    await until(() => client.getState().pairing?.uri).toMatch(/^wc:/)
    return client.getState().pairing.uri
  }

  await showCode()
  client.close()
  expect([client.getAccount().address, client.getState().pairing]).toEqual([
    phone.address('eip155:1'),
    undefined,
  ])

  await second.pair(await showCode())
  await until(() => client.getAccount().address).toBe(second.address('eip155:1'))
  await until(phone.sites).toEqual([])
  expect([second.sites().length, client.getState().modal.open]).toEqual([1, false])
  await client.signMessage({ message: 'Hello' })
})
