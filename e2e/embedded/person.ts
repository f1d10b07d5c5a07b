import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { expect, type FrameLocator, type Page } from '@playwright/test'
import { axeViolations } from '../harness/views.ts'
import type { World } from './world.ts'

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`

/** Playwright waits for a button to stop moving within its frame, but not for the frame itself. */
async function settle(frame: FrameLocator) {
  const fits = () =>
    frame.locator('html').evaluate((html) => html.scrollHeight <= html.clientHeight + 1)
  await expect.poll(fits).toBe(true)
  await frame.owner().evaluate(async (iframe) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
    const moves = iframe.closest('.lk-card')?.getAnimations() ?? []
    await Promise.allSettled(moves.map((move) => move.finished))
  })
}

export async function press(where: Pick<FrameLocator, 'getByRole'>, name: string | RegExp) {
  const button = where.getByRole('button', { name, exact: true })
  if ('owner' in where) await button.waitFor().then(() => settle(where))
  await button.click()
}

const passes = [
  { theme: 'light', dir: 'rtl', width: 320, height: 640 },
  { theme: 'dark', dir: 'ltr', width: 390, height: 700 },
]

/**
 * Checks one of the secure site's own pages with axe and for sideways overflow: light at 320 px
 * right-to-left, and dark. With `SCREENSHOTS=<folder>` it also saves pictures.
 */
export async function checkWindow(window: Page, name: string) {
  const folder = process.env.SCREENSHOTS
  const viewport = window.viewportSize()
  const root = window.locator('html')
  for (const pass of passes) {
    const label = `window-${name}-${pass.theme}`
    await window.setViewportSize(pass)
    await root.evaluate((html, { theme, dir }) => {
      Object.assign(html, { dir }).dataset.theme = theme
    }, pass)
    expect(await axeViolations(window), label).toEqual([])
    const overflow = await root.evaluate((html) => html.scrollWidth - html.clientWidth)
    expect(overflow, `${label} overflows sideways`).toBeLessThanOrEqual(0)
    if (folder) await window.screenshot({ path: join(folder, `${label}.png`), fullPage: true })
  }
  // Tabs share a window, and a narrow one keeps clicks from reaching another tab's frames.
  if (viewport) await window.setViewportSize(viewport)
}

/** A virtual authenticator belongs to one tab. Gives the function that unplugs it. */
export async function plugInPasskey(window: Page, hasPrf = true) {
  const session = await window.context().newCDPSession(window)
  await session.send('WebAuthn.enable')
  const { authenticatorId } = await session.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      ctap2Version: 'ctap2_1',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
      hasPrf,
    },
  })
  return () => session.send('WebAuthn.removeVirtualAuthenticator', { authenticatorId })
}

/** One person's moves in one browser. */
export function createPerson(page: Page, world: World, email = newEmail()) {
  const dialog = page.getByRole('dialog')
  async function nextMail(subject: RegExp, to = email) {
    for (;;) {
      const mail = await world.mail.next(to)
      if (subject.test(mail.subject))
        return { ...mail, code: /^(\d{6}|[A-Z]{4}-[A-Z]{4})$/m.exec(mail.text)?.[0] as string }
    }
  }
  const person = {
    page,
    email,
    dialog,
    nextMail,
    card: page.frameLocator('iframe[title="Secure approval"]'),
    async visit(...where: Parameters<World['appUrl']>) {
      await page.goto(world.appUrl(...where))
    },
    openModal: () => press(page, 'Connect wallet'),
    async askForEmail(address = email) {
      world.later()
      await person.openModal()
      await dialog.getByRole('textbox', { name: 'Email' }).fill(address)
      await page.keyboard.press('Enter')
      return nextMail(/^Sign in/, address)
    },
    async openLink(link: string, button = 'Verify this browser') {
      const tab = await page.context().newPage()
      await tab.goto(link)
      await press(tab, button)
      await expect(tab.getByRole('button')).toHaveCount(0)
      await tab.close()
    },
    /** Same-site only: the link alone logs in. */
    async logInByLink() {
      await person.openLink((await person.askForEmail()).links[0] as string)
      return person.connected()
    },
    typeCode: (code: string) => dialog.getByRole('textbox', { name: 'Sign-in code' }).fill(code),
    async connected(): Promise<{ evm: `0x${string}`; solana: string }> {
      await expect.poll(person.statuses).toEqual(['connected', 'connected'])
      return page.evaluate(() => ({
        evm: latchkey.getAccount('eip155').address,
        solana: latchkey.getAccount('solana').address,
      }))
    },
    statuses: () =>
      page.evaluate(() =>
        ['eip155', 'solana'].map((one) => window.latchkey?.getAccount(one).status),
      ),
    /** Gives the window that `action` opens. */
    async opens(action: () => unknown) {
      const opened = page.context().waitForEvent('page')
      await action()
      return opened
    },
    /** Starts a call in the app. `outcome` gives its result, or its error's message. */
    async request<Arg>(call: (arg: Arg) => unknown, arg?: Arg) {
      await page.evaluate(
        `void (window.outcome = (async () => (${call})(${JSON.stringify(arg)}))().catch((error) => error.message))`,
      )
    },
    outcome: () => page.evaluate(() => window.outcome),
    async confirmCode(window: Page, to = email) {
      await window
        .getByRole('textbox', { name: 'Security code' })
        .fill((await nextMail(/security code/, to)).code)
      await press(window, 'Confirm')
    },
    async proveByEmail(window: Page) {
      world.later()
      await press(window, /^Email (a|me a) code/)
      await person.confirmCode(window)
    },
    async openSettings() {
      await page.evaluate(() => latchkey.open())
      await press(dialog, /^Wallet settings/)
    },
    async openAccount() {
      await person.openSettings()
      const window = await person.opens(() =>
        dialog.getByRole('link', { name: /^Security/ }).click(),
      )
      await page.evaluate(() => latchkey.close())
      return window
    },
  }
  return person
}

export type Person = ReturnType<typeof createPerson>
