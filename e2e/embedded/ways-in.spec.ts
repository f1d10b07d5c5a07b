import { checkView } from '../harness/views.ts'
import { checkWindow, plugInPasskey, press } from './person.ts'
import { expect, test } from './world.ts'

test.describe('the ways in', { tag: '@embedded' }, () => {
  test('a code logs in, one more verifies across a reload, and then a passkey needs no email', async ({
    context,
    page,
    person,
    world,
  }) => {
    await context.addInitScript(() => {
      // One tab keeps the authenticator, so each window is opened there by its link.
      window.open = () => null
      window.close = () => {}
    })
    const window = await context.newPage()
    await plugInPasskey(window)
    async function follow() {
      await window.goto('about:blank')
      await window.goto((await person.dialog.getByRole('link').getAttribute('href')) ?? '')
    }
    const codes = () => world.mail.list(person.email).filter(({ text }) => /10 minutes/.test(text))

    await person.visit('crossSite')
    await person.typeCode((await person.askForEmail()).code)
    const addresses = await person.connected()
    await expect(page.getByText(`This is a new wallet, made for ${person.email}`)).toBeVisible()
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/new-wallet.png` })
    expect(codes()).toHaveLength(1)

    await person.request(() => latchkey.signMessage({ message: 'Hello' }))
    await follow()
    await press(window, /^Email a code/)
    await expect(window.getByRole('textbox', { name: 'Security code' })).toBeVisible()
    await window.reload()
    await person.confirmCode(window)
    await window.getByRole('checkbox').check()
    await press(window, 'Approve')
    expect(await person.outcome()).toMatch(/^0x/)
    await expect(window.getByRole('heading')).toHaveText('Skip the email next time')
    await checkWindow(window, 'passkey-offer')
    await press(window, 'Add a passkey')
    await expect(window.getByRole('heading')).toHaveText('Your passkey is ready')

    await page.evaluate(() => latchkey.disconnect())
    await context.clearCookies()
    await person.openModal()
    await expect(person.dialog.getByRole('button', { name: /passkey/ })).toBeVisible()
    await checkView(page, 'connect-passkey')
    await press(person.dialog, 'Continue with a passkey')
    await follow()
    await press(window, 'The codes match')
    await press(window, 'Use a passkey')
    expect(await person.connected()).toEqual(addresses)
    await expect(page.getByText('This is a new wallet')).toHaveCount(0)
    expect(codes()).toHaveLength(2)
  })

  test('the emailed link logs in an app that was reloaded meanwhile', async ({ page, person }) => {
    await person.visit('sameSite')
    const { links } = await person.askForEmail()
    await expect(person.dialog).toContainText('Open the link we sent')
    await page.reload()
    await person.openLink(links[0])
    await person.connected()
  })

  test('an app inside another origin’s frame is told so', async ({ page, world }) => {
    await page.goto(world.appUrl('unlisted'))
    await page.evaluate((src) => {
      const style = 'width:800px;height:650px'
      document.body.replaceChildren(Object.assign(document.createElement('iframe'), { src, style }))
    }, world.appUrl('sameSite'))
    const app = page.frameLocator('body > iframe')
    await app.getByRole('button', { name: 'Connect wallet' }).click()
    await expect(app.getByRole('alert')).toContainText('do not work inside another site')
  })
})
