import { generateKeyPairSync, sign } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { BrowserContext } from '@playwright/test'
import { encodeFunctionData, parseAbi } from 'viem'
import { checkView } from '../harness/views.ts'
import { checkWindow, plugInPasskey, press } from './person.ts'
import { expect, test } from './world.ts'

/** Gives a function that names what was pressed, in any tab or frame, since it was last called. */
async function watchPresses(context: BrowserContext) {
  const names: string[] = []
  context.on('console', (line) =>
    names.push(...(/^pressed (.*)/.exec(line.text())?.slice(1) ?? [])),
  )
  await context.addInitScript(() => {
    const note = ({ target }) => {
      const control = target.closest('button, a, label')
      if (control) console.debug(`pressed ${control.ariaLabel ?? control.textContent}`)
    }
    addEventListener('click', note, true)
  })
  return () => names.splice(0)
}

const askingForEmail = ['Connect wallet', 'Continue with email']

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
    const presses = await watchPresses(context)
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
    expect([codes().length, presses()]).toEqual([1, askingForEmail])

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
    // Only a window that was opened by hand asks to compare codes.
    const comparing = expect.stringContaining('shows the code')
    expect(presses()).toEqual([
      expect.stringMatching(/^Email a code/),
      'Confirm',
      comparing,
      'Approve',
    ])
    await checkWindow(window, 'passkey-offer')
    await press(window, 'Add a passkey')
    await expect(window.getByRole('heading')).toHaveText('Your passkey is ready')

    await page.evaluate(() => latchkey.disconnect())
    await context.clearCookies()
    presses()
    await person.openModal()
    await expect(person.dialog.getByRole('button', { name: /passkey/ })).toBeVisible()
    await checkView(page, 'connect-passkey')
    await press(person.dialog, 'Continue with a passkey')
    await follow()
    await press(window, 'The codes match')
    await press(window, 'Use a passkey')
    expect(await person.connected()).toEqual(addresses)
    await expect(page.getByText('This is a new wallet')).toHaveCount(0)
    expect([codes().length, presses()]).toEqual([
      2,
      ['Connect wallet', 'Continue with a passkey', 'The codes match', 'Use a passkey'],
    ])
  })

  test('the emailed link logs in an app that was reloaded meanwhile, and the browser can approve', async ({
    context,
    page,
    person,
    world,
  }) => {
    const presses = await watchPresses(context)
    await person.visit('sameSite')
    const { links } = await person.askForEmail()
    await expect(person.dialog).toContainText('Open the link we sent')
    await page.reload()
    await person.openLink(links[0])
    await person.connected()
    await person.request(() => latchkey.signMessage({ message: 'Hello' }))
    await press(person.card, 'Approve')
    expect(await person.outcome()).toMatch(/^0x/)
    expect([world.mail.list(person.email).length, presses()]).toEqual([
      1,
      [...askingForEmail, 'Verify this browser', 'Approve'],
    ])
  })

  test('a project’s window takes one code, wears its look and reads its contract', async ({
    context,
    page,
    person,
    world,
  }) => {
    const presses = await watchPresses(context)
    const [logo, abi] = [test.info().outputPath('logo.png'), test.info().outputPath('abi.json')]
    const signatures = ['function play(uint256 round, bool open)']
    const to = `0x${'55'.repeat(20)}`
    await page.setContent('<body style="background:#1a73e8">')
    await page.screenshot({ path: logo, clip: { x: 0, y: 0, width: 64, height: 64 } })
    writeFileSync(abi, JSON.stringify(signatures))
    const look = '--accent #1a73e8 --background #ffffff --corners 2'.split(' ')
    await world.create('arena', '--email-login', 'window', '--logo', logo, ...look)
    const adding = `contract add arena --network eip155:31337 --address ${to} --name Arena --abi`
    await world.operate(...adding.split(' '), abi)

    await person.visit('crossSite', { wallet: { projectId: 'arena' } })
    await person.openModal()
    await person.dialog.getByRole('textbox', { name: 'Email' }).fill(person.email)
    await person.proveByEmail(await person.opens(() => page.keyboard.press('Enter')))
    const { evm } = await person.connected()

    await world.evm[0].rpc('anvil_setBalance', [evm, '0xde0b6b3a7640000'])
    const data = encodeFunctionData({ abi: parseAbi(signatures), args: [7n, true] })
    const window = await person.opens(() =>
      person.request((call) => latchkey.sendTransaction(call), { to, data }),
    )
    await expect(window.locator('main')).toContainText('Arena: playround7opentrue')
    await expect(window.locator('main')).not.toContainText('cannot tell')
    const approve = window.getByRole('button', { name: 'Approve' })
    await expect(approve).toBeEnabled()
    await expect(approve).toHaveCSS('background-color', 'rgb(26, 115, 232)')
    await checkWindow(window, 'own-look')
    await approve.click()
    expect(await person.outcome()).toMatch(/^0x/)
    expect([world.mail.list(person.email).length, presses()]).toEqual([
      1,
      [...askingForEmail, 'Email me a code', 'Confirm', 'Approve'],
    ])
  })

  test('a user of the app’s own JWT verifies a browser for the account page', async ({
    page,
    person,
    world,
  }) => {
    const { publicKey, privateKey } = generateKeyPairSync('ed25519')
    const keys = JSON.stringify({ keys: [publicKey.export({ format: 'jwk' })] })
    const server = createServer((_, response) => response.end(keys)).unref()
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const iss = `http://127.0.0.1:${server.address().port}`
    await world.create('club')
    await world.operate(
      ...`project jwt set club --issuer ${iss} --audience club --jwks ${iss}`.split(' '),
    )
    const claims = { iss, aud: 'club', sub: 'ann', exp: 2 ** 32, email_verified: true }
    const signed = [{ alg: 'EdDSA' }, { ...claims, email: person.email }]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.')
    const jwt = `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`

    await person.visit('crossSite', { wallet: { projectId: 'club' } })
    await page.evaluate(async (jwt) => (await embedded.auth.load()).connectJwt({ jwt }), jwt)
    await page.reload()
    const { evm } = await person.connected()
    const window = await person.openAccount()
    await expect(window.getByRole('heading')).toHaveText('Verify this browser')
    await person.proveByEmail(window)
    await expect(window.locator('main')).toContainText(evm)
    await expect(window.getByRole('listitem').first()).toHaveText(`Shop${person.email}`)

    await window.goto(`${world.url}/window?projectId=club`)
    await expect(window.locator('main')).toContainText('open this page from its wallet settings')
    await checkWindow(window, 'own-login')
    server.close().closeAllConnections()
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
