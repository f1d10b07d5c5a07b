import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { expect, never, test } from './host.ts'

const statuses = (page) => page.evaluate(() => window.statuses)

test.describe('reconnecting', { tag: '@connect' }, () => {
  for (const [kind, name, presence, setup] of [
    ['an announced wallet', 'Test Wallet', {}, {}],
    ['window.ethereum', 'Browser wallet', { announcements: 0, windowEthereum: true }, {}],
    ['a wallet under wagmi’s ssr option', 'Test Wallet', {}, { wagmi: { ssr: true } }],
    [
      'a wallet with wagmi’s discovery off',
      'Test Wallet',
      {},
      { wagmi: { multiInjectedProviderDiscovery: false } },
    ],
  ]) {
    test(`brings back ${kind} with no prompt`, async ({ page, host }) => {
      const wallet = await host.wallet({ presence })
      await host.open(setup)
      await host.choose(name)
      await host.expectState(`connected ${wallet.address} 31337`)
      await page.reload()
      await host.expectState(`connected ${wallet.address} 31337`)
      expect(wallet.prompts).toHaveLength(1)
      expect(await statuses(page)).toEqual(['reconnecting', 'connected'])
      await expect(host.dialog).toBeHidden()
    })
  }

  test('brings back the app’s own wagmi connector', async ({ page, host }) => {
    await host.open({ wagmi: { connectors: ['own'] } })
    await host.choose('Mock Connector')
    await host.expectState(`connected ${evmAccount(4).address} 31337`)
    await page.evaluate(() => sessionStorage.setItem('own', 'yes'))
    await page.reload()
    await host.expectState(`connected ${evmAccount(4).address} 31337`)
  })

  test('works with no WagmiProvider', async ({ page, host }) => {
    const wallet = await host.wallet()
    await host.open({ noWagmiProvider: true })
    await host.choose()
    await expect(page.getByTestId('latchkey')).toContainText(wallet.address)
    await page.reload()
    await expect(page.getByTestId('latchkey')).toContainText(`connected ${wallet.address}`)
  })

  test('respects reconnectOnMount={false}', async ({ page, host }) => {
    const wallet = await host.wallet()
    await host.open({ provider: { reconnectOnMount: false } })
    await host.connect(wallet)
    await page.reload()
    await host.expectState('disconnected')
  })

  test('waits for a wallet that announces itself 800 ms late', async ({ page, host }) => {
    const wallet = await host.wallet({ presence: { delay: 800 } })
    await host.open()
    await host.connect(wallet)
    await page.reload()
    await host.expectState(`connected ${wallet.address} 31337`)
    expect(await statuses(page)).toEqual(['reconnecting', 'connected'])
  })

  test('gives up on an uninstalled wallet, and the list works', async ({ page, host }) => {
    const wallet = await host.wallet()
    await page.addInitScript(() => {
      const session = {
        connections: {
          eip155: { connectorId: 'gone.wallet', address: '0x1', walletAddress: '0x1' },
        },
      }
      localStorage.setItem('latchkey.session', JSON.stringify({ version: 1, data: session }))
    })
    await page.clock.install()
    await host.open()
    await host.skipUntil(host.button, 'Connect wallet')
    await host.expectState('disconnected')
    expect(await statuses(page)).toEqual(['reconnecting', 'disconnected'])
    await host.connect(wallet)
  })

  for (const [name, presence] of [
    ['Test Wallet', {}],
    ['Browser wallet', { announcements: 0, windowEthereum: true }],
  ]) {
    test(`shows a locked ${name} as disconnected until it unlocks`, async ({ page, host }) => {
      const wallet = await host.wallet({ presence })
      const connected = `connected ${wallet.address} 31337`
      await host.open()
      await host.choose(name)
      await host.expectState(connected)

      wallet.setLocked(true)
      await host.expectState('disconnected')
      wallet.setLocked(false)
      await host.expectState(connected)

      wallet.setLocked(true, { emit: false })
      await page.reload()
      await host.expectState('disconnected')
      await expect(host.button).toHaveText('Connect wallet')
      wallet.setLocked(false)
      await host.expectState(connected)
      expect(wallet.prompts).toHaveLength(1)
    })
  }

  test('lets a probe that never answers time out alone', async ({ page, host }) => {
    const mute = await host.wallet({ name: 'Mute' })
    const wallet = await host.wallet()
    mute.override('eth_accounts', never)
    await host.open()
    await host.connect(wallet)
    await page.reload()
    await host.expectState(`connected ${wallet.address} 31337`)
    expect(await statuses(page)).toEqual(['reconnecting', 'connected'])
  })

  test('bounds the wait when the remembered wallet itself never answers', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    const other = await host.wallet({ name: 'Other', accounts: [2] })
    await host.open()
    await host.connect(wallet)
    wallet.override('eth_accounts', never)
    await page.clock.install()
    await page.reload()
    await host.skipUntil(host.button, 'Connect wallet')
    await host.expectState('disconnected')
    await host.connect(other)
  })

  test('stays disconnected after a disconnect, even if the wallet keeps its permission', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    wallet.override('wallet_revokePermissions', never)
    await host.open()
    await host.connect(wallet)
    await page.evaluate(() => latchkey.disconnect())
    await host.focusTab()
    await host.expectState('disconnected')
    await page.reload()
    await host.expectState('disconnected')
    expect(await statuses(page)).toEqual(['disconnected'])
  })
})
