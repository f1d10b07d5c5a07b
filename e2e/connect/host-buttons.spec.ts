import { checkView } from '../harness/views.ts'
import { expect, test } from './host.ts'

test.describe('an app’s own arrangement', { tag: '@connect' }, () => {
  test('a WalletButton goes straight to its wallet, or to how to get it', async ({
    page,
    host,
  }) => {
    const other = await host.wallet()
    const wallet = await host.wallet({ name: 'Coinbase Wallet', accounts: [3] })
    await host.open({ walletButtons: ['coinbase', 'io.metamask', 'Nowhere'] })
    const button = page.getByTestId('coinbase')

    await page.getByRole('button', { name: 'MetaMask' }).click()
    await expect(host.dialog.getByRole('link', { name: /Get MetaMask/ })).toBeVisible()
    await page.keyboard.press('Escape')
    await page.getByTestId('Nowhere').click()
    await expect(host.rows).toHaveCount(2)
    await page.keyboard.press('Escape')

    wallet.answerNext('reject')
    await button.click()
    await expect(host.dialog).toContainText('Connection declined')
    await page.keyboard.press('Escape')
    await button.press('Enter')
    await host.expectState(`connected ${wallet.address} 31337`)
    await expect(button).toHaveText('Coinbase Wallet Connected')
    await expect(button).toBeFocused()
    await button.click()
    await expect(host.dialog.getByRole('heading', { name: 'Account' })).toBeVisible()
    expect(other.prompts).toEqual([])
  })

  test('groups lead the list, and the terms gate them and a WalletButton', async ({
    page,
    host,
  }) => {
    await host.wallet()
    const wallet = await host.wallet({ name: 'Rainbow', accounts: [3] })
    const groups = [
      { name: 'Recommended', wallets: ['rainbow', 'MetaMask', 'solflare', 'no such wallet'] },
      { name: 'Again', wallets: ['me.rainbow'] },
    ]
    const legal = { termsUrl: '/terms', features: { legalCheckbox: true } }
    await host.open({ walletButtons: ['Rainbow'], options: { wallets: { groups }, ...legal } })
    await page.getByTestId('Rainbow').click()
    const rows = host.dialog.getByRole('list', { name: 'Recommended' }).getByRole('button')
    await expect(rows).toHaveText([/Rainbow\s+Installed/, /MetaMask/])
    await expect(host.dialog.locator('h3')).toHaveText(['Recommended', 'Other wallets'])
    await expect(host.rows).toHaveText([/Test Wallet/])
    for (const row of await rows.all()) await expect(row).toBeDisabled()
    expect(wallet.prompts).toEqual([])
    await host.dialog.getByRole('checkbox').check()
    await checkView(page, 'connect-groups')
    await rows.first().click()
    await host.expectState(`connected ${wallet.address} 31337`)
  })

  test('the button shows the network, the balance and the app’s avatar', async ({ page, host }) => {
    const wallet = await host.wallet({ accounts: [4] })
    await host.open({ details: true, avatar: true })
    await page.addStyleTag({ content: 'b { color: rgb(1, 2, 3) }' })
    await host.connect(wallet)
    const button = page.getByTestId('account')
    await expect(button).toHaveAccessibleName('Local One 10,000 ETH 0x15d3…6A65')
    await expect(button.locator('.initials')).toHaveCSS('color', 'rgb(1, 2, 3)')
    await button.click()
    await expect(host.dialog.locator('.initials')).toHaveText('15')
  })

  test('requestAccount says that the visitor left, or gives the account', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await host.open()
    const request = () => page.evaluate(() => requestAccount(latchkey))
    const left = request()
    await host.dialog.getByRole('button', { name: 'Close' }).click()
    expect(await left).toEqual({ status: 'left' })

    const joined = request()
    wallet.answerNext('reject')
    await host.rows.click()
    await host.dialog.getByRole('button', { name: 'Try again' }).click()
    expect(await joined).toMatchObject({
      status: 'connected',
      account: { address: wallet.address },
    })
  })

  test('in a Safe’s frame on another origin, the app connects with no click', async ({
    page,
    host,
  }) => {
    const safe = { safeAddress: '0x1111111111111111111111111111111111111111', chainId: 31338 }
    await host.open()
    const app = new URL(page.url())
    const hostname = app.hostname === 'localhost' ? '127.0.0.1' : 'localhost'
    const parent = Object.assign(new URL(app), { hostname }).origin
    await page.addInitScript((origin) => (setup.options = { safeOrigins: [origin] }), parent)
    await page.goto(parent)
    await page.evaluate(
      ({ safe, src }) => {
        addEventListener('message', ({ source, origin, data: { id, method } }) => {
          if (method === 'getSafeInfo')
            source.postMessage({ id, success: true, data: safe }, origin)
        })
        document.body.append(Object.assign(document.createElement('iframe'), { src }))
      },
      { safe, src: app.href },
    )
    for (const hook of ['latchkey', 'wagmi'])
      await expect(page.frameLocator('iframe').getByTestId(hook)).toHaveText(
        `connected ${safe.safeAddress} 31338`,
      )
  })
})
