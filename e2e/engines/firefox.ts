import { launch, type Page } from 'puppeteer-core'
import { findOnPath } from '../../scripts/chromium.mjs'
import { deadProxy, type Engine, type Tab } from './engine.ts'

const toTab = (page: Page): Tab => ({
  goto: (url) => page.goto(url),
  reload: () => page.reload(),
  read: (expression) => page.evaluate(expression),
  clickAt: (x, y) => page.mouse.click(x, y),
  type: (text) => page.keyboard.type(text),
  close: () => page.close(),
})

export async function startFirefox(): Promise<Engine> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findOnPath('firefox-esr', 'firefox'),
    acceptInsecureCerts: true,
    defaultViewport: null,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': deadProxy.host,
      'network.proxy.http_port': deadProxy.port,
      'network.proxy.ssl': deadProxy.host,
      'network.proxy.ssl_port': deadProxy.port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.trr.mode': 5,
    },
  })
  return {
    newTab: async () => toTab(await browser.newPage()),
    async opens(action) {
      const before = await browser.pages()
      await action()
      const known = before.map((page) => page.url())
      const target = await browser.waitForTarget(
        (one) =>
          one.type() === 'page' && one.url().includes('/window') && !known.includes(one.url()),
      )
      return toTab(await target.page())
    },
    stop: () => browser.close(),
  }
}
