import { expect, test } from '../harness/test.ts'
import { press } from './person.ts'

test('the demo logs in from its own inbox and sends play money', { tag: '@embedded' }, async ({
  context,
  page,
  servers,
}) => {
  await page.goto((await servers.demo('evm', 'embedded', 'sign-in', 'users')).url)
  await press(page, 'Connect wallet')
  await page.getByRole('dialog').getByRole('textbox', { name: 'Email' }).fill('ada@example.com')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('Open the link we sent')

  const inbox = await context.newPage()
  await inbox.goto(
    (await page.locator('a', { hasText: 'Open the inbox' }).getAttribute('href')) ?? '',
  )
  const opened = context.waitForEvent('page')
  await inbox.getByRole('link', { name: /#link=/ }).click()
  await press(await opened, 'Verify this browser')

  await press(page, 'Sign in')
  await expect(page.getByTestId('sign-in')).toHaveText('signedIn')
  await press(page, 'Read the members’ route')
  await expect(page.getByTestId('members')).toHaveText('200 Welcome, ada@example.com.')
  const heard = () =>
    page.evaluate(async () => (await (await fetch('/api/webhooks')).json()).length)
  await expect.poll(heard).toBe(2)
  await press(page, 'Show what the server heard')
  await expect(page.getByTestId('webhooks')).toContainText('user.created ada@example.com')

  await press(page, 'Get play money')
  await expect(page.getByText('Ten coins arrived')).toBeVisible()
  await page.getByRole('region', { name: /^Send/ }).getByRole('button').first().click()
  const card = page.frameLocator('iframe[title="Secure approval"]')
  await expect(card.locator('main')).toContainText(/Send [\d.]+ ETH/)
  await press(card, 'Approve')
  await expect(page.getByRole('region', { name: /^Send/ })).toContainText(/0x[\da-f]{64}/)
})
