import { createEvmWallet, type EvmTestWallet, evmAccount } from '@latchkey/devnet/evm-wallet'
import { installEvmWallet } from '@latchkey/devnet/playwright'
import { test as base, expect } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'
import { refused, visitor } from './visitor.ts'

const test = base.extend<{ url: string; wallet: EvmTestWallet }>({
  url: async ({ servers }, use) => use((await servers.demo('evm', 'sign-in', 'walletconnect')).url),
  async wallet({ servers, context }, use) {
    const { config } = await servers.demo('evm', 'sign-in', 'walletconnect')
    const wallet = createEvmWallet({ name: 'Extension', networks: config.evm.networks })
    await installEvmWallet(context, wallet)
    await use(wallet)
  },
})

const welcome = (account: number, chain = 31337) =>
  `200 Welcome, ${evmAccount(account).address} on eip155:${chain}.`

test.describe('signing in', { tag: '@siwx' }, () => {
  test('on EVM opens the protected route, survives a reload, and ends with the account', async ({
    page,
    url,
    wallet,
    watch,
  }) => {
    const { connect, sign, press, choose, members, status, dialog } = visitor(page)
    await page.goto(`${url}/?sign-in=required`)
    expect(await members()).toBe(refused)
    await connect('Extension')
    await sign()
    await press('Read the members’ route')
    await expect(page.getByTestId('members')).toHaveText(welcome(0))
    expect(await page.evaluate(() => document.cookie)).toBe('')

    await page.reload()
    await expect(page.getByTestId('wagmi')).toHaveText('connected on 31337')
    await expect(status).toHaveText('signedIn')
    expect(await members()).toBe(welcome(0))
    await expect(dialog).toBeHidden()
    expect(wallet.calls.filter((method) => method === 'personal_sign')).toHaveLength(1)

    wallet.setAccount(1)
    await expect.poll(members).toBe(refused)
    await sign()
    expect(await members()).toBe(welcome(1))

    wallet.setChain(31338)
    await expect.poll(members).toBe(refused)
    await sign()
    expect(await members()).toBe(welcome(1, 31338))

    await page.getByRole('banner').getByRole('button', { name: /^0x/ }).click()
    await choose('Disconnect')
    await expect.poll(members).toBe(refused)
    expect(watch.outside).toEqual([])
  })

  test('when required, holds the view open through each failure until cancelled', async ({
    page,
    url,
    wallet,
  }) => {
    const { connect, choose, dialog, members } = visitor(page)
    await page.goto(`${url}/?sign-in=required`)
    await connect('Extension')
    await expect(dialog.getByRole('button')).toHaveText(['Sign message', 'Cancel and disconnect'])
    await page.keyboard.press('Escape')
    await page.mouse.click(5, 5)
    await expect(dialog.getByText('Prove this wallet is yours')).toBeVisible()
    await checkView(page, 'sign-in')

    wallet.answerNext('hold')
    await dialog.getByRole('button', { name: 'Sign message' }).press('Enter')
    await expect(dialog.getByText('Waiting for your signature')).toBeVisible()
    await checkView(page, 'sign-in-waiting')

    wallet.answerNext('reject')
    await choose('Ask again')
    await expect(dialog.getByText('Signature declined')).toBeVisible()
    await checkView(page, 'sign-in-declined')
    // The answer to the request that was given up on counts for nothing.
    wallet.release()

    await page.route('**/api/auth/verify', (route) => route.abort(), { times: 1 })
    wallet.override('personal_sign', () => `0x${'11'.repeat(64)}1b`)
    await choose('Try again')
    await expect(dialog.getByText('Sign-in is not answering')).toBeVisible()
    await choose('Try again')
    await expect(dialog.getByText('The signature was not accepted')).toBeVisible()

    await choose('Cancel and disconnect')
    await expect(page.getByTestId('wagmi')).toHaveText('disconnected')
    await expect(dialog).toBeHidden()
    expect(await members()).toBe(refused)
  })

  test('when optional, can wait, and is shared with another tab', async ({
    page,
    context,
    url,
    wallet: _,
  }) => {
    const first = visitor(page)
    await page.goto(`${url}/?sign-in=optional`)
    await first.connect('Extension')
    await first.choose('Cancel')
    await expect(first.dialog).toBeHidden()
    await expect(page.getByTestId('wagmi')).toHaveText('connected on 31337')

    const tab = await context.newPage()
    const second = visitor(tab)
    await tab.goto(`${url}/?sign-in=required`)
    await expect(second.dialog.getByText('Prove this wallet is yours')).toBeVisible()
    await first.press('Sign in')
    await expect(second.status).toHaveText('signedIn')
    await expect(second.dialog).toBeHidden()

    await first.press('Sign out')
    await expect(second.dialog.getByText('Prove this wallet is yours')).toBeVisible()
    expect(await second.members()).toBe(refused)
  })

  test('on request, asks for nothing until the app does, whatever the device’s clock says', async ({
    page,
    url,
    wallet: _,
  }) => {
    const { connect, press, dialog, status, members } = visitor(page)
    await page.clock.install({ time: Date.now() + 3 * 86_400_000 })
    await page.goto(url)
    await connect('Extension')
    await expect(dialog).toBeHidden()
    await press('Sign in')
    await expect(status).toHaveText('signedIn')
    expect(await members()).toBe(welcome(0))
  })

  test('says so, and disconnects, when the server is down from the start', async ({
    page,
    url,
    wallet: _,
  }) => {
    const { connect, dialog } = visitor(page)
    await page.route('**/api/auth/*', (route) => route.fulfill({ status: 502 }))
    await page.goto(`${url}/?sign-in=required`)
    await connect('Extension')
    await expect(dialog).toContainText(
      'A problem occurred while trying to initialize authentication',
    )
    await expect(dialog.getByRole('button', { name: 'Extension' })).toBeVisible()
    await expect(page.getByTestId('wagmi')).toHaveText('disconnected')
  })
})
