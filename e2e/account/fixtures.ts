import { join } from 'node:path'
import { createEvmWallet, evmAccount } from '@latchkey/devnet/evm-wallet'
import { installEvmWallet } from '@latchkey/devnet/playwright'
import type { Page } from '@playwright/test'
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts'
import { test as base, expect } from '../harness/test.ts'

export const newAddress = () => privateKeyToAddress(generatePrivateKey())

function modalOf(page: Page) {
  const dialog = page.getByRole('dialog')
  const press = (name: string) => dialog.getByRole('button', { name, exact: true }).click()
  const row = (text: string | RegExp) => dialog.getByRole('listitem').filter({ hasText: text })
  const heading = (name: string) => dialog.getByRole('heading', { name, exact: true })

  async function fill({ token, amount, to }: { token?: string; amount: string; to: string }) {
    await press('Send')
    if (token) {
      await dialog.getByRole('list', { name: 'Token', exact: true }).getByRole('button').click()
      await row(token).getByRole('button').click()
    }
    await dialog.getByLabel('Amount').fill(amount)
    await dialog.getByLabel('Recipient').fill(to)
  }

  return {
    dialog,
    press,
    row,
    heading,
    fill,
    fact: (label: string) =>
      dialog
        .locator('.lk-facts > div', { has: page.getByText(label, { exact: true }) })
        .locator('dd'),
    preview: dialog.getByRole('region', { name: 'What this does' }),
    tab: (name: string) => dialog.getByRole('tab', { name }).click(),
    open: () =>
      page
        .getByRole('banner')
        .getByRole('button', { name: /…|\.eth/ })
        .click(),
    /** From the Account view and back to it. */
    async send(transfer: Parameters<typeof fill>[0], atReview?: () => Promise<unknown>) {
      await fill(transfer)
      await press('Review')
      await expect(heading('Review transfer')).toBeVisible()
      await atReview?.()
      await press('Send')
      await expect(heading('Confirmed')).toBeVisible()
      await press('Done')
    },
  }
}

let nextAccount = 100

export const test = base.extend({
  demo: ({ servers }, use) => servers.demo('evm', 'solana', 'bitcoin', 'gateway', 'swap').then(use),
  modal: ({ page }, use) => use(modalOf(page)),
  /** A wallet with two accounts of its own, of 5 and 7 ETH, in the app of `./app`. */
  async visitor({ page, context, servers, demo, modal }, use) {
    const chains = demo.handles.evm
    const networks = chains.map((chain) => chain.network)
    const accounts = [nextAccount++, nextAccount++]
    const [address, second] = accounts.map((index) => evmAccount(index).address)
    await chains[0].rpc('anvil_setBalance', [address, '0x4563918244f40000'])
    await chains[0].rpc('anvil_setBalance', [second, '0x6124fee993bc0000'])
    const wallet = createEvmWallet({ networks, accounts })
    await installEvmWallet(context, wallet)
    const site = await servers.site(join(import.meta.dirname, 'app'))
    const gateway = { gatewayUrl: demo.config.gateway.url, projectId: 'demo' }

    async function visit(options: object = gateway) {
      const query = new URLSearchParams({ options: JSON.stringify({ networks, ...options }) })
      await page.goto(`${site}?${query}`)
    }
    async function connect(options?: object) {
      await visit(options)
      await page.getByRole('button', { name: 'Connect wallet' }).click()
      await modal.dialog.getByText('Test Wallet').click()
      await expect(modal.dialog).toBeHidden()
    }
    const balanceOf = async (owner: string) =>
      BigInt(await chains[0].rpc('eth_getBalance', [owner, 'latest']))
    await use({
      address,
      second,
      accounts,
      wallet,
      gateway,
      chain: chains[0],
      visit,
      connect,
      balanceOf,
    })
  },
})

export { expect }
