import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { parseEther } from 'viem'
import { press } from '../embedded/person.ts'
import { expect, test as shopping } from '../swap/shopper.ts'
import { test as hosted } from './host.ts'
import { translatePage } from './host-translator.ts'

const tag = '@connect'

for (const obedient of [true, false])
  shopping(
    `connect, send and swap finish under a translator that ${obedient ? 'heeds' : 'ignores'} our marks`,
    { tag },
    async ({ page, demo, shopper }) => {
      const { dialog, press, balanceOf } = shopper
      const { address: to } = evmAccount(obedient ? 901 : 902)
      async function expectFiguresKept() {
        const translated = await page.locator('.lk-root font > font').allTextContents()
        expect(translated.length).toBeGreaterThan(2)
        if (obedient) expect(translated.filter((text) => /\d/.test(text))).toEqual([])
      }
      await page.addInitScript(translatePage, { obedient })
      await shopper.enter()
      await expect(dialog.locator('.lk-balance')).toContainText('100 ETH')
      await expectFiguresKept()

      await press('Send')
      await dialog.getByRole('textbox', { name: 'Amount' }).fill('1.5')
      await dialog.getByRole('textbox').last().fill(to)
      await press('Review')
      await expect(dialog.locator('.lk-preview')).toContainText('1.5 ETH')
      await expectFiguresKept()
      await press('Send')
      await press('Done')
      expect(await balanceOf(undefined, to)).toBe(parseEther('1.5'))
      await expect(dialog.locator('.lk-balance')).toContainText('98.499 ETH')

      await press('Swap')
      await press(/^Token to receive/)
      await dialog.getByRole('searchbox').fill('dusd')
      await dialog.getByRole('listitem').first().getByRole('button').click()
      for (const [amount, fee] of [
        ['2', '0.001 ETH'],
        ['0.1', '0.00005 ETH'],
      ]) {
        await dialog.getByRole('textbox', { name: 'You pay' }).fill(amount)
        await expect(shopper.fact('Fee (Uniswap v3)')).toHaveText(fee)
      }
      await press('Review')
      await expect(dialog.getByRole('heading', { name: 'Review swap' })).toBeVisible()
      await expectFiguresKept()
      await press('Swap')
      await expect(dialog.getByText('Swap complete')).toBeVisible()
      expect(await balanceOf(demo.handles.gateway.tokens.dollar)).toBeGreaterThan(0n)
    },
  )

shopping('email login finishes under a translator', { tag }, async ({ context, page, servers }) => {
  await page.addInitScript(translatePage, { obedient: false })
  await page.goto((await servers.demo('evm', 'embedded', 'walletconnect')).url)
  await press(page, 'Connect wallet')
  await page.getByRole('dialog').getByRole('textbox', { name: 'Email' }).fill('lu@example.com')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('Open the link we sent')
  const inbox = await context.newPage()
  await inbox.goto(await page.locator('a', { hasText: 'Open the inbox' }).getAttribute('href'))
  const opened = context.waitForEvent('page')
  await inbox
    .getByRole('link', { name: /#link=/ })
    .first()
    .click()
  await press(await opened, 'Verify this browser')
  await expect(page.getByRole('banner').getByRole('button', { name: /0x\w+…/ })).toBeVisible()
})

hosted(
  'a view that throws leaves the app standing, and can be tried again',
  { tag },
  async ({ page, host }) => {
    const wallet = await host.wallet()
    await host.open({ production: true })
    await host.connect(wallet)
    await page.evaluate(() => {
      const [{ NumberFormat }, { error }] = [Intl, console]
      window.mend = () => Object.assign(Intl, { NumberFormat }) && Object.assign(console, { error })
      Intl.NumberFormat = undefined
      console.error = () => {}
    })
    await host.button.click()
    await expect(host.dialog).toContainText('This screen ran into a problem')
    await host.expectState(`connected ${wallet.address} 31337`)
    await page.evaluate(() => void mend())
    await host.dialog.getByRole('button', { name: 'Try again' }).click()
    await expect(host.dialog.locator('.lk-balance')).toContainText('ETH')

    // A fault in the dialog itself closes it, and the next click starts afresh.
    await page.keyboard.press('Escape')
    await page.evaluate(() => {
      const { showModal } = HTMLDialogElement.prototype
      console.error = () => {
        HTMLDialogElement.prototype.showModal = showModal
        window.failed = true
      }
      HTMLDialogElement.prototype.showModal = undefined
    })
    await host.button.click()
    await page.waitForFunction(() => window.failed && !latchkey.getState().modal.open)
    await host.button.click()
    await expect(host.dialog.locator('.lk-balance')).toContainText('ETH')
  },
)
