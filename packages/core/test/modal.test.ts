import { afterEach, expect, test, vi } from 'vitest'
import { chooseNetwork, toastsOf } from '../src/internal.ts'
import { setUp } from './client.ts'

afterEach(() => vi.useRealTimers())

test('opens on the view asked for, else Account when connected, else Connect', async () => {
  const { client, connect, views } = setUp()
  client.open()
  expect(views()).toEqual(['Connect'])
  client.open({ view: 'Account' })
  expect(views()).toEqual(['Connect'])
  await connect()
  expect(client.getState().modal.open).toBe(false)
  client.open()
  expect(views()).toEqual(['Account'])
  client.open({ view: 'Networks' })
  expect(views()).toEqual(['Networks'])
  client.close()
  expect(views()).toEqual(['Connect'])
  expect(() => client.open({ view: 'Nowhere' })).toThrow(/one of Connect, Account/)
})

test('navigates by push, replace, back and index', async () => {
  const { client, core, connect, views } = setUp()
  const { navigation, modal } = core
  client.open()
  for (const view of ['Networks', 'Networks', 'GetWallet', 'Accounts']) navigation.push({ view })
  expect(views()).toEqual(['Connect', 'Networks', 'GetWallet', 'Accounts'])
  navigation.replace({ view: 'ConnectWallets' })
  expect(client.getState().navigation.direction).toBe('next')
  navigation.backTo(1)
  expect(views()).toEqual(['Connect', 'Networks'])
  expect(client.getState().navigation.direction).toBe('prev')
  modal.backOrClose()
  expect(client.getState().modal.open).toBe(true)
  modal.backOrClose()
  expect(client.getState().modal.open).toBe(false)

  await connect()
  client.open({ view: 'Connect' })
  navigation.back()
  expect(views()).toEqual(['Account'])
})

test('a guard keeps the modal open, and it shakes', () => {
  const { client, core } = setUp()
  client.open()
  const remove = core.modal.guard(() => false)
  client.close()
  expect(client.getState().modal).toMatchObject({ open: true, shakes: 1 })
  remove()
  client.close()
  expect(client.getState().modal.open).toBe(false)
})

test.each([
  [{}, ['UnsupportedChain'], true],
  [{ allowUnsupportedChain: true }, ['Connect'], false],
  [{ features: { networkSwitch: false } }, ['Connect'], false],
])('an unlisted network with %j', async (options, stack, open) => {
  const { client, wallet, connect, views } = setUp(options)
  await connect()
  wallet.setChain(777)
  expect([views(), client.getState().modal.open]).toEqual([stack, open])
  expect(client.getNetwork()).toMatchObject({ id: 777, name: 'Unknown Network' })
  await client.disconnect()
  expect([client.getNetwork().id, client.getState().modal.open]).toEqual([1, false])
})

test('picking the current network does nothing, and a failed switch goes back one view', async () => {
  const { client, core, wallet, connect, views } = setUp()
  await connect()
  client.open({ view: 'Networks' })
  await chooseNetwork(core, client.networks[0])
  expect(wallet.calls).not.toContain('wallet_switchEthereumChain')
  wallet.answerNext('reject')
  const switching = chooseNetwork(core, client.networks[1])
  expect(views()).toEqual(['Networks', 'SwitchNetwork'])
  await switching
  expect(views()).toEqual(['Networks'])
  expect(client.getState().toast).toMatchObject({ variant: 'error' })
})

test('an unconfigured network is refused, with an alert in the state and the log', async () => {
  const { client } = setUp()
  await expect(client.switchNetwork({ network: 'eip155:9' })).rejects.toMatchObject({
    code: 'NETWORK_NOT_FOUND',
  })
  expect(client.getState().alert.shortMessage).toBe('Network Not Found')
  expect(client.getLogs()[0].message).toContain('missing from the configured networks list')
})

test('a second toast opens 150 ms after closing the first, and a loading one can stay', () => {
  vi.useFakeTimers()
  const { client, core } = setUp()
  const shown = () => client.getState().toast?.message
  toastsOf(core).show({ variant: 'success', message: 'One' })
  toastsOf(core).show({ variant: 'loading', message: 'Two', autoClose: false })
  vi.advanceTimersByTime(149)
  expect(shown()).toBeUndefined()
  vi.advanceTimersByTime(60_000)
  expect(shown()).toBe('Two')
  toastsOf(core).show({ variant: 'error', message: 'Three' })
  vi.advanceTimersByTime(150)
  expect(shown()).toBe('Three')
  vi.advanceTimersByTime(5_000)
  expect(shown()).toBeUndefined()
})

test('the log buffer drops its oldest lines at 1,024,000 bytes', () => {
  const { client, core } = setUp()
  for (let line = 0; line < 2_000; line++) core.logger.log('debug', `${line}`.padEnd(504))
  expect(client.getLogs()).toHaveLength(1_000)
  expect(client.getLogs()[0].message.trim()).toBe('1000')
})

test('any string can be replaced', async () => {
  const { client, wallet, connect } = setUp({ messages: { 'button.unknownNetwork': 'Elsewhere' } })
  await connect()
  wallet.setChain(777)
  expect(client.getNetwork().name).toBe('Elsewhere')
})
