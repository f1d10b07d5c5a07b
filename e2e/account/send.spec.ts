import { bitcoinKey } from '@latchkey/devnet/bitcoin-wallet'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deploySafe } from '@latchkey/devnet/safe'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { createPublicClient, erc20Abi, getAddress, http, zeroAddress } from 'viem'
import { checkView } from '../harness/views.ts'
import { expect, newAddress, test } from './fixtures.ts'

const tag = '@account'

async function connectDemo(page, demo, modal, chain: string) {
  await page.goto(demo.url)
  await page.getByRole('button', { name: 'Connect wallet' }).click()
  await modal.dialog.getByRole('button', { name: 'Test Wallet' }).click()
  await modal.dialog.getByRole('button', { name: chain }).click()
  await expect(modal.dialog).toBeHidden()
  await modal.open()
}

test('EVM: the currency, two kinds of token and a name, in Tokens and Activity', { tag }, async ({
  page,
  demo,
  modal,
  watch,
}) => {
  const { tokens, collection } = demo.handles.gateway
  const chain = createPublicClient({ transport: http(demo.handles.evm[0].url) })
  const held = ({ address }, owner) =>
    chain.readContract({ address, abi: erc20Abi, functionName: 'balanceOf', args: [owner] })
  const to = newAddress()
  await collection.mint(evmAccount(0).address, { name: '<b>Cellar</b>' })
  await connectDemo(page, demo, modal, 'Ethereum')
  await expect(modal.row('Demo Dollar')).toContainText('1,000 $1,000.00')
  await checkView(page, 'account-tokens')

  await modal.send({ amount: '1.123456789012345678', to: `  ${to.toLowerCase()} ` }, async () => {
    await expect(modal.preview).toContainText('Leaves1.123456789012345678 ETH')
    await expect(modal.dialog).toContainText(to)
    await checkView(page, 'send-review')
  })
  expect(await chain.getBalance({ address: to })).toBe(1_123456789012345678n)

  await modal.send({ token: 'Brass', amount: '0,024', to })
  expect(await held(tokens.brass, to)).toBe(24n * 10n ** 15n)
  await expect(modal.row('Brass')).toContainText('249.976')

  await modal.press('Send')
  const link = `ethereum:${tokens.dollar.address}@31337/transfer?address=${to}&uint256=25e5`
  await modal.dialog.getByLabel('Recipient').fill(link)
  await expect(modal.dialog.getByLabel('Amount')).toHaveValue('2.5')
  await expect(modal.dialog.getByLabel('Recipient')).toBeFocused()
  await expect(modal.row('Demo Dollar')).toBeVisible()
  await expect(modal.dialog.getByText('$2.50')).toBeVisible()
  await checkView(page, 'send-link')
  await modal.press('Review')
  await expect(modal.preview).toContainText('Leaves2.5 DUSD')
  await expect(modal.dialog.getByText('$2.50')).toBeVisible()
  await modal.press('Back')
  await modal.press('Back')

  const friend = evmAccount(1).address
  await modal.send({ token: 'Demo Dollar', amount: '12.000001', to: 'Friend.ETH' }, async () => {
    await expect(modal.dialog.getByText('friend.eth')).toBeVisible()
    await expect(modal.dialog).toContainText(friend)
    await expect(modal.preview).toContainText('Leaves12.000001 DUSD')
  })
  expect(await held(tokens.dollar, friend)).toBe(12_000_001n)
  await expect(modal.row('Demo Dollar')).toContainText('987.999')

  // So that the rows below are the gateway's, and not this browser's own record.
  await page.evaluate(() => localStorage.removeItem('latchkey.transactions'))
  await page.reload()
  await modal.open()
  await modal.tab('Activity')
  await expect(modal.row(/^Sent/)).toHaveText([/−12 DUSD/, /−0\.024 BRASS/, /−1\.123 ETH/])
  await expect(modal.row(/\+250 BRASS/)).toBeAttached()
  await checkView(page, 'account-activity')

  await page.keyboard.press('ArrowLeft')
  await expect(modal.dialog.getByRole('tab', { name: 'NFTs' })).toBeFocused()
  await expect(modal.dialog.getByText('<b>Cellar</b>')).toBeVisible()
  await expect(modal.dialog.getByText('Front door')).toBeVisible()
  await checkView(page, 'account-nfts')

  await modal.press('Receive')
  await expect(modal.dialog.getByRole('img', { name: 'QR code of your address' })).toBeVisible()
  await expect(modal.dialog).toContainText(evmAccount(0).address)
  await checkView(page, 'receive')
  expect(watch.outside).toEqual([])
})

