import { randomUUID } from 'node:crypto'
import type { Journey } from './visit.ts'

// Selectors by class are the quick ones, and polling must not slow the page down.
const account = '.lk-trigger:has-text("0x")'
// Playwright would first wait for the button to be still, on the clock.
const atOnce = { force: true }

const byPhone: Journey = async ({ page, press, time }) => {
  await press('Connect wallet')
  const row = page.locator('.lk-dialog button', { hasText: 'WalletConnect' })
  await time('Click to QR code', () => row.click(atOnce), page.locator('.lk-qr > svg').first())
}

const byEmail: Journey = async ({ page, demo, press, pause, time }) => {
  const email = `${randomUUID()}@example.com`
  await press('Connect wallet')
  await page.getByRole('textbox', { name: 'Email' }).fill(email)
  await pause()
  await page.keyboard.press('Enter')
  const { text, links } = await demo.nextMail(email)
  await press('Enter the code instead')
  const code = `${/^\d{6}$/m.exec(text)}`
  await page.getByRole('textbox', { name: 'Sign-in code' }).fill(code.slice(0, 5))
  await time(
    'Last digit to address',
    () => page.keyboard.type(code.slice(5)),
    page.locator(account),
  )

  const tab = await page.context().newPage()
  await tab.goto(`${links[0]}`)
  const verify = tab.getByRole('button', { name: 'Verify this browser' })
  await verify.click()
  await verify.waitFor({ state: 'detached' })
  await tab.close()
  await page.reload()
  await press('Get play money')
  await page.getByText('Ten coins arrived').waitFor()
  const send = page.locator('button', { hasText: 'Send 0.01 ETH' })
  await send.scrollIntoViewIfNeeded()
  const armed = page
    .frameLocator('iframe[title="Secure approval"]')
    .locator('button:enabled:not([aria-disabled=true])', { hasText: 'Approve' })
  await time('Click to armed Approve', () => send.click(atOnce), armed)
}

const toTokens: Journey = async ({ page, press, time }) => {
  await press('Connect wallet')
  await page.locator('.lk-dialog button', { hasText: 'Test Wallet' }).click()
  await page.locator(account).waitFor()
  const token = page.locator('.lk-dialog').getByText('DUSD').first()
  await time('Click to tokens', () => page.locator(account).click(atOnce), token)
}

export const journeys: Journey[] = [byPhone, byEmail, toTokens]
