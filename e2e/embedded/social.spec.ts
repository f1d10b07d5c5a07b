import type { Page } from '@playwright/test'
import { checkView } from '../harness/views.ts'
import { checkWindow, type Person, press } from './person.ts'
import { expect, test } from './world.ts'

const choose = (person: Person, name: string) =>
  person.opens(() => press(person.dialog, `Continue with ${name}`))

async function signInAtProvider(window: Page, name: string) {
  await window.getByLabel('User name').fill(name)
  await press(window, 'Sign in')
}

test.describe('a social wallet', { tag: '@embedded' }, () => {
  test('OpenID Connect gives the same wallet with an opener and without one', async ({
    page,
    person,
    inAnotherBrowser,
  }) => {
    await person.visit('crossSite')
    await person.openModal()
    await expect(person.dialog.getByRole('list', { name: 'Social accounts' })).toMatchAriaSnapshot(`
      - list:
        - /children: equal
        - listitem:
          - button "Continue with Acme"
        - listitem:
          - button "Continue with Farcaster"
        - listitem:
          - button "Continue with a passkey"
    `)
    const window = await choose(person, 'Acme')
    await press(window, 'Cancel')
    await expect(window.getByRole('alert')).toHaveText('Signing in was cancelled.')
    await checkView(page, 'connecting-social')
    await press(window, 'Continue with Acme')
    await signInAtProvider(window, 'grace')
    const addresses = await person.connected()

    const other = await inAnotherBrowser()
    await other.page.addInitScript(() => {
      const open = window.open
      window.open = (url) => open(url, '_blank', 'noopener')
    })
    await other.visit('crossSite')
    await other.openModal()
    const orphan = await choose(other, 'Acme')
    expect(await orphan.evaluate(() => window.opener)).toBeNull()
    await expect(orphan.getByRole('heading')).toHaveText('Is this your sign-in?')
    await expect(other.dialog).toContainText(
      `the code is ${await orphan.getByText(/^\d{4}$/).innerText()}`,
    )
    await checkWindow(orphan, 'match')
    await press(orphan, 'The codes match')
    await signInAtProvider(orphan, 'grace')
    expect(await other.connected()).toEqual(addresses)
  })

  test('Farcaster binds an email in the window, and later scans in the modal', async ({
    page,
    person,
    world,
  }) => {
    await person.visit('sameSite')
    await person.openModal()
    const window = await choose(person, 'Farcaster')
    const scan = async (where: Page) =>
      world.farcaster.approve({
        url:
          (await where.getByRole('link', { name: /^Open Farcaster/ }).getAttribute('href')) ?? '',
        fid: 77,
        username: 'lin',
      })
    await expect(window.getByRole('img')).toBeVisible()
    await checkWindow(window, 'farcaster')
    await scan(window)
    await window.getByLabel('Email').fill(person.email)
    expect(await person.statuses()).toEqual(['disconnected', 'disconnected'])
    await person.proveByEmail(window)
    const addresses = await person.connected()

    await page.evaluate(() => latchkey.disconnect())
    await page.reload()
    await person.openModal()
    await press(person.dialog, 'Continue with Farcaster')
    const link = person.dialog.getByRole('link', { name: /^Open Farcaster/ })
    const abandoned = await link.getAttribute('href')
    await checkView(page, 'connecting-farcaster')
    await press(person.dialog, 'Back')
    await press(person.dialog, 'Continue with Farcaster')
    await expect(link).not.toHaveAttribute('href', abandoned ?? '')
    await scan(page)
    expect(await person.connected()).toEqual(addresses)
  })
})