test('Solana: SOL, SPL and Token-2022, to someone with no accounts', { tag }, async ({
  page,
  demo,
  modal,
}) => {
  const { solana, gateway } = demo.handles
  const to = solanaKey(77).address
  async function held(mint: string) {
    const query = [to, { mint }, { encoding: 'jsonParsed' }]
    const { value } = await solana.rpc('getTokenAccountsByOwner', query)
    return value.map(({ account }) => account.data.parsed.info.tokenAmount.amount)
  }
  await connectDemo(page, demo, modal, 'Solana')
  await expect(modal.dialog.getByRole('tab')).toHaveText(['Tokens', 'NFTs', 'Activity'])

  await modal.send({ token: 'Copper', amount: '1.000001', to }, async () => {
    const rent = (await solana.rpc('getMinimumBalanceForRentExemption', [165])) / 1e9
    await expect(modal.dialog).toContainText(`Opens their token account${rent} SOL`)
    await expect(modal.preview).toContainText('Leaves1.000001 COPPER')
    await checkView(page, 'send-review-solana')
  })
  expect(await held(gateway.mints.copper)).toEqual(['1000001'])
  await expect(modal.row('Copper')).toContainText('498.999')

  await modal.send({ token: 'Tin', amount: '2.5', to })
  expect(await held(gateway.mints.tin)).toEqual(['2500000'])
  await expect(modal.row('Tin')).toContainText('497.5')

  await modal.press('Send')
  await modal.dialog.getByLabel('Recipient').fill(`solana:${to}?amount=0.123456789&memo=Order%207`)
  await expect(modal.dialog.getByLabel('Amount')).toHaveValue('0.123456789')
  await modal.press('Review')
  await expect(modal.dialog).toContainText('Public memoOrder 7')
  await expect(modal.dialog).toContainText(/Priority fee, included0\.\d+ SOL/)
  await checkView(page, 'send-review-memo')
  await modal.press('Send')
  await expect(modal.heading('Confirmed')).toBeVisible()
  expect((await solana.rpc('getBalance', [to])).value).toBe(123_456_789)
  const [{ signature }] = await solana.rpc('getSignaturesForAddress', [to])
  const { meta } = await solana.rpc('getTransaction', [
    signature,
    { maxSupportedTransactionVersion: 0 },
  ])
  expect(`${meta.logMessages}`).toContain('Order 7')
})

test('Bitcoin: a link fills the form, and dust is refused', { tag }, async ({
  page,
  servers,
  modal,
}) => {
  const demo = await servers.demo('evm', 'solana', 'bitcoin')
  const to = bitcoinKey({ index: 77 }).address
  await connectDemo(page, demo, modal, 'Bitcoin')
  await modal.fill({ amount: '0.00000001', to })
  await modal.press('Review')
  await expect(modal.dialog.getByRole('alert')).toContainText('does not relay so little')
  await modal.dialog.getByLabel('Recipient').fill(`bitcoin:${to}?amount=0.0125`)
  await expect(modal.dialog.getByLabel('Amount')).toHaveValue('0.0125')
  await modal.press('Review')
  await expect(modal.heading('Review transfer')).toBeVisible()
  await checkView(page, 'send-review-bitcoin')
  await modal.press('Send')
  await expect(modal.heading('Confirmed')).toBeVisible()
  const coins = await (await fetch(`${demo.handles.bitcoin.url}/address/${to}/utxo`)).json()
  expect(coins).toMatchObject([{ value: 1_250_000 }])
})

