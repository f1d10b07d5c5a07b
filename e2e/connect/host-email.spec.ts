import { expect, test } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'

test('the email field is there on first paint, takes an address at once, and nothing moves', {
  tag: '@connect',
}, async ({ context, page, servers }) => {
  const held = Promise.withResolvers()
  await context.route(/\/frame\?|\/sections-/, (route) => held.promise.then(() => route.fallback()))
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.goto((await servers.demo('evm', 'embedded', 'walletconnect')).url)
  await page.getByRole('button', { name: 'Connect wallet' }).click()
  const dialog = page.getByRole('dialog')
  const field = dialog.getByRole('textbox', { name: 'Email' })
  const boxes = () => Promise.all([field.boundingBox(), dialog.locator('.lk-card').boundingBox()])
  await field.fill('early@example.com')
  await expect(dialog.locator('.lk-spinner')).toHaveCount(0)
  await expect(dialog.getByRole('button', { name: 'MetaMask' })).toBeVisible()
  const first = await boxes()

  const mail = Promise.withResolvers()
  await context.route('**/email/send', (route) => mail.promise.then(() => route.fallback()))
  await field.press('Enter')
  held.resolve()
  await expect(dialog.getByRole('list', { name: 'Social accounts' })).toBeVisible()
  expect(await boxes()).toEqual(first)
  await checkView(page, 'connect-email')
  mail.resolve()
  await expect(dialog).toContainText('early@example.com')
})

test('nor do the listed wallets move the email field', { tag: '@connect' }, async ({
  page,
  servers,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.goto((await servers.demo('evm', 'embedded', 'walletconnect')).url)
  // The idle page fetches their code.
  const rows = await page.waitForFunction(
    () =>
      performance.getEntriesByType('resource').find(({ name }) => /\/suggested-/.test(name))?.name,
  )
  await page.evaluate((url) => import(url).then(() => {}), rows)
  await page.evaluate(() => {
    window.places = new Set()
    requestAnimationFrame(function look() {
      const field = document.querySelector('dialog[open] .lk-input')
      if (field) places.add(field.getBoundingClientRect().top)
      requestAnimationFrame(look)
    })
  })
  await page.getByRole('button', { name: 'Connect wallet' }).click()
  await expect(page.getByRole('button', { name: 'MetaMask' })).toBeVisible()
  await expect(page.getByRole('list', { name: 'Social accounts' })).toBeVisible()
  expect(await page.evaluate(() => [...places])).toHaveLength(1)
})
