import { join } from 'node:path'
import { startEvmChains } from '@latchkey/devnet/evm'
import { createEvmWallet } from '@latchkey/devnet/evm-wallet'
import { installEvmWallet } from '@latchkey/devnet/playwright'
import { test as base, expect } from '../harness/test.ts'

const shared = ['react', 'react-dom', 'viem', 'wagmi', 'wagmi2', '@tanstack/react-query']

/** React's development build, which is the one where StrictMode mounts twice and warnings show. */
export const development = (alias = {}) => ({
  define: { 'process.env.NODE_ENV': '"development"' },
  resolve: { dedupe: shared, alias },
})

const withPolicy = async (request, file) => {
  const response = await file()
  if (request.url.includes('?csp'))
    response.headers.set('content-security-policy', "default-src 'self'")
  return response
}

/** Drives the app in `app/`, which takes its set-up from the test. */
function createHost({ page, context, servers, chains, wagmiVersion }) {
  const networks = chains.map((chain) => chain.network)
  const dialog = page.locator('.lk-dialog')
  const button = page.getByTestId('button')

  /** Both Latchkey's hook and wagmi's say this. */
  async function expectState(text) {
    await expect(page.getByTestId('latchkey')).toHaveText(text)
    await expect(page.getByTestId('wagmi')).toHaveText(text)
  }

  async function choose(name = 'Test Wallet') {
    await button.click()
    await dialog.getByRole('button', { name }).click()
  }

  return {
    networks,
    dialog,
    button,
    choose,
    expectState,
    rows: dialog.getByRole('list', { name: 'Wallets' }).getByRole('button'),
    focusTab: () => page.evaluate(() => window.dispatchEvent(new Event('focus'))),

    async wallet({ presence, ...options } = {}) {
      const wallet = createEvmWallet({ networks, ...options })
      const installed = await installEvmWallet(context, wallet, presence)
      return Object.assign(wallet, { pageListeners: installed.listeners })
    },

    async open(setup = {}, query = '') {
      const url = await servers.site(join(import.meta.dirname, 'app'), {
        variant: setup.production ? 'production' : `${wagmiVersion}`,
        vite: setup.production
          ? { resolve: { dedupe: shared } }
          : development(wagmiVersion === 2 ? { wagmi: 'wagmi2' } : {}),
        fetch: withPolicy,
      })
      await page.addInitScript((value) => Object.assign(window, { setup: value }), {
        networks,
        count: 0,
        ...setup,
      })
      await page.goto(`${url}/${query}`)
      await expect(page.getByRole('heading', { name: 'Host app' })).toBeVisible()
    },

    /** Moves an installed clock on until `locator` holds the text, in place of waiting out a timeout. */
    async skipUntil(locator, text) {
      const look = () => page.clock.runFor(500).then(() => locator.textContent())
      await expect.poll(look, { intervals: [0] }).toContain(text)
    },

    async connect(wallet) {
      await choose(wallet.info.name)
      await expectState(`connected ${wallet.address} ${wallet.chainId}`)
      await expect(dialog).toBeHidden()
    },
  }
}

export const test = base.extend({
  wagmiVersion: [3, { option: true }],
  chains: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const chains = await startEvmChains()
      await use(chains)
      await Promise.all(chains.map((chain) => chain.stop()))
    },
    { scope: 'worker' },
  ],
  host: async ({ page, context, servers, chains, wagmiVersion }, use) => {
    const warnings: string[] = []
    page.on('console', (message) => {
      const expected = /Failed to load resource|Content Security Policy|^Latchkey:/.test(
        message.text(),
      )
      if (['error', 'warning'].includes(message.type()) && !expected) warnings.push(message.text())
    })
    await use(createHost({ page, context, servers, chains, wagmiVersion }))
    expect(warnings).toEqual([])
  },
})

export const never = () => new Promise(() => {})
export const failure = (fields) => () => Promise.reject(Object.assign(new Error('Failed'), fields))

export { expect }
