import { expect, test } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'

test('the email field is there on first paint, takes an address at once, and nothing moves', {
  tag: '@connect',
}, async ({ context, page, servers }) => {
  const held = Promise.withResolvers()
  await context.route(/\/frame\?|\/sections-/, (route) => held.promise.then(() => route.fallback()))
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.goto((await servers.demo('evm', 'embedded')).url)
  await page.getByRole('button', { name: 'Connect wallet' }).click()
  const dialog = page.getByRole('dialog')
  const field = dialog.getByRole('textbox', { name: 'Email' })
  const boxes = () => Promise.all([field.boundingBox(), dialog.locator('.lk-card').boundingBox()])
  await field.fill('early@example.com')
  await expect(dialog.locator('.lk-spinner')).toHaveCount(0)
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
