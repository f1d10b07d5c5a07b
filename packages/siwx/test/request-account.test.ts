import { requestAccount } from '@latchkey/core'
import { expect, test } from 'vitest'
import { evmSigner, solanaSigner } from './signers.ts'
import { createTwoChains, soon } from './two-chains.ts'

const onRequest = { required: false, promptOnConnect: false }
const { address } = evmSigner

test.each([{}, { required: false }, onRequest])(
  'with %j, it resolves after connecting and signing in, and after a reload with no modal',
  async (policy) => {
    const { load } = createTwoChains()
    const { client, connect, flow, view } = load(policy)
    const result = requestAccount(client)
    await soon(view).toBe('Connect')
    await connect()
    await soon(view).toBe('SIWXSignMessage')
    await flow.signIn()
    const signedIn = { status: 'connected', account: { address }, session: { address } }
    expect(await result).toMatchObject(signedIn)

    client.destroy()
    const next = load(policy)
    const views = new Set<string>()
    next.client.subscribe(() => views.add(next.view()))
    expect(await requestAccount(next.client)).toMatchObject(signedIn)
    expect([...views]).toEqual(['closed'])
  },
)

test.each([{}, { required: false }, onRequest])(
  'with %j, a visitor who cancels the sign-in has left',
  async (policy) => {
    const { client, connect, flow, view } = createTwoChains().load(policy)
    const result = requestAccount(client)
    await soon(view).toBe('Connect')
    await connect()
    await soon(view).toBe('SIWXSignMessage')
    await flow.cancel()
    expect([await result, view()]).toEqual([{ status: 'left' }, 'closed'])
  },
)

test.each(['close', 'destroy'])('%s ends every call that waits', async (action) => {
  const { client, view } = createTwoChains().load()
  const results = [requestAccount(client), requestAccount(client)]
  await soon(view).toBe('Connect')
  client[action]()
  expect(await Promise.all(results)).toEqual([{ status: 'left' }, { status: 'left' }])
})

test('without sign-in, it waits for the chain asked for, and for a listed network', async () => {
  const { load, evm } = createTwoChains()
  const { client, connect, view } = load({}, { siwx: undefined })
  evm.change({ networkId: 'eip155:5' })
  await connect()
  client.close()
  const onEvm = requestAccount(client)
  await soon(view).toBe('UnsupportedChain')
  evm.change({ networkId: 'eip155:1' })
  expect((await onEvm).account?.caipAddress).toBe(`eip155:1:${address}`)

  const onSolana = requestAccount(client, { namespace: 'solana' })
  await soon(view).toBe('Connect')
  await client.connect({ connectorId: 'wallet', namespace: 'solana' })
  expect((await onSolana).account?.address).toBe(solanaSigner.address)
})

test('it can settle for a connection, be aborted, and names an unknown chain', async () => {
  const { client, connect, view } = createTwoChains().load(onRequest)
  await connect()
  expect([(await requestAccount(client, { signIn: false })).status, view()]).toEqual([
    'connected',
    'closed',
  ])
  const controller = new AbortController()
  const result = requestAccount(client, controller)
  await soon(view).toBe('SIWXSignMessage')
  controller.abort()
  await expect(result).rejects.toMatchObject({ code: 'ABORTED' })
  await expect(requestAccount(client, { namespace: 'bip122' })).rejects.toThrow('bip122')
})
