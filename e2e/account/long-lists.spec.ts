import { expect, test } from './fixtures.ts'

const chainId = 'eip155:31337'
const flags = { is_spam: false, verified: true }
const hex = (value: number, digits: number) => `0x${value.toString(16).padStart(digits, '0')}`

const token = (index: number) => ({
  name: `Token ${index}`,
  symbol: `T${index}`,
  chainId,
  address: hex(index + 1, 40),
  amount: '1000000',
  quantity: { decimals: 6, numeric: '1' },
  price: 2000 - index,
  flags,
})

const item = (index: number, chain = chainId, is_spam = false) => ({
  id: hex(index, 64),
  metadata: {
    minedAt: new Date(Date.UTC(2025, 5, 15) - index * 3_600_000).toISOString(),
    chain,
    operationType: 'receive',
    status: 'confirmed',
  },
  transfers: [
    {
      direction: 'in',
      amount: '1',
      quantity: { numeric: '1' },
      nft_info: {
        address: hex(1, 40),
        tokenId: '1',
        standard: 'erc721',
        name: `Item ${index}.`,
        flags: { ...flags, is_spam },
      },
    },
  ],
})

test('1,000 tokens and 5,000 activity rows scroll with a bounded DOM', { tag: '@account' }, async ({
  page,
  modal,
  visitor,
}) => {
  const headers = { 'access-control-allow-origin': '*' }
  const balances = Array.from({ length: 1_000 }, (_, index) => token(index))
  balances.push(
    { ...token(1_001), price: 0, flags: { ...flags, is_spam: true } },
    { ...token(1_002), price: 0, quantity: { decimals: 0, numeric: '1' } },
    { ...token(1_003), price: 0, chainId: 'eip155:1' },
  )
  await page.route('**/balance?*', (route) => route.fulfill({ headers, json: { balances } }))
  await page.route('**/history?*', (route) => {
    const start = Number(new URL(route.request().url()).searchParams.get('cursor'))
    const data = Array.from({ length: 500 }, (_, index) => item(start + index))
    data.push(item(9_000, 'eip155:1'), item(9_001, chainId, true))
    return route.fulfill({ headers, json: { data, next: start < 4_500 ? `${start + 500}` : null } })
  })
  await visitor.connect()
  await modal.open()

  const rows = modal.dialog.getByRole('tabpanel').getByRole('listitem')
  let most = 0
  async function scroll(share: number) {
    const count = await modal.dialog.locator('.lk-body').evaluate(async (body, to) => {
      body.scrollTop = body.scrollHeight * to
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
      return body.querySelectorAll('*').length
    }, share)
    most = Math.max(most, count)
    return rows.last().innerText()
  }

  await expect(modal.row('Token 0')).toBeAttached()
  await scroll(0.5)
  await expect(modal.row('Token 500 ')).toBeInViewport()
  await scroll(1)
  await expect(rows.last()).toContainText('Token 999')
  await expect(rows.last()).toBeInViewport()
  await expect(modal.dialog.getByRole('button', { name: 'Disconnect' })).toBeInViewport()

  await modal.tab('Activity')
  await expect(modal.heading('June 2025')).toBeAttached()
  await expect.poll(() => scroll(1), { intervals: [50], timeout: 60_000 }).toContain('+Item 4999.')
  await expect(modal.dialog.getByRole('button', { name: 'Show more' })).toBeHidden()
  await scroll(0.5)
  await expect(modal.row('Item 2500.')).toBeInViewport()
  const opened = modal.row('Item 2500.').getByRole('button')
  await opened.click()
  await expect(modal.heading('Received')).toBeVisible()
  await modal.press('Back')
  await expect(opened).toBeFocused()
  await expect(opened).toBeInViewport()
  test.info().annotations.push({ type: 'most elements', description: `${most}` })
  expect(most).toBeLessThan(500)
})
