import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listen, readStatic } from '@latchkey/demo/server'
import { startAnvil } from '@latchkey/devnet/evm'
import { createEvmWallet } from '@latchkey/devnet/evm-wallet'
import { startMailServer } from '@latchkey/devnet/mail'
import { installEvmWallet } from '@latchkey/devnet/playwright'
import { startPostgres } from '@latchkey/devnet/postgres'
import { recoverMessageAddress, verifyMessage } from 'viem'
import { createPerson, press } from '../embedded/person.ts'
import { startWalletSite } from '../harness/secure-site.ts'
import { expect } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'
import { test as base } from './outside.ts'

const test = base.extend({
  /** A secure site, and a host that serves `world.folder` under a strict policy. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async world({}, use) {
    const [probe, chain, mail, postgres] = await Promise.all([
      listen(0, () => new Response()),
      startAnvil({ chainId: 1 }),
      startMailServer(),
      startPostgres(),
    ])
    const url = probe.url.replace('localhost', 'wallet.shop.localhost')
    const policy = `default-src 'self'; img-src 'self' data:; frame-src ${url}; connect-src ${url} ${chain.url}`
    const host = await listen(0, async (request) => {
      const response = await readStatic(world.folder, request)
      response.headers.set('content-security-policy', policy)
      return response
    })
    const origin = host.url.replace('localhost', 'app.shop.localhost')
    const world = { url, origin, chain, mail, folder: '', later() {} }
    await probe.stop()
    const site = await startWalletSite({ url, origin, chain, mail, postgres })
    await use(world)
    await site.close()
    await Promise.all([host, chain, mail, postgres].map((server) => server.stop()))
  },
})

const apps = {
  async html(app, { chain, url }) {
    const settings = `export const rpcUrl = '${chain.url}', walletUrl = '${url}'`
    writeFileSync(join(app.folder, 'public/settings.js'), settings)
    return join(app.folder, 'public')
  },
  vue: (app) => join(app.folder, 'dist'),
}

test.describe.configure({ timeout: 300_000 })

for (const [name, finish] of Object.entries(apps))
  test(`the ${name} example connects, signs and logs in by email, with no React @adopt`, async ({
    page,
    context,
    outside,
    world,
    watch,
  }) => {
    const app = outside.copy(`examples/${name}`, {
      VITE_RPC_URL: world.chain.url,
      VITE_WALLET_URL: world.url,
    })
    await app.install('pnpm')
    await app.run('pnpm', 'build')
    world.folder = await finish(app, world)
    expect(existsSync(join(app.folder, 'node_modules/.pnpm/node_modules/react'))).toBe(false)

    const wallet = createEvmWallet({ networks: [world.chain.network] })
    await installEvmWallet(context, wallet)
    const violations: string[] = []
    page.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && violations.push(line.text()),
    )
    const person = createPerson(page, world)
    const button = page.locator('latchkey-button').getByRole('button')
    async function signedBy(address) {
      await expect(page.locator('main > output')).toHaveText(/^0x/)
      const signature = await page.locator('main > output').textContent()
      return verifyMessage({ address, message: 'Hello', signature })
    }

    await page.goto(world.origin)
    await page
      .locator('latchkey-button')
      .evaluate((element) => element.setAttribute('label', 'Enter'))
    const disable = (value) =>
      page
        .locator('latchkey-button')
        .evaluate((it, text) => it.setAttribute('disabled', text), value)
    await disable('')
    await expect(button).toBeDisabled()
    await disable('false')
    await press(page, 'Enter')
    await page.getByRole('button', { name: wallet.info.name }).click()
    await expect(button).toHaveText('0xf39F…2266')
    await press(page, 'Sign “Hello”')
    expect(await signedBy(wallet.address)).toBe(true)

    await page.reload()
    await expect(button).toHaveText('0xf39F…2266')
    await button.click()
    await expect(person.dialog).toContainText('10,000')
    if (name === 'html') await checkView(page, 'element-account')
    await press(person.dialog, 'Disconnect')

    await person.openLink((await person.askForEmail()).links[0])
    await press(page, 'Sign “Hello”')
    await press(person.card, 'Approve')
    await expect(person.dialog).toBeHidden()
    const [start, end] = (await button.textContent()).split('…')
    await expect(page.locator('main > output')).toHaveText(/^0x/)
    const signature = await page.locator('main > output').textContent()
    expect(await recoverMessageAddress({ message: 'Hello', signature })).toMatch(
      new RegExp(`^${start}.+${end}$`),
    )
    expect([violations, watch.outside]).toEqual([[], []])
  })
