import { checkView } from '../harness/views.ts'
import { expect, test } from './host.ts'

const legal = { termsUrl: '/terms', privacyUrl: '/privacy' }

test.describe('views', { tag: '@connect' }, () => {
  test('with no wallet, help is one click away', async ({ page, host }) => {
    await host.open({ options: legal })
    await host.button.click()
    await expect(host.dialog).toContainText('No wallet in this browser')
    await checkView(page, 'connect-empty')
    await host.dialog.getByRole('button', { name: 'I don’t have a wallet' }).click()
    await expect(host.dialog.getByRole('heading', { name: 'Getting a wallet' })).toBeFocused()
    await checkView(page, 'get-wallet')
    await host.dialog.getByRole('button', { name: 'Back' }).click()
    await expect(host.dialog.getByRole('heading', { name: 'Choose a wallet' })).toBeFocused()
  })

  test('a wallet that objects to disconnecting is left all the same, and the modal says so', async ({
    page,
    host,
  }) => {
    await host.open({ lazy: true, failToDisconnect: true })
    await host.choose('Lazy Wallet')
    await expect(host.dialog).toBeHidden()
    await host.button.click()
    await host.dialog.getByRole('button', { name: 'Disconnect' }).click()
    await expect(page.getByText('Failed to disconnect')).toBeVisible()
    await host.expectState('disconnected')
  })

  test('the legal checkbox gates connecting, and the groups keep the app’s order', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await host.wallet({ name: 'A Wallet With A Name That Goes On And On' })
    const features = { legalCheckbox: true, connectorTypeOrder: ['external'] }
    await host.open({ options: { ...legal, features }, wagmi: { connectors: ['own'] } })
    await host.button.click()
    await expect(host.rows).toHaveText([/Mock Connector/, /Test Wallet/, /A Wallet/])
    for (const row of await host.rows.all()) await expect(row).toBeDisabled()
    await expect(host.dialog.getByRole('link', { name: 'terms of service' })).toHaveAttribute(
      'href',
      '/terms',
    )
    await host.dialog.getByRole('checkbox').check()
    await checkView(page, 'connect')

    wallet.answerNext('hold')
    await host.rows.nth(1).click()
    await expect.poll(() => wallet.prompts.length).toBe(1)
    await checkView(page, 'connecting')
    wallet.release('reject')
    await expect(host.dialog).toContainText('Connection declined')
    await checkView(page, 'connecting-declined')
  })

  test('collapsed wallets open behind one row, by keyboard alone', async ({ page, host }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    const wallet = await host.wallet()
    await host.open({ options: { features: { collapseWallets: true } } })
    await host.button.press('Enter')
    await expect(host.dialog.getByRole('heading')).toBeFocused()
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    await expect(host.rows).toHaveCount(1)
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    await host.expectState(`connected ${wallet.address} 31337`)
    await expect(host.button).toBeFocused()
  })

  test('the account and network views', async ({ page, context, host }) => {
    const wallet = await host.wallet()
    const blockExplorers = { default: { name: 'Scan', url: 'https://scan.example' } }
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await host.open({ networks: host.networks.map((network) => ({ ...network, blockExplorers })) })
    await expect(page.getByTestId('account')).toBeHidden()
    await host.connect(wallet)
    await page.getByTestId('account').click()
    await expect(host.dialog.getByRole('link', { name: 'View on Scan' })).toHaveAttribute(
      'href',
      `https://scan.example/address/${wallet.address}`,
    )
    await expect(host.dialog.locator('.lk-balance')).toContainText('ETH')
    await checkView(page, 'account')
    await host.dialog.getByRole('button', { name: 'Copy address' }).click()
    await expect(host.dialog).toContainText('Copied')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(wallet.address)

    await host.dialog.getByRole('button', { name: 'Accounts' }).click()
    await expect(host.dialog).toContainText('Use another wallet')
    await checkView(page, 'accounts')
    await host.dialog.getByRole('button', { name: 'Back' }).click()
    await host.dialog.getByRole('button', { name: 'Local One' }).click()
    await expect(host.dialog.getByRole('button', { name: 'Local One' })).toHaveAttribute(
      'aria-current',
      'true',
    )
    await checkView(page, 'networks')
    wallet.answerNext('hold')
    await host.dialog.getByRole('button', { name: 'Local Two' }).click()
    await expect.poll(() => wallet.prompts.length).toBe(2)
    await checkView(page, 'switch-network')
    wallet.release()
    await expect(host.dialog.getByRole('heading', { name: 'Account' })).toBeVisible()

    wallet.setChain(777)
    await expect(host.dialog).toContainText('does not use')
    await checkView(page, 'unsupported-chain')
  })

  test('says so when the balance cannot be read, instead of showing zero', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await host.open({ options: { rpcUrls: { 'eip155:31337': 'http://node.test' } } })
    await page.route('http://node.test/**', (route) => route.abort())
    await host.connect(wallet)
    await host.button.click()
    await expect(host.dialog).toContainText('Token Balance Unavailable')
    await expect(host.dialog).not.toContainText('0 ETH')
    await checkView(page, 'account-unavailable')
  })

  test('follows the system theme, and is a bottom sheet on a phone', async ({ page, host }) => {
    await host.open({ options: { themeMode: 'system' } })
    await host.button.click()
    const card = host.dialog.locator('.lk-card')
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' })
    await expect(card).toHaveCSS('background-color', 'rgb(22, 19, 15)')
    await expect(card).toHaveCSS('animation-name', 'none')
    expect((await card.boundingBox()).width).toBe(360)
    await page.emulateMedia({ colorScheme: 'light' })
    await expect(card).toHaveCSS('background-color', 'rgb(255, 253, 248)')
    await page.setViewportSize({ width: 390, height: 800 })
    await expect
      .poll(async () => {
        const { width, y, height } = await card.boundingBox()
        return [width, Math.round(y + height)]
      })
      .toEqual([390, 800])
  })

  test('inline mode opens no dialog, and rests on Connect or Account', async ({ page, host }) => {
    await host.wallet()
    await host.open({ inline: true })
    const inline = page.locator('.lk-inline')
    await expect(inline.getByRole('heading', { name: 'Choose a wallet' })).not.toBeFocused()
    await inline.getByRole('button', { name: 'Test Wallet' }).click()
    await expect(inline.getByRole('heading', { name: 'Account' })).toBeVisible()
    await page.getByTestId('network').click()
    await expect(inline.getByRole('heading', { name: 'Networks' })).toBeFocused()
    await inline.getByRole('button', { name: 'Local Two' }).click()
    await inline.getByRole('button', { name: 'Disconnect' }).click()
    await expect(inline.getByRole('heading', { name: 'Choose a wallet' })).toBeVisible()
    await expect(host.dialog).toHaveCount(0)
  })
})
