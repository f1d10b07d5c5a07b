import { verifyMessage } from 'viem'
import { expect, test } from './host.ts'

async function declineInBrowserWallet(host) {
  const wallet = await host.wallet({ presence: { announcements: 0, windowEthereum: true } })
  await host.open()
  wallet.answerNext('reject')
  await host.choose('Browser wallet')
  await expect(host.dialog).toContainText('Connection declined')
  return { wallet, retry: host.dialog.getByRole('button', { name: 'Try again' }) }
}

const removeProvider = (page) =>
  page.evaluate(() => {
    window.saved = window.ethereum
    window.ethereum = undefined
  })

test.describe('waiting and refusing', { tag: '@connect' }, () => {
  test('tells a refusal, a pending request and a missing provider apart', async ({
    page,
    host,
  }) => {
    const { wallet, retry } = await declineInBrowserWallet(host)
    await expect(host.dialog).toContainText('Try again, or choose another wallet.')
    await host.expectState('disconnected')

    await removeProvider(page)
    await retry.click()
    await expect(host.dialog).toContainText('Browser wallet was not found')
    await expect(host.dialog).toContainText('Install or enable it')

    await page.evaluate(() => {
      window.ethereum = window.saved
      window.dispatchEvent(new Event('ethereum#initialized'))
    })
    wallet.answerNext('hold')
    wallet.provider.request({ method: 'eth_requestAccounts' })
    await retry.click()
    await expect(host.dialog).toContainText('A request is already open')
    await expect(host.dialog).toContainText('approve the request that is waiting there')

    wallet.release()
    await host.expectState(`connected ${wallet.address} 31337`)
    await expect(host.dialog).toBeHidden()
    expect(wallet.prompts).toHaveLength(2)
  })

  test('says that a wallet is gone when it left the list after a refusal', async ({
    page,
    host,
  }) => {
    const { wallet, retry } = await declineInBrowserWallet(host)
    await removeProvider(page)
    await host.focusTab()
    await retry.click()
    await expect(host.dialog).toContainText('Browser wallet was not found')

    await page.evaluate(() => {
      window.ethereum = window.saved
    })
    await host.focusTab()
    await retry.click()
    await host.expectState(`connected ${wallet.address} 31337`)
  })

  test('makes one request of a double click', async ({ page, host }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    const wallet = await host.wallet()
    wallet.answerNext('hold')
    await host.open()
    // Slow double clicks: what opened under the pointer in between must not take the second.
    await page.emulateMedia({ reducedMotion: 'reduce' })
    for (const [target, next] of [
      [host.button, host.rows.last()],
      [host.rows.last(), host.dialog.getByRole('button', { name: 'Cancel' })],
    ]) {
      await target.click()
      await expect(next).toBeVisible()
      if (target !== host.button) await next.hover()
      await page.mouse.down({ clickCount: 2 })
      await page.mouse.up({ clickCount: 2 })
    }
    await expect(host.dialog).toContainText('Approve in Test Wallet')
    await expect.poll(() => wallet.prompts.length).toBe(1)
    const joined = page.evaluate(
      (connectorId) => latchkey.connect({ connectorId }),
      wallet.info.rdns,
    )
    await host.expectState('connecting')
    wallet.release()
    expect((await joined).address).toBe(wallet.address)
    expect(wallet.calls.filter((method) => /request/.test(method))).toHaveLength(1)
  })

  test('cancels a connection, and a late yes does not displace the next wallet', async ({
    host,
  }) => {
    const slow = await host.wallet({ name: 'Slow', accounts: [2] })
    const wallet = await host.wallet()
    slow.answerNext('hold')
    await host.open()
    await host.choose('Slow')
    await expect.poll(() => slow.prompts.length).toBe(1)
    await host.dialog.getByRole('button', { name: 'Cancel' }).click()
    await host.expectState('disconnected')
    await host.dialog.getByRole('button', { name: 'Test Wallet' }).click()
    await host.expectState(`connected ${wallet.address} 31337`)

    slow.release()
    await expect.poll(() => slow.calls).toContain('wallet_revokePermissions')
    await host.expectState(`connected ${wallet.address} 31337`)
  })

  test('cancels and retries a signature, ignoring the late answer', async ({ page, host }) => {
    const wallet = await host.wallet()
    const result = page.getByTestId('sign')
    const sign = page.getByRole('button', { name: 'Sign', exact: true })
    await host.open()
    await host.connect(wallet)

    wallet.answerNext('hold')
    await sign.click()
    await expect.poll(() => wallet.prompts.length).toBe(2)
    await expect(result).toHaveText('pending')
    await page.getByRole('button', { name: 'Stop signing' }).click()
    await expect(result).toHaveText('idle')

    await sign.click()
    await expect(result).toContainText('success')
    wallet.release()
    // A round trip through the wallet, behind the late answer.
    await page.evaluate(() => latchkey.signMessage({ message: 'After' }))
    const signature = (await result.innerText()).split(' ')[1]
    expect(await verifyMessage({ address: wallet.address, message: 'Message 2', signature })).toBe(
      true,
    )

    wallet.answerNext('reject')
    await sign.click()
    await expect(result).toHaveText('error USER_REJECTED')
  })

  test('cancels a network switch that the wallet sits on', async ({ page, host }) => {
    const wallet = await host.wallet()
    await host.open()
    await host.connect(wallet)
    wallet.answerNext('hold')
    await page.getByTestId('network').click()
    await host.dialog.getByRole('button', { name: 'Local Two' }).click()
    await expect.poll(() => wallet.prompts.length).toBe(2)
    await host.dialog.getByRole('button', { name: 'Cancel' }).click()
    await host.dialog.getByRole('button', { name: 'Local Two' }).click()
    await host.expectState(`connected ${wallet.address} 31338`)
  })

  test('opens, connects and signs while the gateway never answers', async ({ page, host }) => {
    const wallet = await host.wallet()
    await page.route('http://gateway.test/**', () => {})
    await host.open({ options: { gatewayUrl: 'http://gateway.test', projectId: 'demo' } })
    await host.connect(wallet)
    await page.getByRole('button', { name: 'Sign', exact: true }).click()
    await expect(page.getByTestId('sign')).toContainText('success')
  })

  test('a returning visitor’s address needs no more than the first script', async ({
    page,
    host,
  }) => {
    const wallet = await host.wallet()
    await host.open()
    await host.connect(wallet)
    const { button } = host
    await expect(button.locator('.lk-logo > svg')).toBeVisible()
    const { width } = await button.boundingBox()

    const later = /\/assets\/(?!index-|rolldown-runtime-).*\.js$/
    await page.route(later, (route) => route.abort())
    await page.reload()
    await host.expectState(`connected ${wallet.address} 31337`)
    await expect(button.locator('.lk-logo')).toBeEmpty()
    expect((await button.boundingBox()).width).toBe(width)
    const sign = page.getByRole('button', { name: 'Sign', exact: true })
    await sign.click()
    await expect(page.getByTestId('sign')).toContainText('LOAD_FAILED')

    await page.unroute(later)
    await sign.click()
    await expect(page.getByTestId('sign')).toContainText('success')
  })

  test('offers a retry when a view’s code fails to load', async ({ page, host }) => {
    const wallet = await host.wallet()
    await page.route('**/assets/shell-*', (route) => route.abort())
    await host.open()
    await host.button.click()
    await expect(page.getByRole('alert')).toContainText('This screen could not load')
    await page.unroute('**/assets/shell-*')
    await page.route('**/assets/get-wallet-*', (route) => route.abort())
    await page.getByRole('button', { name: 'Try again' }).click()

    await host.dialog.getByRole('button', { name: 'I don’t have a wallet' }).click()
    await expect(host.dialog).toContainText('This screen could not load')
    await page.unroute('**/assets/get-wallet-*')
    await host.dialog.getByRole('button', { name: 'Try again' }).click()
    await expect(host.dialog).toContainText('Getting a wallet')
    await page.keyboard.press('Escape')
    await host.connect(wallet)
  })
})
