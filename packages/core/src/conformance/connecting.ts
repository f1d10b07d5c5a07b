import { defineNetwork } from '../contracts/network.ts'
import { contextOf } from '../kernel/context-of.ts'
import { equal, eventually, rejects } from './assert.ts'
import type { Scene } from './page.ts'

export const connectingChecks: Record<string, (scene: Scene) => Promise<void>> = {
  async 'connects with one prompt, also after a double click'({ load, wallet, networks }) {
    const { client, connect } = load()
    equal(wallet.prompts.length, 0, 'the number of prompts before connecting')
    await Promise.all([connect(), connect()])
    const caipAddress = `${defineNetwork(networks[0]).caipNetworkId}:${wallet.address}`
    equal(client.getAccount().caipAddress, caipAddress, 'the account')
    equal(wallet.prompts.length, 1, 'the number of prompts')
    equal(typeof (await client.getProvider()), 'object', 'the provider')
  },

  async 'reports a refused connection, and connects on the next try'({ load, wallet }) {
    const { client, connect } = load()
    wallet.answerNext('reject')
    await rejects(connect(), 'USER_REJECTED')
    equal(client.getAccount().status, 'disconnected', 'the status')
    equal((await connect()).status, 'connected', 'the status')
  },

  async 'connects silently to nothing when the wallet never agreed'({ load, wallet }) {
    const { client, adapter, connectorId } = load()
    const { namespace } = adapter
    const connector = contextOf(client).connectors.find(connectorId, namespace)
    if (!connector) throw new Error(`The adapter did not discover ${connectorId}`)
    const { signal } = new AbortController()
    const network = client.getNetwork()
    const connection = await adapter.connect({
      connector,
      namespace,
      network,
      signal,
      silent: true,
    })
    equal(connection?.getState()?.accounts.length ?? 0, 0, 'the number of accounts')
    equal(wallet.prompts.length, 0, 'the number of prompts')
    await connection?.disconnect()
  },

  async 'comes back after a reload with no prompt, and signs'(scene) {
    const { connected, load, wallet, verifyMessage } = scene
    await connected()
    const { client } = load()
    await eventually(() => client.getAccount().status, 'connected', 'the status')
    equal(wallet.prompts.length, 1, 'the number of prompts')
    const signature = await client.signMessage({ message: 'Back' })
    equal(
      await verifyMessage({ address: wallet.address, message: 'Back', signature }),
      true,
      'the verdict',
    )
  },

  async 'follows the account, where the wallet reveals a change'({ connected, wallet }) {
    const { client } = await connected()
    wallet.setAccount?.(1)
    await eventually(() => client.getAccount().address, wallet.address, 'the address')
  },

  async 'recovers from a lock, where the wallet reveals one'({ connected, wallet }) {
    if (!wallet.setLocked) return
    const { client } = await connected()
    wallet.setLocked(true)
    await eventually(() => client.getAccount().status, 'disconnected', 'the status while locked')
    wallet.setLocked(false)
    await eventually(() => client.getAccount().address, wallet.address, 'the address')
  },

  async 'switches network, where there is a second'({ connected, networks }) {
    const { client } = await connected()
    for (const network of networks.toReversed()) {
      await client.switchNetwork({ network })
      equal(client.getNetwork().id, network.id, 'the network')
      equal(client.getAccount().status, 'connected', 'the status')
    }
  },

  async 'connects and disconnects three times, and stays away after a reload'({ load, wallet }) {
    const { client, adapter, connect } = load()
    for (let round = 0; round < 3; round++) {
      equal((await connect()).address, wallet.address, 'the address')
      const connection = contextOf(client).connections.get(adapter.namespace)
      await client.disconnect()
      wallet.setAccount?.(round + 1)
      equal(connection?.getState(), undefined, 'the state of the ended connection')
      await rejects(client.signMessage({ message: 'Gone' }), 'NOT_CONNECTED')
    }
    equal(load().client.getAccount().status, 'disconnected', 'the status after a reload')
  },
}
