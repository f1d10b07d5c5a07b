import { join } from 'node:path'
import { startSolana } from '@latchkey/devnet/solana'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { devices, type Page } from '@playwright/test'
import { startMobileApp } from '../../packages/adapter-solana/test/mobile-app.ts'
import { expect, test } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'

const folder = join(import.meta.dirname, 'app')

/** Whether any script that the page has fetched so far holds the protocol's client. */
function watchScripts(page: Page): () => Promise<boolean> {
  const scripts: Promise<string>[] = []
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''))
  })
  return async () => (await Promise.all(scripts)).some((text) => text.includes('associate/local'))
}

test('a desktop neither lists nor loads the Mobile Wallet Adapter', async ({ page, servers }) => {
  const isLoaded = watchScripts(page)
  await page.addInitScript(() => Object.assign(window, { nodeUrl: [] }))
  await page.goto(await servers.site(folder))
  await page.getByRole('button', { name: 'Connect wallet' }).click()
  await expect(page.getByRole('dialog').getByRole('heading').first()).toBeVisible()
  await expect(page.getByRole('button', { name: 'Mobile Wallet Adapter' })).toHaveCount(0)
  expect(await isLoaded()).toBe(false)
})

test.describe('on Android', () => {
  const { userAgent, viewport } = devices['Pixel 7']
  test.use({ userAgent, viewport })

  test('a wallet app connects, is remembered, and sends', async ({ page, servers, watch }) => {
    const chain = await startSolana({ genesisHash: 'EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG' })
    const app = await startMobileApp({ rpcUrl: chain.url })
    try {
      await page.exposeFunction('launch', app.launch)
      // Android's part: the link opens the app, which takes the focus and listens on the phone.
      await page.addInitScript(
        ([nodeUrl, appUrl]) => {
          Object.assign(window, { nodeUrl })
          navigator.permissions.query = async () => ({ state: 'granted' })
          navigation.addEventListener('navigate', (event) => {
            if (!event.destination.url.startsWith('solana-wallet:')) return
            event.preventDefault()
            window.launch(event.destination.url).then(() => dispatchEvent(new Event('blur')))
          })
          window.WebSocket = class extends WebSocket {
            constructor(_, protocols) {
              super(appUrl, protocols)
            }
          }
        },
        [chain.url, app.url],
      )
      const isLoaded = watchScripts(page)
      await page.goto(await servers.site(folder))
      await page.getByRole('button', { name: 'Connect wallet' }).click()
      const row = page.getByRole('button', { name: 'Mobile Wallet Adapter' })
      await row.waitFor()
      await checkView(page, 'connect-android')
      await row.click()
      const button = page.getByRole('button', { name: app.inner.address.slice(0, 4) })
      await expect(button).toBeVisible()
      expect(await isLoaded()).toBe(true)

      await page.reload()
      await expect(button).toBeVisible()
      const to = solanaKey(40).address
      await page.evaluate((to) => window.latchkey.sendTransaction({ to, value: 5_000_000n }), to)
      expect(await chain.rpc('getBalance', [to])).toMatchObject({ value: 5_000_000 })
      expect(watch.outside).toEqual([])
    } finally {
      app.stop()
      await chain.stop()
    }
  })
})
