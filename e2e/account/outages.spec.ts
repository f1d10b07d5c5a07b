import { verifyMessage } from 'viem'
import { checkView } from '../harness/views.ts'
import { expect, newAddress, test } from './fixtures.ts'

const tag = '@account'

for (const fault of ['refuses', 'hangs'])
  test(`connect, sign and send work while the gateway ${fault}`, { tag }, async ({
    page,
    modal,
    visitor,
  }) => {
    const asked: string[] = []
    await page.clock.install()
    await page.route(`${visitor.gateway.gatewayUrl}/**`, async (route) => {
      asked.push(new URL(route.request().url()).pathname)
      if (fault === 'refuses') await route.abort('connectionrefused')
    })
    await visitor.connect()
    await page.getByRole('button', { name: 'Sign' }).click()
    await expect(page.getByRole('status')).toContainText('0x')
    const signature = await page.getByRole('status').innerText()
    expect(await verifyMessage({ address: visitor.address, message: 'Hello', signature })).toBe(
      true,
    )

    await modal.open()
    // The node's check, which every read shares, and the token list. Only these wait for the timeout.
    await expect.poll(() => asked).toEqual(expect.arrayContaining(['/v1/', '/v1/supported-chains']))
    if (fault === 'hangs') await page.clock.fastForward(10_000)
    await expect(modal.dialog.getByRole('definition').first()).toHaveText('5 ETH')
    await expect(modal.dialog.getByText('Some tokens may be missing')).toBeAttached()
    await modal.tab('Activity')
    if (fault === 'refuses') {
      await expect(modal.dialog.getByText('Failed to fetch transactions')).toBeVisible()
      await checkView(page, 'account-activity-failed')
    }

    const to = newAddress()
    await modal.send({ amount: '0.5', to })
    expect(await visitor.balanceOf(to)).toBe(5n * 10n ** 17n)
    await expect(modal.dialog.getByRole('tabpanel')).toContainText('−0.5 ETH')
  })

test('with mining paused, a send is still pending at 25 s and completes after a reload', {
  tag,
}, async ({ page, demo, modal, visitor }) => {
  const { dollar } = demo.handles.gateway.tokens
  await dollar.mint(visitor.address, 3_000_000n)
  await page.clock.install()
  await visitor.connect({ tokens: { 'eip155:31337': [dollar.address] } })
  await modal.open()
  await expect(modal.row('Demo Dollar')).toContainText('DUSD 3')
  await expect(modal.dialog.getByRole('tab')).toHaveCount(0)

  const to = newAddress()
  await modal.fill({ amount: '2', to })
  await modal.press('Review')
  await visitor.chain.rpc('evm_setAutomine', [false])
  try {
    await modal.press('Send')
    await expect(modal.heading('Pending')).toBeVisible()
    await page.clock.fastForward(25_000)
    await expect(modal.heading('Still pending')).toBeVisible()
    await expect(modal.dialog).toContainText(/0x[\da-f]{64}/)
    await checkView(page, 'transaction-slow')

    await page.reload()
    await modal.open()
    await expect(modal.row('Still pending')).toContainText('−2 ETH')
    await checkView(page, 'account-pending')
    await modal.row('Still pending').getByRole('button').click()
  } finally {
    await visitor.chain.rpc('evm_mine')
    await visitor.chain.rpc('evm_setAutomine', [true])
  }
  await page.clock.fastForward(4_000)
  await expect(modal.heading('Confirmed')).toBeVisible()
  expect(await visitor.balanceOf(to)).toBe(2n * 10n ** 18n)
  await modal.press('Done')
  await expect(modal.dialog.getByRole('definition').first()).toHaveText('2.999 ETH')
})

test('a slow answer for an earlier account or network never shows', { tag }, async ({
  page,
  demo,
  modal,
  visitor,
}) => {
  const { tokens, ens } = demo.handles.gateway
  await tokens.brass.mint(visitor.address, 11n * 10n ** 18n)
  await tokens.dollar.mint(visitor.second, 22_000_000n)
  await ens.register({ name: 'slow.eth', address: visitor.address })
  const held = []
  await page.route(new RegExp(`/(account|identity)/${visitor.address}`), (route) => {
    const otherNetwork = route.request().url().includes('31338')
    return otherNetwork || held.done ? route.continue() : void held.push(route)
  })
  async function release(path: string) {
    const route = held.find((item) => item.request().url().includes(path))
    const finished = page.waitForEvent('requestfinished', (request) => request === route.request())
    await route.continue()
    await finished
  }
  await visitor.connect()
  await modal.open()
  await expect.poll(() => held.length).toBe(2)

  visitor.wallet.setAccount(visitor.accounts[1])
  await expect(modal.row('Demo Dollar')).toContainText('22')
  await release('/identity/')
  await expect(modal.dialog.getByRole('definition').first()).toHaveText('$17,522.00 7 ETH')
  await expect(page.locator('body')).not.toContainText('slow.eth')

  held.done = true
  visitor.wallet.setChain(31338)
  visitor.wallet.setAccount(visitor.accounts[0])
  await expect(modal.row('TWO')).toBeVisible()
  await release('/balance')
  await modal.tab('NFTs')
  await expect(modal.dialog.getByText('No NFTs on Local Two yet.')).toBeVisible()
  await modal.tab('Tokens')
  await expect(modal.dialog.getByRole('tabpanel').getByRole('listitem')).toHaveText([/TWO/])

  visitor.wallet.setChain(31337)
  await expect(modal.row('Brass')).toContainText('11')
  await expect(modal.dialog.getByText('slow.eth')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('banner').getByRole('button')).toHaveText('slow.eth')
})
