import { createRequire } from 'node:module'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { getAddress, toHex, verifyMessage } from 'viem'
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts'
import { expect, test } from '../harness/test.ts'
import { axeViolations } from '../harness/views.ts'

const { injectHeadlessWeb3Provider } = createRequire(import.meta.url)('headless-web3-provider')

const short = (address: string) => `${address.slice(0, 6)}…${address.slice(-4)}`

/** Connects, switches, signs, sends, reloads and disconnects, checking each on the chain. */
async function walkThrough(page, demo, { name, address, signs = (text) => text }) {
  const [, two] = demo.handles.evm
  const dialog = page.getByRole('dialog')
  const account = page.getByRole('banner').getByRole('button', { name: short(address) })
  await page.goto(demo.url)

  await page.getByRole('button', { name: 'Connect wallet' }).click()
  await dialog.getByText(name, { exact: true }).click()
  await expect(account).toBeVisible()
  await expect(dialog).toBeHidden()
  await expect(page.getByTestId('wagmi')).toHaveText('connected on 31337')

  await page.getByRole('button', { name: 'Local One' }).click()
  await dialog.getByRole('button', { name: 'Local Two' }).click()
  await expect(page.getByTestId('wagmi')).toHaveText('connected on 31338')
  await expect(dialog).toBeHidden()

  const message = 'Grüße, 0x1234'
  await page.getByLabel('Message', { exact: true }).fill(message)
  await page.getByRole('button', { name: 'Sign', exact: true }).click()
  const signature = await page.getByTestId('signature').innerText()
  expect(await verifyMessage({ address, message: signs(message), signature })).toBe(true)

  const to = privateKeyToAddress(generatePrivateKey())
  await page.getByLabel('Recipient', { exact: true }).fill(to)
  await page.getByRole('button', { name: 'Send 0.01 TWO' }).click()
  const hash = await page.getByTestId('hash').innerText()
  await expect.poll(() => two.rpc('eth_getBalance', [to, 'latest'])).toBe(toHex(10n ** 16n))
  expect(getAddress((await two.rpc('eth_getTransactionByHash', [hash])).from)).toBe(address)

  await page.reload()
  await expect(page.getByTestId('wagmi')).toHaveText('connected on 31338')
  await account.click()
  await dialog.getByRole('button', { name: 'Disconnect' }).click()
  await expect(page.getByTestId('wagmi')).toHaveText('disconnected')
  await page.reload()
  await expect(page.getByTestId('wagmi')).toHaveText('disconnected')
  await expect(page.getByRole('button', { name: 'Connect wallet' })).toBeVisible()
}

test.describe('the demo', { tag: '@connect' }, () => {
  test('works end to end with its test wallet', async ({ page, servers, watch }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await walkThrough(page, await servers.demo('evm'), {
      name: 'Test Wallet',
      address: evmAccount(0).address,
    })
    expect(watch.outside).toEqual([])
  })

  test('works end to end with headless-web3-provider', async ({ page, servers }) => {
    const demo = await servers.demo('evm')
    const [one, two] = demo.handles.evm
    const key = toHex(evmAccount(5).getHdKey().privateKey)
    const permitted = [
      'eth_requestAccounts',
      'wallet_requestPermissions',
      'wallet_switchEthereumChain',
      'personal_sign',
      'eth_sendTransaction',
    ]
    const wallet = await injectHeadlessWeb3Provider(page, [key], 31337, one.url, { permitted })
    wallet.addNetwork(31338, two.url)
    await walkThrough(page, demo, {
      name: 'Headless Web3 Provider',
      address: evmAccount(5).address,
      // Unlike real wallets, it signs the hex text of the request instead of the bytes.
      signs: toHex,
    })
  })

  test('applies the playground’s options live and shows their code', async ({ page, servers }) => {
    await page.goto((await servers.demo('evm')).url)
    await page.getByLabel('Draw it in the page').check()
    await page.getByLabel('Ask to accept terms').check()
    expect(await axeViolations(page)).toEqual([])
    await page.getByLabel('light').check()
    const inline = page.locator('.lk-inline')
    await expect(inline.locator('.lk-card')).toHaveCSS('background-color', 'rgb(255, 253, 248)')
    await expect(page.locator('pre')).toContainText("themeMode: 'light'")
    await expect(page.locator('pre')).toContainText('features: { legalCheckbox: true }')
    await expect(page.locator('pre')).toContainText('<InlineModal />')

    await inline.getByRole('checkbox').check()
    await inline.getByRole('button', { name: 'Test Wallet' }).click()
    await expect(inline.getByRole('heading', { name: 'Account' })).toBeVisible()
    await page.getByLabel('Collapse the wallet list').check()
    await expect(inline.getByRole('heading', { name: 'Account' })).toBeVisible()
    expect(await axeViolations(page)).toEqual([])
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/demo.png`, fullPage: true })
  })
})
