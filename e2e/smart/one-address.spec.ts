import { createWalletClient, erc20Abi, http, parseEther, toHex } from 'viem'
import { mnemonicToAccount } from 'viem/accounts'
import { checkWindow, press } from '../embedded/person.ts'
import { expect, test } from '../harness/test.ts'
import { arrive, shop } from './arrive.ts'

test.describe('one address', { tag: ['@smart', '@one-address'] }, () => {
  test('a user with no ETH batches, signs in and plays from their plain address, and the phrase alone moves the funds', async ({
    page,
    servers,
  }) => {
    test.slow()
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    const person = await arrive(page, servers, 'eip7702')
    const { address, demo, chain, node, panel, dialog, card, approve, brassOf } = person
    const header = page.getByRole('banner')

    await press(panel, 'Approve and transfer')
    await expect(card.locator('main')).toContainText('(EIP-7702)')
    const details = card.getByRole('region', { name: 'Details of the request' })
    const button = card.getByRole('button', { name: 'Approve' })
    for (const [width, height] of [
      [1280, 585],
      [320, 568],
      [667, 375],
    ]) {
      await details.evaluate((region) => region.scrollTo(0, 0))
      await page.setViewportSize({ width, height })
      await expect(card.locator('main')).toContainText('Scroll to the end')
      await expect(button).toBeDisabled()
      await details.evaluate((region) => region.scrollTo(0, 9_999))
      await expect(button).toBeEnabled()
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/batch-${width}.png` })
    }
    await approve('Paid by the app')
    await expect(panel).toContainText('Sent in 0x')
    await page.setViewportSize({ width: 1280, height: 720 })

    await press(page.getByRole('region', { name: 'Sign in' }), 'Sign in')
    await expect(card.getByRole('heading')).toHaveText('Sign in to Latchkey demo')
    await expect(card.getByText('wants you to sign in')).toBeHidden()
    await approve()
    await expect(page.getByTestId('sign-in')).toHaveText('signedIn')

    await press(panel, 'Allow 10 BRASS for an hour')
    await approve('Send up to 10 BRASS')
    await press(panel, 'Spend 4 BRASS')
    await expect(panel).toContainText('Spent 4 BRASS')
    expect([await brassOf(address), await node.getBalance({ address })]).toEqual([
      parseEther('94'),
      0n,
    ])

    const window = await page.context().newPage()
    await window.goto(`${demo.handles.embedded.url}/window?projectId=demo`)
    await page.bringToFront()
    await press(header, /Local One/)
    await press(dialog, /^Local Two/)
    await expect(header).toContainText('Local Two')
    await expect(header).toContainText(address.slice(0, 6))

    await window.bringToFront()
    await window.getByLabel('Email').fill(person.email)
    await person.proveByEmail(window)
    await press(window, 'Show recovery phrase')
    await person.proveByEmail(window)
    await press(window, 'Show recovery phrase')
    const words = window.getByRole('list', { name: 'Recovery phrase' }).getByRole('listitem')
    await expect(words).toHaveCount(12)
    const account = mnemonicToAccount((await words.allInnerTexts()).join(' '))
    await press(window, 'I have written them down')

    // With no pause after the export's email.
    await press(window, 'Sign out everywhere')
    await person.proveByEmail(window)
    await press(window, 'Sign out everywhere')
    await expect(window.getByRole('article')).toContainText('Send up to 10 BRASS')
    await checkWindow(window, 'signed-out-sessions')
    await press(window, 'Revoke')
    await window
      .getByRole('region', { name: 'Details of the request' })
      .evaluate((region) => region.scrollTo(0, 9_999))
    await press(window, 'Approve')
    await expect(window.locator('main')).toContainText('No app can spend without asking')

    await chain.rpc('anvil_setBalance', [address, toHex(parseEther('1'))])
    const hash = await createWalletClient({ account, transport: http(chain.url) }).writeContract({
      chain: null,
      address: demo.handles.gateway.tokens.brass.address,
      abi: erc20Abi,
      functionName: 'transfer',
      args: [shop, parseEther('94')],
    })
    await node.waitForTransactionReceipt({ hash, pollingInterval: 50 })
    expect(await brassOf(address)).toBe(0n)
  })

  for (const kind of ['eip7702', 'hybrid'])
    test(`${kind}: buys, sends, swaps and pays`, async ({ page, servers }) => {
      test.slow()
      const person = await arrive(page, servers, kind)
      const { address, demo, node, dialog, approve, brassOf, openAccountView } = person
      const dollars = () =>
        node.readContract({
          address: demo.handles.gateway.tokens.dollar.address,
          abi: erc20Abi,
          functionName: 'balanceOf',
          args: [address],
        })
      await press(page, 'Get play money')
      await expect(page.getByText('Ten coins arrived')).toBeVisible()
      const onSecond = await demo.handles.evm[1].rpc('eth_getBalance', [address, 'latest'])
      expect(BigInt(onSecond)).toBe(kind === 'hybrid' ? 0n : parseEther('10'))

      await openAccountView()
      await press(dialog, 'Buy')
      await press(dialog, /^Coinbase/)
      await dialog.getByRole('textbox', { name: 'You pay' }).fill('100')
      await press(dialog, 'Confirm your wallet')
      await approve()
      const provider = await person.opens(() => press(dialog, 'Continue to Coinbase stand-in'))
      await provider.getByRole('button').click()
      // Chromium ignores a close that comes in the middle of a navigation.
      await expect(provider.getByRole('status')).toContainText('credited')
      await expect.poll(dollars).toBe(98_500_000n)
      await provider.close()
      await press(dialog, 'Done')

      await press(dialog, 'Send')
      await dialog.getByRole('textbox', { name: 'Amount' }).fill('1')
      await dialog.getByRole('textbox', { name: 'Recipient' }).fill(shop)
      await press(dialog, 'Review')
      await press(dialog, 'Send')
      await approve('Send 1 ETH', 'Paid by the app')
      await expect(dialog.getByRole('heading', { name: 'Confirmed' })).toBeVisible()
      expect(await node.getBalance({ address })).toBe(parseEther('9'))
      await press(dialog, 'Done')

      await press(dialog, 'Swap')
      await press(dialog, /^Token to receive/)
      await dialog.getByRole('searchbox').fill('brass')
      await dialog.getByRole('listitem').first().getByRole('button').click()
      await dialog.getByRole('textbox', { name: 'You pay' }).fill('0.01')
      await press(dialog, 'Review')
      await expect(dialog.getByRole('heading', { name: 'Review swap' })).toBeVisible()
      await expect(dialog).toContainText('Paid by this app')
      await press(dialog, 'Swap')
      await approve('Paid by the app')
      await expect(dialog.getByText('Swap complete')).toBeVisible()
      expect(await brassOf(address)).toBeGreaterThan(parseEther('100'))
      await page.keyboard.press('Escape')

      const till = page.getByRole('region', { name: 'Take a payment' })
      await press(till, /^Pay .* DUSD$/)
      await press(dialog, 'Pay')
      await approve('Paid by the app')
      await expect(dialog.getByRole('heading', { name: 'Paid' })).toBeVisible()
      await press(dialog, 'Done')
      await expect(till).toContainText('accepted')

      // This browser's own records name no swap and no purchase, so these rows are the gateway's.
      await openAccountView()
      await dialog.getByRole('tab', { name: 'Activity' }).click()
      await expect(dialog.getByRole('tabpanel').getByRole('button')).toHaveText([
        /^Sent.*−[\d.]+ DUSD/,
        /^Swapped.*\+[\d.]+ BRASS −0\.01 ETH/,
        /^Sent.*−1 ETH/,
        /^Bought.*\+98\.5 DUSD/,
        /^Received.*\+10 ETH/,
        /^Minted.*\+100 BRASS/,
      ])
      await expect(dialog.getByText('may be incomplete')).toBeHidden()
    })
})
