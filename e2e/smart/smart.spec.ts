import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { solana } from '@latchkey/core/networks'
import { startPostgres } from '@latchkey/devnet/postgres'
import { startSecureSite } from '@latchkey/secure-site'
import { parseEther, toHex } from 'viem'
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts'
import { checkWindow, createPerson, press } from '../embedded/person.ts'
import { expect, test } from '../harness/test.ts'
import { checkView } from '../harness/views.ts'
import { arrive, shop, startDemo } from './arrive.ts'

test.describe('a smart account', { tag: '@smart' }, () => {
  test('a new user with no ETH signs in, sends a sponsored batch once, and signs in again', async ({
    page,
    servers,
  }) => {
    const { address, node, panel, dialog, card, bundler, approve, brassOf } = await arrive(
      page,
      servers,
    )
    const members = page.getByRole('region', { name: 'Sign in' })
    async function signIn() {
      await press(members, 'Sign in')
      await approve('wants you to sign in')
      await expect(page.getByTestId('sign-in')).toHaveText('signedIn')
      await press(members, 'Read the members’ route')
      await expect(page.getByTestId('members')).toContainText(`200 Welcome, ${address}`)
    }
    expect(await node.getCode({ address })).toBeUndefined()
    await signIn()

    await expect(panel.getByRole('region', { name: 'What this does' })).toContainText(
      'Leaves2 BRASS',
    )
    const before = await brassOf(shop)
    bundler.setFault('down')
    await press(panel, 'Approve and transfer')
    await expect(card.getByRole('alert')).toContainText('not answering. Nothing was sent')
    bundler.setFault('mute')
    await press(card, 'Try again')
    await expect(card.locator('main')).toContainText('may take5 BRASS')
    await checkView(page, 'smart-batch')
    await approve('Allow spending of 5 BRASS', 'Send 2 BRASS', 'Leaves2 BRASS', 'Paid by the app')
    // The bundler took it and failed to say so. The app still learns what happened, from the chain.
    await expect(panel).toContainText('Sent in 0x')
    bundler.setFault()
    await expect(dialog).toBeHidden()
    expect([await brassOf(address), (await brassOf(shop)) - before]).toEqual([
      parseEther('98'),
      parseEther('2'),
    ])
    expect(await node.getBalance({ address })).toBe(0n)
    expect(await node.getCode({ address })).toBeDefined()

    await press(members, 'Sign out')
    await press(members, 'Read the members’ route')
    await expect(page.getByTestId('members')).toContainText('401')
    await signIn()
  })

  test('a session spends with no prompt until its limit, and is listed and revoked', async ({
    page,
    servers,
  }) => {
    const { address, panel, dialog, card, approve, brassOf, openAccountView } = await arrive(
      page,
      servers,
    )
    async function openPermissions() {
      await openAccountView()
      await press(dialog, /^Wallet settings/)
      await press(dialog, /^Permissions/)
    }
    await openPermissions()
    await expect(dialog).toContainText('No permissions on Local One')
    await checkView(page, 'sessions-empty')
    await page.keyboard.press('Escape')

    await press(panel, 'Allow 10 BRASS for an hour')
    await expect(card.getByRole('heading', { level: 1 })).toHaveText('Give a permission')
    await checkView(page, 'sessions-consent')
    const window = await page.context().newPage()
    await window.goto(await dialog.getByRole('link').getAttribute('href'))
    await expect(window.locator('main')).toContainText('Session key')
    await checkWindow(window, 'consent')
    await window.close()
    await approve('without asking you again', 'Send up to 10 BRASS in all, to one address', shop)
    for (const left of ['96', '92']) {
      await press(panel, 'Spend 4 BRASS')
      await expect.poll(() => brassOf(address)).toBe(parseEther(left))
    }
    await press(panel, 'Spend 4 BRASS')
    await expect(panel).toContainText('more than the session has left')
    await expect(dialog).toBeHidden()

    await openPermissions()
    await expect(dialog.getByRole('article')).toContainText('8 BRASS used')
    await checkView(page, 'sessions')
    await press(dialog, 'Revoke')
    await approve('Revoke a permission', 'Paid by the app')
    await expect(dialog.getByRole('article')).toContainText('Revoked')
    await page.keyboard.press('Escape')
    await press(panel, 'Spend 4 BRASS')
    await expect(panel).toContainText('The session was revoked')
  })

  test('an approval previews, Receive warns, and everything moves to the plain account', async ({
    page,
    servers,
  }) => {
    const person = await arrive(page, servers)
    const { address, chain, node, dialog, card, approve, brassOf, openAccountView } = person
    const header = page.getByRole('banner')
    const sending = page.getByRole('region', { name: 'Send a transaction' })
    await press(sending, 'Send 0.01 ETH')
    await expect(card.getByRole('alert')).toHaveText(
      'This transaction would fail: insufficient funds',
    )
    await expect(card.getByRole('button', { name: 'Approve' })).toBeDisabled()
    await press(card, 'Reject')
    await chain.rpc('anvil_setBalance', [address, toHex(parseEther('1'))])
    await press(sending, 'Send 0.01 ETH')
    await approve('Leaves0.01 ETH')
    await expect(page.getByTestId('hash')).toBeVisible()
    expect(await node.getBalance({ address })).toBe(parseEther('0.99'))

    await openAccountView()
    await press(dialog, 'Receive')
    await expect(dialog).toContainText('can spend only on Local One')
    await checkView(page, 'smart-receive')
    await press(dialog, 'Back')
    await press(dialog, /^Wallet settings/)
    await press(dialog, /^Account type/)
    const owner = await dialog
      .getByRole('button', { name: /^Plain account/ })
      .locator('bdi')
      .getAttribute('title')
    await expect(dialog.getByRole('button', { name: /^Smart account/ })).toContainText(
      /Holds 0.99 ETH and 100 BRASS/,
    )
    await expect(dialog).toContainText('Holds nothing on Local One')
    await checkView(page, 'account-type')
    await page.keyboard.press('Escape')

    // The second chain has no bundler.
    for (const [from, to, shown] of [
      ['One', 'Two', owner],
      ['Two', 'One', address],
    ]) {
      await press(header, new RegExp(`Local ${from}`))
      await press(dialog, new RegExp(`^Local ${to}`))
      await expect(header).toContainText(shown.slice(0, 6))
      await page.keyboard.press('Escape')
      await expect(dialog).toBeHidden()
      await expect(page.getByText(`On Local ${to} you use your`)).toBeVisible()
    }

    const signing = page.getByRole('region', { name: 'Sign a message' })
    await press(signing, 'Sign')
    await expect(signing.getByRole('button', { name: 'Sign', exact: true })).toBeDisabled()
    await approve('Hello from Latchkey')
    await expect(signing).toContainText(`Signed by ${address}`)

    await openAccountView()
    await press(dialog, /^Wallet settings/)
    await press(dialog, /^Account type/)
    await press(dialog, 'Move everything to my plain account')
    await expect(card.locator('main')).toContainText('Leaves100 BRASS')
    await checkView(page, 'smart-move')
    await approve('Send 100 BRASS', 'Send 0.99 ETH', owner)
    await expect(dialog.getByRole('button', { name: /^Plain account/ })).toHaveAttribute(
      'aria-current',
      'true',
    )
    expect([await brassOf(owner), await node.getBalance({ address: owner })]).toEqual([
      parseEther('100'),
      parseEther('0.99'),
    ])
    await page.route('**/nfts?*', (route) => route.fulfill({ status: 400, json: {} }))
    await press(dialog, 'Move everything to my plain account')
    await expect(page.getByText('Nothing was moved, and some tokens may be left')).toBeVisible()
    await page.reload()
    await expect(header).toContainText(owner.slice(0, 6))

    await chain.rpc('anvil_setBalance', [address, toHex(parseEther('3'))])
    await press(header, new RegExp(owner.slice(0, 6)))
    const other = dialog.getByRole('button', { name: /^Your smart account/ })
    await expect(other).toContainText('Holds 3 ETH')
    await checkView(page, 'account-with-two')
    await press(dialog, /^Accounts/)
    await expect(dialog.getByRole('button', { name: /^Wallet settings/ })).toBeHidden()
    await expect(other).toContainText('Holds 3 ETH')
    await press(dialog, 'Back')
    await press(dialog, /^Wallet settings/)
    const window = await person.opens(() => dialog.getByRole('link', { name: /^Security/ }).click())
    await expect(window.locator('main')).toContainText(`Smart account${address}`)
    await checkWindow(window, 'smart-overview')
    await press(window, 'Protect with a passkey')
    await person.proveByEmail(window)
    await press(window, 'Continue')
    await expect(window.locator('main')).toContainText(`Smart account${address}Version`)
    await checkWindow(window, 'smart-phrase')
  })

  test('a wallet stored by the first release shows what both addresses hold, and spends from both', async ({
    page,
    servers,
  }) => {
    const [demo, app, postgres] = await Promise.all([
      startDemo(servers),
      servers.site(join(import.meta.dirname, '../embedded/app')),
      startPostgres(),
    ])
    const { evm, smart, embedded } = demo.handles
    const [chain] = evm
    const fixture = join(import.meta.dirname, '../../apps/secure-site/test/fixtures/first-release')
    const { masterKeys, users } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'))
    const [{ email, accounts }] = users
    const [plain, , second] = accounts.map(({ address }) => address)
    execFileSync('psql', [postgres.url, '-Xq', '-v', 'ON_ERROR_STOP=1', '-f', `${fixture}.sql`])
    const network = { name: 'Local One', symbol: 'ETH', rpcUrls: [chain.url] }
    const site = await startSecureSite({
      env: {
        ...smart.env,
        PORT: '0',
        LOG_LEVEL: 'error',
        DATABASE_URL: postgres.url,
        MASTER_KEYS: masterKeys,
        SMTP_URL: embedded.mail.smtpUrl,
        NETWORKS: JSON.stringify({ 'eip155:31337': network }),
      },
    })
    try {
      await site.operate('project', 'update', 'app', '--origin', app, '--smart-account', 'eip7702')
      await chain.rpc('anvil_setBalance', [plain, toHex(parseEther('2'))])
      await chain.rpc('anvil_setBalance', [second, toHex(parseEther('3'))])
      const wallet = { url: site.url, projectId: 'app' }
      const setup = JSON.stringify({ evm: [chain.network], solana, wallet })
      await page.goto(`${app}/?${new URLSearchParams({ setup })}`)
      const person = createPerson(page, { mail: embedded.mail, later() {} }, email)
      const { dialog, card } = person
      expect((await person.logInByLink()).evm).toBe(second)

      await page.evaluate(() => latchkey.open({ view: 'Account', namespace: 'eip155' }))
      await press(dialog, /^Your plain account Holds 2 ETH/)
      await expect(dialog.getByRole('button', { name: /^Smart account/ })).toContainText(
        'Holds 3 ETH',
      )
      const to = privateKeyToAddress(generatePrivateKey())
      for (const [name, address] of [
        [/^Smart account/, second],
        [/^Plain account/, plain],
      ]) {
        await press(dialog, name)
        await expect.poll(async () => (await person.connected()).evm).toBe(address)
        await person.request((to) => latchkey.sendTransaction({ to, value: 10n ** 18n }), to)
        await card
          .getByRole('region', { name: 'Details of the request' })
          .evaluate((details) => details.scrollTo(0, 9_999))
        await press(card, 'Approve')
        expect(await person.outcome()).toMatch(/^0x/)
      }
      const wholeCoins = async (address) =>
        BigInt(await chain.rpc('eth_getBalance', [address, 'latest'])) / parseEther('1')
      await expect
        .poll(() => Promise.all([to, second, plain].map(wholeCoins)))
        .toEqual([2n, 1n, 0n])
    } finally {
      await page.close()
      await site.close()
      await postgres.stop()
    }
  })
})