test('a Safe waits for its other owner, and then shows the real hash', { tag }, async ({
  page,
  modal,
  visitor,
}) => {
  const safe = await deploySafe(visitor.chain)
  for (const method of [
    'eth_accounts',
    'eth_requestAccounts',
    'eth_sendTransaction',
    'wallet_getCallsStatus',
  ])
    visitor.wallet.override(method, (params) => safe.provider.request({ method, params }))
  const to = newAddress()
  await visitor.connect({})
  await modal.open()
  await modal.fill({ amount: '1', to })
  await modal.press('Review')
  await modal.press('Send')
  await expect(modal.heading('Waiting for the other owners')).toBeVisible()
  await checkView(page, 'transaction-waiting')
  const hash = await safe.execute(safe.proposed[0])
  await expect(modal.heading('Confirmed')).toBeVisible()
  await expect(modal.dialog).toContainText(hash)
  expect(await visitor.balanceOf(to)).toBe(10n ** 18n)
})

test('bad input is refused with its reason, and Max leaves the fee', { tag }, async ({
  page,
  modal,
  visitor,
}) => {
  const to = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed'
  await visitor.chain.rpc('anvil_setBalance', [visitor.address, '0xf9751ff4d94f34e'])
  await visitor.connect()
  await modal.open()
  await expect(modal.dialog.getByRole('definition').first()).toHaveText('$2,808.64 1.123 ETH')
  await modal.fill({ amount: '1', to })

  for (const [label, text, reason] of [
    ['Amount', '0.0000000000000000001', 'Too many decimals: this token has 18.'],
    ['Amount', '-1', 'The amount cannot be negative.'],
    ['Amount', '1,234', '1,234 could mean 1234 or 1.234.'],
    ['Amount', '123,456.12', 'more than your balance of 1.123456789012345678 ETH'],
    ['Amount', '1.123456789012345678', 'network fee included'],
    ['Recipient', to.replace('aAeb', 'aaeb'), 'do not match its checksum'],
    ['Recipient', '0x1234', 'This is not an address on Local One.'],
    ['Recipient', `ethereum:${to}@31338?value=1`, 'is for Local Two, and you are on Local One.'],
    ['Recipient', `ethereum:${to}/transfer?address=${to}`, 'a token that you do not hold'],
    ['Recipient', 'nobody.eth', 'nobody.eth has no address on Local One.'],
    ['Recipient', 'pаypal.eth', 'This is not a valid name.'],
  ]) {
    await modal.dialog.getByLabel(label).fill(text)
    await page.keyboard.press('Enter')
    await expect(modal.dialog.getByRole('alert')).toContainText(reason)
  }
  await checkView(page, 'send-refused')

  await modal.dialog.getByLabel('Recipient').fill(to)
  await modal.press('Max')
  await expect(modal.dialog.getByLabel('Amount')).toHaveValue(/^1\.123[0-4]\d+$/)
  await checkView(page, 'send')
  await modal.press('Review')
  await expect(modal.heading('Review transfer')).toBeVisible()
  const shown = await modal.dialog.getByRole('definition').first().innerText()
  const before = await visitor.balanceOf(to)
  await modal.press('Send')
  await expect(modal.heading('Confirmed')).toBeVisible()
  await checkView(page, 'transaction-confirmed')
  const [whole, fraction] = shown.replace(' ETH', '').split('.')
  expect((await visitor.balanceOf(to)) - before).toBe(BigInt(whole + fraction.padEnd(18, '0')))
})

