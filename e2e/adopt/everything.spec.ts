import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { listen, readStatic } from '@latchkey/demo/server'
import { startAnvil } from '@latchkey/devnet/evm'
import { startMailServer } from '@latchkey/devnet/mail'
import { startPostgres } from '@latchkey/devnet/postgres'
import { verifyMessage } from 'viem'
import { createPerson, press } from '../embedded/person.ts'
import { startWalletSite } from '../harness/secure-site.ts'
import { expect } from '../harness/test.ts'
import { test as base } from './outside.ts'

const test = base.extend({
  /** Every package, installed from its tarball. */
  app: [
    async ({ outside }, use) => {
      const app = outside.copy('e2e/adopt/everything')
      app.editManifest((manifest) => {
        for (const [name, path] of Object.entries(outside.tarballs))
          manifest.dependencies[name] = manifest.pnpm.overrides[name] = `file:${path}`
        return manifest
      })
      await app.install('pnpm')
      await use(app)
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  /** MetaMask's test dapp as published, with one script added, and a secure site beside it. */
  async world({ app }, use) {
    await app.run('node', 'node_modules/vite/bin/vite.js', 'build')
    const dist = join(app.folder, 'dist')
    const index = join(dist, 'index.html')
    const ours = readFileSync(index, 'utf8')
    cpSync(join(app.folder, 'node_modules/@metamask/test-dapp/dist'), dist, { recursive: true })
    writeFileSync(
      index,
      `<!doctype html>${readFileSync(index, 'utf8').replace('<body>', `<body>${ours}`)}`,
    )

    const [probe, dapp, chain, mail, postgres] = await Promise.all([
      listen(0, () => new Response()),
      listen(0, (request) => readStatic(dist, request)),
      startAnvil(),
      startMailServer(),
      startPostgres(),
    ])
    await probe.stop()
    const url = probe.url.replace('localhost', 'wallet.dapp.localhost')
    const origin = dapp.url.replace('localhost', 'app.dapp.localhost')
    const site = await startWalletSite({ url, origin, chain, mail, postgres })
    await use({ url, origin, chain, mail, later() {} })
    await site.close()
    await Promise.all([dapp, chain, mail, postgres].map((server) => server.stop()))
  },
})

test.describe('the packed packages', { tag: '@adopt' }, () => {
  test.describe.configure({ timeout: 300_000 })

  test('load in Node, start local chains, pair with a phone and sign in', async ({ app }) => {
    expect(await app.run('node', 'in-node.js')).toContain('All worked.')
  })

  test('let MetaMask’s test dapp connect, sign and send with the embedded wallet', async ({
    page,
    world,
  }) => {
    const { url, chain } = world
    await page.addInitScript((setup) => Object.assign(window, { setup }), {
      url,
      network: chain.network,
    })
    // The dapp dials WalletConnect's relay as it loads. This answers in its place, with silence.
    await page.routeWebSocket(/./, () => {})
    await page.goto(world.origin)
    const person = createPerson(page, world)
    await person.openLink((await person.askForEmail()).links[0])
    await press(page, 'Use Embedded')
    await expect(page.locator('#connectButton')).toHaveText('Connected')
    await expect(page.locator('#chainId')).toHaveText('0x7a69')
    const address = (await page.locator('#accounts').textContent()).toLowerCase()
    await chain.rpc('anvil_setBalance', [address, '0xde0b6b3a7640000'])

    async function approve(button: string, shown: string) {
      await page.locator(button).click()
      await expect(person.card.locator('main')).toContainText(shown)
      await press(person.card, 'Approve')
      await expect(person.dialog).toBeHidden()
    }

    await approve('#personalSign', 'Example `personal_sign` message')
    await expect(page.locator('#personalSignResult')).toHaveText(/^0x/)
    const signature = await page.locator('#personalSignResult').textContent()
    expect(
      await verifyMessage({ address, message: 'Example `personal_sign` message', signature }),
    ).toBe(true)

    await approve('#signTypedDataV4', 'Hello, Bob!')
    await page.locator('#signTypedDataV4Verify').click()
    await expect(page.locator('#signTypedDataV4VerifyResult')).toHaveText(address, {
      ignoreCase: true,
    })

    const to = '0x0c54FcCd2e384b4BB6f2E405Bf5Cbc15a017AaFb'
    for (const button of ['#sendButton', '#sendEIP1559Button']) {
      // The dapp only logs the hash.
      const logged = page.waitForEvent('console', (line) => /^0x[\da-f]{64}$/.test(line.text()))
      await approve(button, to)
      const hash = (await logged).text()
      await expect
        .poll(() => chain.rpc('eth_getTransactionReceipt', [hash]))
        .toMatchObject({ status: '0x1', from: address, to: to.toLowerCase() })
    }
  })
})
