import { deployToken } from '@latchkey/devnet/tokens'
import { decodeFunctionData, encodeFunctionData, erc20Abi, parseEther, parseUnits } from 'viem'
import { moveDate } from '../harness/clock.ts'
import { checkView } from '../harness/views.ts'
import { expect, test } from './shopper.ts'

test.describe('swap', { tag: '@swap' }, () => {
  async function fillIn({ dialog, press }, { from = '', to, amount }) {
    for (const [side, search] of [
      [/^Token to pay with/, from],
      [/^Token to receive/, to],
    ]) {
      if (!search) continue
      await press(side)
      await dialog.getByRole('searchbox').fill(search)
      await dialog.getByRole('listitem').first().getByRole('button').click()
    }
    await dialog.getByRole('textbox', { name: 'You pay' }).fill(amount)
  }

  async function review({ press, fact, dialog }, decimals: number) {
    await press('Review')
    await expect(dialog.getByRole('heading', { name: 'Review swap' })).toBeVisible()
    return parseUnits((await fact('Minimum received').innerText()).replace(/[^\d.]/g, ''), decimals)
  }

  const completed = ({ dialog }) => expect(dialog.getByText('Swap complete')).toBeVisible()
  const sent = ({ wallet }) =>
    wallet.prompts
      .filter(({ method }) => method === 'eth_sendTransaction')
      .map(({ params }) => [params].flat()[0])

  test('native to token, token to token and token to native each give at least the minimum shown', async ({
    page,
    demo,
    shopper,
  }) => {
    test.slow()
    const { dollar, brass } = demo.handles.gateway.tokens
    const { router } = demo.handles.swap.uniswap.contracts
    const { press, dialog, balanceOf, address } = shopper
    await shopper.enter()

    await press('Swap')
    await fillIn(shopper, { to: 'dusd', amount: '1' })
    await expect(shopper.fact('Price impact')).toHaveText(/^0\.2\d%$/)
    await expect(shopper.fact('Fee (Uniswap v3)')).toHaveText('0.0005 ETH')
    await expect(dialog.getByText(/^\$[\d,.]+ · Balance/)).toHaveCount(2)
    await checkView(page, 'swap')
    await press(/^Token to receive/)
    await checkView(page, 'swap-token')
    await press('Back')
    const dollars = await review(shopper, 6)
    await press('Swap')
    await completed(shopper)
    expect(dollars).toBe(((await balanceOf(dollar)) * 99n) / 100n)
    await expect(dialog.getByText(/and received [\d,.]+ DUSD/)).toBeVisible()
    await checkView(page, 'swap-done')
    await press('Done')

    // An allowance left from before, which this token changes only by way of zero.
    const data = encodeFunctionData({ abi: erc20Abi, functionName: 'approve', args: [router, 1n] })
    await shopper.node.waitForTransactionReceipt({
      hash: await shopper.wallet.provider.request({
        method: 'eth_sendTransaction',
        params: [{ from: address, to: dollar.address, data }],
      }),
    })
    await press('Swap')
    await fillIn(shopper, { from: 'dusd', to: 'brass', amount: '500' })
    const brassMinimum = await review(shopper, 18)
    await expect(dialog.getByText(/set to zero first/)).toBeVisible()
    await expect(dialog.locator('.lk-preview [data-kind="arrives"]')).toContainText('BRASS')
    await checkView(page, 'swap-review')
    await press('Swap')
    await completed(shopper)
    expect(await balanceOf(brass)).toBeGreaterThanOrEqual(brassMinimum)
    expect(
      sent(shopper)
        .slice(-3, -1)
        .map(({ data }) => decodeFunctionData({ abi: erc20Abi, data }).args),
    ).toEqual([
      [router, 0n],
      [router, 500_000_000n],
    ])
    await press('Done')

    await press('Swap')
    await fillIn(shopper, { from: 'brass', to: 'ether', amount: '' })
    await press('Max')
    const etherMinimum = await review(shopper, 18)
    const before = await balanceOf()
    await press('Swap')
    await completed(shopper)
    expect(await balanceOf(brass)).toBe(0n)
    // Gas included: it is less than the slippage leaves.
    expect((await balanceOf()) - before).toBeGreaterThanOrEqual(etherMinimum)
  })

  test('an expired quote, a moved price and a large price impact are confirmed again', async ({
    page,
    demo,
    shopper,
  }) => {
    const { press, dialog } = shopper
    await page.clock.install()
    await shopper.enter()
    await press('Swap')
    await fillIn(shopper, { to: 'brass', amount: '50' })
    await review(shopper, 18)
    await expect(dialog.getByRole('button', { name: 'Swap', exact: true })).toBeDisabled()
    await dialog.getByRole('checkbox').check()
    await moveDate(page, 31_000)
    await press('Swap')
    await expect(dialog.getByText('The quote expired.')).toBeVisible()
    await expect(dialog.getByRole('checkbox')).not.toBeChecked()
    await checkView(page, 'swap-expired')

    const { uniswap } = demo.handles.swap
    const first = await shopper.fact('Minimum received').innerText()
    const { brass } = demo.handles.gateway.tokens
    await uniswap.sell([uniswap.contracts.wrapped, parseEther('10')], brass.address, 3000)
    await dialog.getByRole('checkbox').check()
    await press('Swap')
    await expect(dialog.getByRole('alert')).toContainText(
      'The price moved past your slippage limit',
    )
    await expect(shopper.fact('Minimum received')).not.toHaveText(first)
    expect(sent(shopper)).toEqual([])
  })

  test('a swap that is cancelled, sent, given up or never settled says so', async ({
    page,
    shopper,
  }) => {
    const { wallet, press, dialog } = shopper
    const swap = dialog.getByRole('button', { name: 'Swap', exact: true })
    let status = 100
    const answers = []
    wallet.override('wallet_getCapabilities', () => ({
      '0x7a69': { atomic: { status: 'supported' } },
    }))
    wallet.override('wallet_getCallsStatus', () => ({ status }))
    wallet.override('wallet_sendCalls', () => new Promise((resolve) => answers.push(resolve)))
    await shopper.enter()
    await press('Swap')
    await fillIn(shopper, { to: 'brass', amount: '1' })
    await review(shopper, 18)
    await press('Swap')
    await expect.poll(() => answers).toHaveLength(1)
    await press('Cancel')
    await expect(dialog.getByRole('alert')).toContainText(/may still go through.*1 ETH for BRASS/)
    await expect(swap).toBeDisabled()

    answers[0]({ id: '0x1' })
    await expect(dialog.getByText('The swap was sent.')).toBeVisible()
    await expect(dialog.getByRole('button', { name: /^(Swap|Cancel)$/ })).toBeHidden()
    await checkView(page, 'swap-sent')
    status = 400
    await expect(dialog.getByRole('alert')).toContainText('nothing was swapped')

    status = 100
    wallet.override('wallet_sendCalls', () => ({ id: '0x2' }))
    await press('Swap')
    await press('Stop waiting')
    await expect(dialog.getByText('may still go through')).toBeVisible()
    await press('Back')
    await expect(dialog.getByRole('textbox', { name: 'You pay' })).toBeVisible()
    await page.reload()
    await shopper.openAccount()
    await expect(dialog.getByRole('listitem').filter({ hasText: '1 ETH for BRASS' })).toContainText(
      'not yet confirmed',
    )
    await checkView(page, 'account-pending-batch')
  })

  test('too little balance, no route and an unsupported network each say so', async ({
    page,
    demo,
    shopper,
  }) => {
    const { press, dialog } = shopper
    const orphan = await deployToken(demo.handles.evm[0], { name: 'Orphan', symbol: 'ORPH' })
    await orphan.mint(shopper.address, parseEther('5'))
    await shopper.enter()
    await press('Swap')
    await fillIn(shopper, { to: 'dusd', amount: '101' })
    await expect(dialog.getByRole('alert')).toHaveText('That is more than your balance of 100 ETH.')
    await expect(dialog.getByRole('button', { name: 'Review' })).toBeDisabled()
    await fillIn(shopper, { to: '', amount: '100' })
    await press('Review')
    await expect(dialog.getByRole('alert')).toContainText('network fee included')

    await fillIn(shopper, { from: 'orph', to: '', amount: '1' })
    await expect(dialog.getByRole('alert')).toContainText('There is no route for this swap.')

    const fake = await deployToken(demo.handles.evm[0], { name: 'Dollar', symbol: 'DUSD' })
    await press(/^Token to receive/)
    await dialog.getByRole('searchbox').fill(fake.address)
    await expect(dialog.getByRole('alert')).toContainText(
      'This is not the DUSD that this app lists',
    )
    await checkView(page, 'swap-import')
    await press('Use DUSD')
    await expect(dialog.getByRole('alert')).toContainText('There is no route for this swap.')

    shopper.wallet.setChain(31338)
    await expect(dialog.getByText('Network not supported for Swaps')).toBeVisible()
    await checkView(page, 'swap-unsupported')
  })
})
