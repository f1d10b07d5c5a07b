import { gzipSync } from 'node:zlib'
import { base, mainnet } from '@latchkey/core/networks'
import { checkView } from '../harness/views.ts'
import { test as shopping } from '../swap/shopper.ts'
import { choose, test as pairing, readCode } from '../walletconnect/fixtures.ts'
import { expect, test } from './host.ts'

const drawn = '[data-mark="drawn"] > svg'

test("wallets and networks show their marks under default-src 'self', fetched after the click", {
  tag: '@connect',
}, async ({ page, host }) => {
  const fetched = []
  page.on('request', (request) => request.url().includes('/mark-') && fetched.push(request))
  // Among the heaviest marks. Their own icons are `data:` URLs, which the policy blocks.
  const names = ['MetaMask', 'Rabby Wallet', 'Rainbow', 'Phantom', 'Trust Wallet', 'Ledger Live']
  for (const name of names) await host.wallet({ name })
  await host.open({ networks: [...host.networks, mainnet, base] }, '?csp')
  await page.waitForLoadState('networkidle')
  // The page has a NetworkButton, which looks its network up.
  expect(fetched.map((request) => /mark-[a-z]+/.exec(request.url())[0])).toEqual(['mark-network'])

  await host.button.click()
  await expect(host.rows.locator(drawn)).toHaveCount(names.length)
  const bodies = await Promise.all(
    fetched.map(async (request) => (await request.response()).body()),
  )
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)
  expect(bytes).toBeLessThanOrEqual(12_000)
  await checkView(page, 'connect-marks')

  await page.keyboard.press('Escape')
  await page.getByTestId('network').click()
  const row = (name) => host.dialog.getByRole('button', { name })
  await expect(row('Base').locator(drawn)).toBeVisible()
  await expect(row('Local Two').locator('.lk-logo')).toHaveAttribute('data-monogram', 'L')
})

test('a mark that cannot be fetched gives way to the monogram', { tag: '@connect' }, async ({
  page,
  host,
}) => {
  await host.wallet({ name: 'MetaMask' })
  await page.route('**/mark-*', (route) => route.abort())
  await host.open({}, '?csp')
  await host.button.click()
  await expect(host.rows.locator('.lk-logo')).toHaveAttribute('data-monogram', 'M')
})

pairing(
  'the QR code carries the wallet’s mark and decodes, also with forced colours',
  { tag: '@connect' },
  async ({ page, visit }) => {
    await visit()
    await choose(page, 'MetaMask')
    await expect(page.locator(`.lk-qr ${drawn}`)).toBeVisible()
    const uri = await readCode(page)
    await checkView(page, 'qr-mark')
    await page.setViewportSize({ width: 320, height: 640 })
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' })
    await page.addStyleTag({
      content: '* { background: black !important; color: white !important }',
    })
    expect(await readCode(page)).toBe(uri)
  },
)

shopping('Account leads with the total value', { tag: '@connect' }, async ({ page, shopper }) => {
  await shopper.enter()
  await expect(shopper.dialog.locator('.lk-balance')).toHaveText('Total value$250,000.00 100 ETH')
  await checkView(page, 'account-total')
})
