import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { createServer } from 'node:tls'
import { startAnvil } from '@latchkey/devnet/evm'
import { startMailServer } from '@latchkey/devnet/mail'
import { startPostgres } from '@latchkey/devnet/postgres'
import { verifyMessage } from 'viem'
import { startWalletSite } from '../harness/secure-site.ts'
import { serverTest as base, expect } from '../harness/test.ts'
import type { Tab } from './engine.ts'
import { startFirefox } from './firefox.ts'
import { startWebKit } from './webkit.ts'

/** WebKit keeps no secure cookie from plain http, on localhost either. */
async function startHttps(target: () => string) {
  const make =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout -'
  const pem = execFileSync('openssl', make.split(' '), { stdio: 'pipe' })
  const server = createServer({ key: pem, cert: pem }, (socket) =>
    pipeline(socket, connect(Number(new URL(target()).port), '127.0.0.1'), socket, () => {}),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `https://localhost:${server.address().port}`, stop: () => server.close() }
}

const test = base.extend({
  world: [
    async ({ servers }, use) => {
      const [app, chain, mail, postgres, https] = await Promise.all([
        servers.site(join(import.meta.dirname, 'app')),
        startAnvil(),
        startMailServer(),
        startPostgres(),
        startHttps(() => site.localUrl),
      ])
      // Another site than the wallet's, so the frame's storage is partitioned and it has no cookie.
      const origin = app.replace('localhost', '127.0.0.1')
      const site = await startWalletSite({
        url: https.url,
        port: '0',
        origin,
        chain,
        mail,
        postgres,
      })
      const setup = JSON.stringify({ network: chain.network, url: https.url })
      await use({ url: `${origin}/?${new URLSearchParams({ setup })}`, mail })
      await site.close()
      await Promise.all([https, chain, mail, postgres].map((server) => server.stop()))
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

const textOf = (tab: Tab, selector: string) =>
  tab.read<string>(`document.querySelector(${JSON.stringify(selector)})?.textContent ?? ''`)

/** Runs in the page. The middle of a control that is ready, on top, and no longer moving. */
function locate(selector: string, name: string) {
  const moving = document
    .getAnimations()
    .some((one) => one.playState === 'running' && one.effect.getTiming().iterations !== Infinity)
  for (const element of moving ? [] : document.querySelectorAll(selector)) {
    const text = element.textContent.trim()
    if (!new RegExp(name).test(text) || element.matches(':disabled, [aria-disabled=true]')) continue
    element.scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = element.getBoundingClientRect()
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)]
    if (element.contains(document.elementFromPoint(...middle))) return middle
  }
  return document.body?.textContent ?? ''
}

async function click(tab: Tab, name: string, selector = 'button') {
  let place: unknown
  const find = async () => {
    place = await tab.read(`(${locate})(...${JSON.stringify([selector, name])})`)
    return place
  }
  await expect.poll(find, `"${name}" is ready`).toEqual([expect.any(Number), expect.any(Number)])
  await tab.clickAt(...place)
}

async function signature(tab: Tab) {
  await expect.poll(() => textOf(tab, 'output')).toMatch(/^0x/)
  return { message: 'Hello', signature: await textOf(tab, 'output') }
}

async function address(tab: Tab) {
  await expect.poll(() => textOf(tab, 'samp')).toMatch(/^0x/)
  return textOf(tab, 'samp')
}

// WebKitGTK exists on Linux alone.
const engines = {
  Firefox: startFirefox,
  ...(process.platform === 'linux' && { WebKit: startWebKit }),
}

for (const [name, start] of Object.entries(engines))
  test(`${name} connects a wallet, signs, reloads, logs in by email and approves in the window @engines`, async ({
    world,
  }) => {
    const engine = await start()
    try {
      const tab = await engine.newTab()
      await tab.goto(world.url)
      await click(tab, '^Connect wallet$')
      await click(tab, 'Test Wallet')
      const own = await address(tab)
      await click(tab, '^Sign$')
      expect(await verifyMessage({ address: own, ...(await signature(tab)) })).toBe(true)
      await tab.reload()
      expect(await address(tab)).toBe(own)
      await click(tab, own.slice(-4))
      await click(tab, '^Disconnect')

      const email = `${randomUUID().slice(0, 8)}@example.com`
      await click(tab, '^Connect wallet$')
      await click(tab, '', 'input[type=email]')
      await tab.type(`${email}\n`)
      const letter = await world.mail.next(email)
      const mailTab = await engine.newTab()
      await mailTab.goto(letter.links[0])
      await click(mailTab, '^Verify this browser$')
      await expect.poll(() => mailTab.read('document.querySelectorAll("button").length')).toBe(0)
      await mailTab.close()
      await click(tab, '', 'input[autocomplete=one-time-code]')
      await tab.type(/^\d{6}$/m.exec(letter.text)[0])
      const embedded = await address(tab)
      expect(embedded).not.toBe(own)

      const window = await engine.opens(() => click(tab, '^Sign$'))
      await expect.poll(() => textOf(window, 'main')).toContain('Hello')
      await click(window, '^Approve$')
      expect(await verifyMessage({ address: embedded, ...(await signature(tab)) })).toBe(true)
    } finally {
      await engine.stop()
    }
  })
