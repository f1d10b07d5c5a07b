import { expect, test } from './host.ts'
import { changedStyles, sheets } from './host-sheets.ts'

const legal = { termsUrl: '/terms', features: { legalCheckbox: true } }

test.describe('the host page’s look and layout', { tag: '@connect' }, () => {
  test('no framework or reset changes the button or a view, before or after ours', async ({
    page,
    host,
  }) => {
    const changes = (selector) => page.evaluate(changedStyles, { selector, sheets })
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await host.wallet()
    await host.open({ options: legal })
    expect.soft(await changes('.lk-trigger'), 'button').toEqual([])
    await host.button.focus()
    await host.button.hover()
    expect.soft(await changes('.lk-trigger'), 'hovered button').toEqual([])

    await host.button.click()
    await expect(host.rows).toBeDisabled()
    await host.dialog.getByRole('link').hover()
    expect.soft(await changes('.lk-dialog'), 'Connect').toEqual([])
    await host.dialog.getByRole('checkbox').check()
    await host.rows.click()
    await expect(host.dialog).toBeHidden()
    await host.button.click()
    await expect(host.dialog.locator('.lk-balance')).toContainText('ETH')
    await host.dialog.getByRole('button', { name: 'Accounts' }).hover()
    expect.soft(await changes('.lk-dialog'), 'Account').toEqual([])
    await host.dialog.getByRole('button', { name: 'Send' }).click()
    await host.dialog.getByRole('textbox').first().focus()
    expect.soft(await changes('.lk-dialog'), 'Send').toEqual([])
  })

  test('the page’s variables, its rules for our classes and its class on the button apply', async ({
    page,
    host,
  }) => {
    await host.open({ options: { themeMode: 'light' }, button: { className: 'wide' } })
    await page.evaluate(() => {
      const sheet = (textContent) => Object.assign(document.createElement('style'), { textContent })
      document.head.prepend(
        sheet(`.lk-root { --lk-background: rgb(1, 2, 3) } :root { --lk-radius: 2px }
          @layer utilities { .wide { width: 300px; margin-top: 7px } }`),
      )
      document.head.append(sheet('.lk-button { background: rgb(4, 5, 6) } .lk-card { border: 0 }'))
    })
    await expect(host.button).toHaveCSS('background-color', 'rgb(4, 5, 6)')
    await expect(host.button).toHaveCSS('border-radius', '2px')
    await expect(host.button).toHaveCSS('width', '300px')
    await expect(host.button).toHaveCSS('margin-top', '7px')
    await host.button.click()
    await expect(host.dialog.locator('.lk-card')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
    await expect(host.dialog.locator('.lk-card')).toHaveCSS('border-top-width', '0px')
  })

  test('the button submits no form of the page', async ({ page, host }) => {
    await host.open()
    await host.button.evaluate((button) => {
      const form = document.createElement('form')
      form.onsubmit = () => {
        window.submitted = true
        return false
      }
      button.parentElement.before(form)
      form.append(button.parentElement)
    })
    await host.button.click()
    await expect(host.dialog).toBeVisible()
    expect(await page.evaluate(() => window.submitted)).toBeUndefined()
  })

  for (const shadow of ['inside', 'outside'])
    test(`in a shadow root, with the stylesheet ${shadow}`, async ({ page, host }) => {
      const wallet = await host.wallet()
      await host.open({ shadow })
      await host.button.press('Enter')
      await expect(host.dialog.locator('.lk-card')).toHaveCSS('background-color', 'rgb(22, 19, 15)')
      for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
      await host.expectState(`connected ${wallet.address} 31337`)
      await expect(host.button).toBeFocused()
    })

  test.describe('on a phone', () => {
    test.use({ viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true })

    test('the sheet stays on screen in a page that is too wide', async ({ page, host }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await host.open()
      await page.addStyleTag({ content: 'h1 { width: 1000px }' })
      await expect.poll(() => page.evaluate(() => innerWidth)).toBeGreaterThan(900)
      await page.evaluate(() => latchkey.open())
      const edges = (card) => {
        const { left, right, bottom } = card.getBoundingClientRect()
        const { offsetLeft, offsetTop, scale } = visualViewport
        return [left - offsetLeft, right - offsetLeft, bottom - offsetTop].map((edge) =>
          Math.round(edge * scale),
        )
      }
      await expect
        .poll(() => host.dialog.locator('.lk-card').evaluate(edges))
        .toEqual([0, 390, 700])
    })
  })

  test('with forced colours, what is drawn by a background or a gap still shows', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await page.emulateMedia({ forcedColors: 'active' })
    await host.open()
    wallet.answerNext('hold')
    await host.choose()
    const color = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], name)
    const canvas = await color('.lk-card', 'backgroundColor')
    expect(await color('.lk-pins i', 'backgroundColor')).not.toBe(canvas)
    expect(await color('.lk-spinner', 'borderRightColor')).not.toBe(
      await color('.lk-spinner', 'borderTopColor'),
    )
  })

  test('focus stays where the visitor put it right after opening', async ({ page, host }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await host.wallet()
    await host.open()
    // As soon as the dialog shows, which is before StrictMode has run its effects a second time.
    await page.evaluate(() => {
      const observer = new MutationObserver(() => {
        const row = document.querySelector('dialog[open] .lk-row')
        row?.focus()
        if (row) observer.disconnect()
      })
      observer.observe(document.body, { childList: true, subtree: true })
      latchkey.open()
    })
    await expect(host.rows).toBeVisible()
    await page.evaluate(() => new Promise(requestIdleCallback))
    await expect(host.rows).toBeFocused()
  })

  test('an inline modal comes into sight when it is asked for, and not before', async ({
    page,
    host,
  }) => {
    await host.open({ inline: 'far' })
    const inline = page.locator('.lk-inline')
    await expect(inline.getByRole('heading', { name: 'Choose a wallet' })).not.toBeInViewport()
    for (const [button, name] of [
      [host.button, 'Choose a wallet'],
      [host.button, 'Choose a wallet'],
      [page.getByTestId('network'), 'Networks'],
    ]) {
      await button.click()
      await expect(inline.getByRole('heading', { name })).toBeInViewport()
      await expect(inline.getByRole('heading', { name })).toBeFocused()
    }
  })

  test('the terms box follows a new client', async ({ page, host }) => {
    await host.wallet()
    await host.open({ inline: true, options: legal })
    const row = page.getByRole('button', { name: 'Test Wallet' })
    await page.getByRole('checkbox').check()
    await expect(row).toBeEnabled()
    await page.evaluate(() => replaceClient())
    await expect(row).toBeDisabled()
    await expect(page.getByRole('checkbox')).not.toBeChecked()
    await page.getByRole('checkbox').check()
    await expect(row).toBeEnabled()
  })
})
