import { expect, test } from './host.ts'

test('inline, a view that the page opened leads back', { tag: '@connect' }, async ({
  page,
  host,
}) => {
  await host.wallet()
  await host.open({ inline: true })
  const inline = page.locator('.lk-inline')
  const back = inline.getByRole('button', { name: 'Back' })
  for (const home of ['Choose a wallet', 'Account']) {
    if (home === 'Account') await inline.getByRole('button', { name: 'Test Wallet' }).click()
    await expect(inline.getByRole('heading', { name: home })).toBeVisible()
    await page.getByTestId('network').click()
    await back.click()
    await expect(inline.getByRole('heading', { name: home })).toBeVisible()
    await expect(back).toHaveCount(0)
  }
})