test('warns of a lookalike, the zero address and a token’s contract', { tag }, async ({
  page,
  demo,
  modal,
  visitor,
}) => {
  const { brass } = demo.handles.gateway.tokens
  const payer = evmAccount(5).address
  await brass.mint(visitor.address, 10n ** 18n)
  await visitor.chain.rpc('eth_sendTransaction', [
    { from: payer, to: visitor.address, value: '0x1' },
  ])
  const poisoned = getAddress(
    `${payer.slice(0, 6)}${'7'.repeat(32)}${payer.slice(-4)}`.toLowerCase(),
  )
  await visitor.connect()
  await modal.open()
  await modal.fill({ token: 'Brass', amount: '0.5', to: '' })

  for (const [to, warning] of [
    [zeroAddress, 'Nobody owns this address'],
    [brass.address, 'a token’s own contract'],
    [poisoned, `resembles, but is not:${payer}`],
  ]) {
    await modal.dialog.getByLabel('Recipient').fill(to)
    await modal.press('Review')
    await expect(modal.dialog.getByRole('alert')).toContainText(warning)
    await expect(modal.dialog.getByRole('button', { name: 'Send' })).toBeDisabled()
    if (to !== poisoned) await modal.press('Back')
  }
  await checkView(page, 'send-warning')
  await modal.dialog.getByRole('checkbox').check()
  await expect(modal.dialog.getByRole('button', { name: 'Send' })).toBeEnabled()

  visitor.wallet.setAccount(visitor.accounts[1])
  await expect(modal.dialog.getByText('The account or the network changed')).toBeVisible()
  await expect(modal.dialog.getByRole('button', { name: 'Send' })).toBeHidden()
})

test('a request in doubt is named, in every tab, until the wallet answers', { tag }, async ({
  page,
  context,
  modal,
  visitor,
}) => {
  const { wallet } = visitor
  const to = newAddress()
  const asked = () => wallet.prompts.filter(({ method }) => /sendTransaction/.test(method))
  const send = modal.dialog.getByRole('button', { name: 'Send' })
  await visitor.connect({})
  await modal.open()
  await modal.fill({ amount: '1', to })
  await modal.press('Review')

  wallet.answerNext('reject')
  await modal.press('Send')
  await expect(modal.dialog.getByRole('alert')).toContainText('You declined')
  const data = { code: -32000, message: 'replacement transaction underpriced' }
  wallet.override('eth_sendTransaction', () => Promise.reject({ code: -32603, data }))
  await modal.press('Send')
  await expect(modal.dialog.getByRole('alert')).toContainText('fee')
  wallet.override('eth_sendTransaction')

  wallet.answerNext('hold')
  await send.dblclick()
  await expect.poll(asked).toHaveLength(2)
  await modal.press('Cancel')
  await expect(modal.dialog.getByRole('alert')).toContainText('decline it there')
  await modal.press('Back')
  await modal.press('Review')
  await expect(modal.dialog.getByRole('alert')).toContainText(`1 ETH to ${to.slice(0, 6)}`)
  await expect(send).toBeDisabled()
  await checkView(page, 'send-earlier')

  // The app's own request for the same is held back in the modal.
  const other = await context.newPage()
  await other.goto(page.url())
  const tip = () =>
    other.evaluate(
      (to) => void latchkey.sendTransaction({ to, value: 10n ** 18n }).catch(() => {}),
      to,
    )
  await tip()
  const warning = other.getByRole('dialog').getByRole('alert')
  await expect(warning).toContainText('No answer from your wallet')
  await checkView(other, 'earlier-request')
  await other.getByRole('button', { name: 'Cancel' }).click()
  await expect(other.getByRole('dialog')).toBeHidden()
  await tip()
  await expect(warning).toBeVisible()

  wallet.release()
  await expect(modal.heading('Confirmed')).toBeVisible()
  await expect(warning).toContainText('It went through')
  expect([await visitor.balanceOf(to), asked().length]).toEqual([10n ** 18n, 2])
  await other.getByRole('checkbox').check()
  await other.getByRole('button', { name: 'Continue' }).click()
  await expect.poll(() => visitor.balanceOf(to)).toBe(2n * 10n ** 18n)
})
