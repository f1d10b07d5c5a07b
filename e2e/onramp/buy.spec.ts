import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { checkView } from '../harness/views.ts'
import { expect, test } from '../swap/shopper.ts'

test.describe('buy', { tag: '@onramp' }, () => {
  const amount = ({ dialog }) => dialog.getByRole('textbox', { name: 'You pay' })

  test('a Coinbase purchase: limits, quote, proof, a window within the click, funds and history', async ({
    page,
    demo,
    shopper,
  }) => {
    const { press, dialog, fact, address } = shopper
    await shopper.enter()
    await press('Buy')
    await expect(dialog.getByRole('listitem')).toHaveText([/Coinbase stand-in/, /Meld stand-in/])
    await checkView(page, 'buy-providers')
    await press(/^Coinbase/)
    await amount(shopper).fill('2000.01')
    await press('Confirm your wallet')
    await expect(dialog.getByRole('alert')).toHaveText('Enter an amount from $5.00 to $2,000.00.')
    await dialog.getByLabel('Pay by').selectOption('Bank transfer')
    await expect(fact('You receive about')).toHaveText('1,970.01 DUSD')
    await amount(shopper).fill('100')
    await expect(fact('You receive about')).toHaveText('98.5 DUSD')
    await expect(fact('Fees, included')).toHaveText('$1.50')
    await checkView(page, 'buy-amount')
    await press('Confirm your wallet')

    // The window is there while the gateway's answer is still held back.
    const { promise: released, resolve: release } = Promise.withResolvers()
    await page.route('**/v1/generators/onrampurl*', (route) =>
      released.then(() => route.fallback()),
    )
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      press('Continue to Coinbase stand-in'),
    ])
    release()
    await expect(popup.getByRole('status')).toHaveText(
      `$100.00 buys 98.5 DUSD on local, for ${address}.`,
    )
    expect(await popup.evaluate(() => window.opener)).toBeNull()
    await popup.getByRole('button').click()
    await expect(popup.getByRole('status')).toContainText('credited')
    await popup.close()
    expect(await shopper.balanceOf(demo.handles.gateway.tokens.dollar)).toBe(98_500_000n)
    await checkView(page, 'buy-opened')
    await press('Done')
    await expect(dialog.getByRole('listitem').filter({ hasText: 'Demo Dollar' })).toContainText(
      '98.5',
    )
    await dialog.getByRole('tab', { name: 'Activity' }).click()
    await expect(
      dialog.getByRole('tabpanel').getByRole('listitem').filter({ hasText: '98.5 DUSD' }),
    ).toHaveText([/Bought/])
  })

  test('the provider’s errors show, no quote is made up, and the empty window closes', async ({
    page,
    context,
    demo,
    shopper,
  }) => {
    const { press, dialog, fact } = shopper
    const { standIn } = demo.handles.onramp
    await shopper.enter()
    await press('Buy')
    await press(/^Coinbase/)
    try {
      standIn.fail('/buy/quote', { status: 400, message: 'Not available in your region' })
      await amount(shopper).fill('50')
      await expect(dialog.getByRole('alert')).toHaveText(
        'Coinbase stand-in declined: Not available in your region',
      )
      await expect(fact('You receive about')).toHaveText('–')
      standIn.fail('/buy/quote')
      standIn.fail('/token', { status: 500, message: 'Internal' })
      await press('Confirm your wallet')
      await Promise.all([page.waitForEvent('popup'), press('Continue to Coinbase stand-in')])
      await expect(dialog.getByRole('alert')).toContainText('The provider is not answering.')
      await expect.poll(() => context.pages().length).toBe(1)
    } finally {
      standIn.fail('/buy/quote')
      standIn.fail('/token')
    }
  })

  test('Meld on Solana, by a link when the browser blocks the window; nothing on a network without a provider', async ({
    page,
    context,
    demo,
    shopper,
  }) => {
    const { press, dialog } = shopper
    const { address } = solanaKey(0)
    const lamports = async () => (await demo.handles.solana.rpc('getBalance', [address])).value
    await page.addInitScript(() => Object.assign(window, { open: () => null }))
    await shopper.enter()
    await press('Buy')
    shopper.wallet.setChain(31338)
    await expect(dialog.getByText('Buying is not available on Local Two here.')).toBeVisible()

    await press('Close')
    await page.getByRole('banner').getByRole('button', { name: 'Local Two' }).click()
    await press(/^Local Solana/)
    await dialog.locator('[data-variant="primary"]').click()
    await press(/^Test Wallet/)
    await shopper.openAccount(address)
    await press('Buy')
    await expect(dialog.getByRole('listitem')).toHaveText([/Meld stand-in/])
    await press(/^Meld/)
    await amount(shopper).fill('150')
    await press('Continue to Meld stand-in')
    const before = await lamports()
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      dialog.getByRole('link').click(),
    ])
    await tab.getByRole('button').click()
    await expect.poll(lamports).toBe(before + 985_000_000)
  })

  test.describe(() => {
    test.use({ timezoneId: 'Asia/Hong_Kong' })
    test('a restricted time zone hides Buy, and only Buy', async ({ shopper }) => {
      await shopper.enter()
      await expect(shopper.dialog.getByRole('button', { name: 'Swap' })).toBeVisible()
      await expect(shopper.dialog.getByRole('button', { name: 'Buy' })).toBeHidden()
    })
  })
})
