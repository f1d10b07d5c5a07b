import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { checkView } from '../harness/views.ts'
import { expect, test } from '../swap/shopper.ts'

test.describe('pay', { tag: '@pay' }, () => {
  const accepted = 'Result: paid. The server’s verdict: accepted'
  const shop = (page) => page.getByRole('region', { name: 'Take a payment' })
  const order = (page, text: string) =>
    shop(page)
      .getByRole('button', { name: `Pay ${text}` })
      .click()
  const report = async (page, demo, body) =>
    (await (await page.request.post(`${demo.url}/api/payments`, { data: body })).json()).verdict

  async function payAndFinish(page, { press, dialog }) {
    await expect(dialog.getByText('Estimated fee')).toBeVisible()
    const [reported] = await Promise.all([page.waitForRequest('**/api/payments'), press('Pay')])
    await expect(dialog.getByRole('heading', { name: 'Paid' })).toBeVisible()
    await press('Done')
    await expect(shop(page).getByRole('status')).toHaveText(accepted)
    return reported.postDataJSON()
  }

  test('on EVM the visitor connects, switches, declines once and pays; the server refuses a reused, short or misdirected payment', async ({
    page,
    demo,
    shopper,
  }) => {
    const { press, dialog, wallet, address } = shopper
    await page.goto(demo.url)
    await order(page, '0.01 TWO')
    await checkView(page, 'pay-connect')
    await press('Connect a wallet')
    await press(/^Shopper/)
    await expect(dialog.getByText('Estimated fee')).toBeVisible()
    wallet.setChain(31337)
    await press('Switch to Local Two')
    await expect(dialog.getByText('Estimated fee')).toBeVisible()
    await checkView(page, 'pay-review')
    wallet.answerNext('reject')
    await press('Pay')
    await expect(dialog.getByRole('alert')).toContainText('You declined')
    const paid = await payAndFinish(page, shopper)

    expect(await report(page, demo, paid)).toBe('accepted')
    expect(await report(page, demo, { ...paid, order: 'another' })).toBe('reused')
    const send = async (to: string, value: string) => {
      const hash = await wallet.provider.request({
        method: 'eth_sendTransaction',
        params: [{ from: address, to, value }],
      })
      await expect
        .poll(() => demo.handles.evm[1].rpc('eth_getTransactionReceipt', [hash]))
        .not.toBeNull()
      return report(page, demo, { ...paid, hash })
    }
    expect(await send(evmAccount(8).address, '0x2386f26fc0ffff')).toBe('underpaid')
    expect(await send(evmAccount(7).address, '0x2386f26fc10000')).toBe('wrongRecipient')
  })

  test('on Solana, in SOL and in a token', async ({ page, demo, shopper }) => {
    await page.goto(demo.url)
    await order(page, '0.2 SOL')
    await shopper.press('Connect a wallet')
    await shopper.press(/^Test Wallet/)
    const inSol = await payAndFinish(page, shopper)
    await order(page, '60 COPPER')
    const inCopper = await payAndFinish(page, shopper)
    expect(await report(page, demo, { ...inCopper, order: 'another' })).toBe('reused')
    expect(await report(page, demo, { ...inCopper, hash: inSol.hash })).toBe('wrongAsset')
  })

  test('a visitor who is short is offered only what closes the gap, swaps, and comes back to pay', async ({
    page,
    demo,
    shopper,
  }) => {
    const { press, dialog } = shopper
    await shopper.enter()
    await press('Close')
    await order(page, '25 DUSD')
    await expect(dialog.getByRole('alert')).toHaveText('That is more than your balance of 0 DUSD.')
    await expect(dialog.getByRole('button', { name: 'Buy DUSD' })).toBeVisible()
    await expect(dialog.getByRole('button', { name: 'Swap for DUSD' })).toBeVisible()
    await checkView(page, 'pay-short')
    await press('Buy DUSD')
    await press(/^Coinbase/)
    await expect(dialog.getByRole('textbox', { name: 'You pay' })).toHaveValue('26')
    await expect(shopper.fact('You receive about')).toHaveText('25.61 DUSD')
    await press('Back')
    await press('Back')
    // A second request takes the first one's place, and is checked afresh.
    await page.getByText('Pay 25 DUSD').dispatchEvent('click')
    await expect(page.getByText('Result: cancelled')).toBeAttached()
    await press('Swap for DUSD')
    await expect(dialog.getByRole('textbox', { name: 'You receive' })).toHaveValue(/^25\.\d+$/)
    await press('Review')
    await press('Swap')
    await press('Done')
    await payAndFinish(page, shopper)

    await demo.handles.evm[1].rpc('anvil_setBalance', [shopper.address, '0x0'])
    await order(page, '0.01 TWO')
    await press('Switch to Local Two')
    await expect(dialog.getByText('Add TWO to this account on Local Two')).toBeVisible()
    await expect(dialog.getByRole('button', { name: /^(Buy|Swap)/ })).toBeHidden()
  })

  test('closing cancels, unless the wallet has been asked: then its answer still arrives, or is unknown', async ({
    page,
    shopper,
  }) => {
    const { press, dialog, wallet } = shopper
    await shopper.enter()
    await press('Close')
    await order(page, '0.01 TWO')
    await press('Close')
    await expect(shop(page).getByRole('status')).toHaveText('Result: cancelled')

    await order(page, '0.01 TWO')
    await press('Switch to Local Two')
    await expect(dialog.getByText('Estimated fee')).toBeVisible()
    wallet.answerNext('hold')
    await press('Pay')
    await expect.poll(() => wallet.prompts.at(-1).method).toBe('eth_sendTransaction')
    await press('Close')
    await expect(dialog).toBeHidden()
    wallet.release()
    await expect(shop(page).getByRole('status')).toHaveText(accepted)

    wallet.override('eth_sendTransaction', () => Promise.reject(new Error('The link broke')))
    await order(page, '0.01 TWO')
    await expect(dialog.getByText('Estimated fee')).toBeVisible()
    await press('Pay')
    await expect(dialog.getByText('The payment may have been sent.')).toBeVisible()
    await checkView(page, 'pay-unknown')
    await press('Done')
    await expect(shop(page).getByRole('status')).toHaveText('Result: unknown')
    await shopper.openAccount()
    await press('Send')
    await dialog.getByRole('textbox', { name: 'Amount' }).fill('1')
    await dialog.getByRole('textbox', { name: 'Recipient' }).fill(evmAccount(7).address)
    await press('Review')
    await expect(dialog.getByRole('heading', { name: 'Review transfer' })).toBeVisible()
    await expect(dialog.getByRole('alert')).toContainText('0.01 TWO to')
    await dialog.getByRole('checkbox').check()
    await press('Send')
    await expect(dialog.getByRole('alert')).toContainText('This may have been sent.')
  })

  test('the shop hears of a payment whatever happens to the page, and delivers once', async ({
    page,
    demo,
    shopper,
  }) => {
    const { press, dialog, wallet, address } = shopper
    const chain = demo.handles.evm[1]
    const { delivered } = demo.handles.pay
    const heading = (name) =>
      expect(dialog.getByRole('heading', { name, exact: true })).toBeVisible()
    const pay = async () => {
      await order(page, '0.01 TWO')
      await expect(dialog.getByText('Estimated fee')).toBeVisible()
      await press('Pay')
    }
    const mine = async () => {
      await chain.rpc('evm_setAutomine', [true])
      await chain.rpc('evm_mine', [])
    }
    const mishaps = {
      async 'a block that takes over 25 s'() {
        await chain.rpc('evm_setAutomine', [false])
        await pay()
        await heading('Payment sent')
        await page.clock.fastForward(26_000)
        await heading('Still pending')
        await press('Done')
        await order(page, '0.01 TWO')
        await heading('Payment sent')
        await mine()
        await heading('Paid')
        await checkView(page, 'pay-paid')
        await press('Done')
      },
      async 'a reload at “Payment sent”'() {
        await chain.rpc('evm_setAutomine', [false])
        await pay()
        await heading('Payment sent')
        await page.goto('about:blank')
        await mine()
        await page.goto(demo.url)
      },
      async 'an approval after Cancel'() {
        const before = wallet.prompts.length
        wallet.answerNext('hold')
        await pay()
        await expect.poll(() => wallet.prompts.length).toBe(before + 1)
        await press('Cancel')
        await heading('Check your wallet')
        wallet.release()
        await heading('Paid')
        await press('Done')
      },
      async 'reports that fail'() {
        await page.route('**/api/payments', (route) => route.abort(), { times: 2 })
        await pay()
        await press('Done')
      },
    }
    await page.clock.install()
    wallet.setChain(31338)
    await shopper.enter()
    await press('Close')
    const before = delivered.size
    try {
      for (const [index, [name, run]] of Object.entries(mishaps).entries()) {
        await run()
        await expect(shop(page).getByRole('status'), name).toHaveText(accepted)
        const sent = Number(await chain.rpc('eth_getTransactionCount', [address, 'latest']))
        expect([delivered.size - before, sent], name).toEqual([index + 1, index + 1])
      }
    } finally {
      await mine()
    }
  })
})
