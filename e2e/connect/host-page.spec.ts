import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { development, expect, test } from './host.ts'

test.describe('the host page', { tag: '@connect' }, () => {
  test('warming up while idle requests no picture, takes no focus and leaves nothing', async ({
    page,
    host,
    watch,
  }) => {
    await page.addInitScript(() => {
      const watchBody = (records) => {
        if (records.some(({ removedNodes }) => removedNodes[0]?.matches?.('.lk-root')))
          window.warmedUp = true
      }
      new MutationObserver(watchBody).observe(document, { childList: true, subtree: true })
    })
    await host.open({ lazy: true, lazyImage: 'https://images.example/lazy.png' })
    await page.waitForFunction(() => window.warmedUp)
    await page.waitForLoadState('networkidle')
    await expect(page.locator('.lk-card, :focus')).toHaveCount(0)
    expect(watch.outside).toEqual([])
    await host.button.click()
    await expect.poll(() => watch.outside).toEqual(['https://images.example/lazy.png'])
  })

  test('hydrates a stored connection with no mismatch, flash or leak', async ({
    page,
    host,
    servers,
  }, info) => {
    const root = join(import.meta.dirname, 'ssr')
    const outDir = info.outputPath('server')
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      ...development(),
      build: { ssr: 'server.tsx', outDir },
    })
    const handles = () =>
      process.getActiveResourcesInfo().filter((kind) => /TCP|Timeout/.test(kind))
    const { render } = await import(pathToFileURL(join(outDir, 'server.js')).href)
    const url = await servers.site(root, {
      vite: development(),
      async fetch(request, file) {
        if (new URL(request.url).pathname !== '/') return file()
        const html = (await (await file()).text()).replace(
          '</main>',
          `${render(request.headers.get('cookie'))}</main>`,
        )
        return new Response(html, { headers: { 'content-type': 'text/html' } })
      },
    })
    const wallet = await host.wallet()
    wallet.setChain(31338)
    await page.goto(url)
    await expect.poll(() => wallet.calls).toContain('eth_accounts')
    await host.choose()
    await expect(page.getByTestId('status')).toHaveText('connected')

    const html = await (await page.reload()).text()
    expect(html).toContain('0xf39F…2266')
    expect(html).toContain('Chain 31338')
    await expect(page.getByTestId('status')).toHaveText('connected')
    expect(await page.evaluate(() => [...window.labels])).toEqual(['0xf39F…2266'])

    const cookie = await page.evaluate(() => document.cookie)
    const before = handles()
    expect(render(cookie)).toContain('0xf39F')
    expect(render(undefined)).toContain('Connect wallet')
    expect(render('latchkey.session=%7Bjunk')).toContain('Chain 31337')
    expect(handles()).toEqual(before)
  })

  test('keeps one set of listeners under StrictMode, and over many connections', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await host.open()
    await host.connect(wallet)
    const once = await wallet.pageListeners()
    // wagmi's accountsChanged, chainChanged and disconnect, and ours for a wallet that unlocks.
    expect(once).toEqual(['accountsChanged', 'accountsChanged', 'chainChanged', 'disconnect'])
    for (let round = 0; round < 3; round++) {
      await page.evaluate(() => latchkey.disconnect())
      await host.connect(wallet)
    }
    expect(await wallet.pageListeners()).toEqual(once)
  })

  for (const [kind, script] of Object.entries({
    'is blocked': `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Denied', 'SecurityError') } })`,
    'is full': `Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError') }`,
    'holds junk': `localStorage['latchkey.session'] = '{"version":1,"data":{"activeNamespace":7,"networkIds":{"eip155":"x"},"connections":{"eip155":[]}}}'
      localStorage['latchkey.recent'] = '{"version":1,"data":"no"}'
      localStorage['latchkey.native-balances'] = '{oops'`,
  })) {
    test(`works when storage ${kind}`, async ({ page, host }) => {
      const wallet = await host.wallet()
      await page.addInitScript(script)
      // wagmi's own default storage throws where localStorage is blocked, before Latchkey is reached.
      await host.open(kind === 'is blocked' ? { wagmi: { storage: null } } : {})
      await host.connect(wallet)
      await host.button.click()
      await expect(host.dialog.locator('.lk-balance')).toContainText('ETH')
      await host.dialog.getByRole('button', { name: 'Disconnect' }).click()
      await host.button.click()
      await expect(host.rows).toHaveText([/Recent/])
    })
  }

  test("is styled and usable under default-src 'self'", async ({ page, host }) => {
    const wallet = await host.wallet()
    await page.addInitScript(() => {
      window.blocked = new Set()
      addEventListener('securitypolicyviolation', (event) =>
        window.blocked.add(event.effectiveDirective),
      )
    })
    await host.open({ options: { themeVariables: { '--lk-background': '#010203' } } }, '?csp')
    await host.button.click()
    await expect(host.dialog.locator('.lk-card')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
    await expect(host.rows.locator('.lk-logo')).toHaveAttribute('data-monogram', 'T')
    await host.rows.click()
    await host.expectState(`connected ${wallet.address} 31337`)
    expect(await page.evaluate(() => [...window.blocked])).toEqual(['img-src'])
  })

  test('works from inside a Radix dialog', async ({ page, host }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    const wallet = await host.wallet()
    await host.open({ radix: true })
    await page.getByRole('button', { name: 'Check out' }).click()
    const outer = page.getByTestId('host-dialog')
    const trigger = outer.locator('.lk-trigger')
    await expect(page.locator('body')).toHaveCSS('pointer-events', 'none')

    await trigger.press('Enter')
    await expect(page.getByRole('dialog', { name: 'Choose a wallet' })).toBeVisible()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Tab')
    await expect(host.rows).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(host.dialog).toBeHidden()
    await expect(trigger).toBeFocused()

    await trigger.click()
    await expect(host.dialog).toBeVisible()
    await page.mouse.click(5, 400)
    await expect(host.dialog).toBeHidden()

    await trigger.click()
    await host.rows.click()
    await expect(page.getByTestId('latchkey')).toContainText(`connected ${wallet.address}`)
    await expect(trigger).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(outer).toBeHidden()
  })

  test('contacts nothing but the app’s own origin and node', async ({ page, host, watch }) => {
    const origins = new Set()
    page.on(
      'request',
      (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin),
    )
    const wallet = await host.wallet()
    await host.open()
    await host.button.click()
    await expect(host.rows).toHaveCount(1)
    expect([...origins]).toEqual([new URL(page.url()).origin])
    await host.rows.click()
    await host.expectState(`connected ${wallet.address} 31337`)
    await host.button.click()
    await expect(host.dialog.locator('.lk-balance')).toContainText('ETH')
    expect([...origins]).toEqual([
      new URL(page.url()).origin,
      host.networks[0].rpcUrls.default.http[0],
    ])
    expect(watch.outside).toEqual([])
  })

  test('keeps a wallet’s name as text and drops an unsafe icon', async ({ page, host }) => {
    await host.open()
    await page.evaluate(() => {
      const info = {
        name: '<img src=x onerror=alert(1)>',
        rdns: 'odd.wallet',
        uuid: '1',
        icon: 'javascript:alert(1)',
      }
      const detail = { info, provider: { request: async () => [] } }
      dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail }))
    })
    await host.button.click()
    await expect(host.rows).toContainText('<img src=x onerror=alert(1)>')
    await expect(host.dialog.locator('img')).toHaveCount(0)
  })
})
