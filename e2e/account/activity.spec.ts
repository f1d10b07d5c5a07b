import { bitcoinKey } from '@latchkey/devnet/bitcoin-wallet'
import { startPublicNode } from '@latchkey/devnet/evm'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { deployToken } from '@latchkey/devnet/tokens'
import { startGateway } from '@latchkey/gateway'
import {
  encodeFunctionData,
  formatEther,
  getAddress,
  maxUint256,
  parseAbi,
  parseEther,
  toHex,
} from 'viem'
import { checkView } from '../harness/views.ts'
import { expect, test } from './fixtures.ts'

const tag = '@account'
const abi = parseAbi([
  'function transfer(address, uint256)',
  'function approve(address, uint256)',
  'function deposit()',
  'function withdraw(uint256)',
])
const call = (to, functionName, ...args) => ({
  to,
  data: encodeFunctionData({ abi, functionName, args }),
})
const short = (address: string) => `${address.slice(0, 6)}…${address.slice(-4)}`

/** Past the page and its wallet, so that the browser has no record of it. */
async function sendAside({ chain, address: from }, { value = 0n, ...request }) {
  await chain.rpc('anvil_impersonateAccount', [from])
  return chain.rpc('eth_sendTransactionSync', [
    { from, ...request, value: toHex(value), gas: '0x100000' },
  ])
}

async function buildSwap({ address, gateway }, from: string, to: string, amount: bigint) {
  const response = await fetch(
    `${gateway.gatewayUrl}/v1/convert/build-transaction?projectId=demo`,
    {
      method: 'POST',
      headers: { origin: 'http://localhost:1' },
      body: JSON.stringify({
        userAddress: address,
        from: `eip155:31337:${from}`,
        to: `eip155:31337:${to}`,
        amount: `${amount}`,
        disableEstimate: true,
      }),
    },
  )
  const { tx } = await response.json()
  return { to: tx.to, data: tx.data, value: BigInt(tx.value) }
}

test('a fresh browser names each transaction, and opens it to its exact figures', { tag }, async ({
  page,
  demo,
  modal,
  visitor,
}) => {
  const { dollar } = demo.handles.gateway.tokens
  const { wrapped, router } = demo.handles.swap.uniswap.contracts
  const { address, second, balanceOf } = visitor
  const send = (request) => sendAside(visitor, request)
  await send({ to: second, value: parseEther('0.0004') })
  await send(await buildSwap(visitor, 'native', dollar.address, parseEther('0.5')))
  await send(call(dollar.address, 'transfer', second, 12_500_000n))
  const sale = await buildSwap(visitor, dollar.address, 'native', 250_000_000n)
  await send(sale)
  await send(call(dollar.address, 'approve', router, maxUint256))
  const before = await balanceOf(address)
  const sold = await send(sale)
  const fee = BigInt(sold.gasUsed) * BigInt(sold.effectiveGasPrice)
  const proceeds = (await balanceOf(address)) - before + fee
  await send({ ...call(wrapped, 'deposit'), value: parseEther('0.3') })
  await send(call(wrapped, 'withdraw', parseEther('0.1')))

  await visitor.connect()
  await modal.open()
  await expect(modal.dialog.getByRole('term').first()).toHaveText('Total value')
  await modal.tab('Activity')
  const rows = modal.dialog.getByRole('tabpanel').getByRole('button')
  await expect(rows).toHaveText([
    /^Unwrapped.*\+0\.1 ETH −0\.1 WETH/,
    /^Wrapped.*\+0\.3 WETH −0\.3 ETH/,
    /^Swapped.*\+0\.\d+ ETH −250 DUSD/,
    new RegExp(`^Approved ?for ${short(getAddress(router))} ?Unlimited DUSD`),
    /^Swap failed/,
    new RegExp(`^Sent ?to ${short(second)} ?−12\\.5 DUSD`),
    /^Swapped.*\+1,2\d\d\.\d+ DUSD −0\.5 ETH/,
    new RegExp(`^Sent ?to ${short(second)} ?−0\\.0004 ETH`),
  ])
  await expect(rows.locator('time')).toHaveCount(8)
  await rows.nth(6).scrollIntoViewIfNeeded()
  await checkView(page, 'activity-kinds')

  await rows.nth(2).press('Enter')
  await expect(modal.heading('Swapped')).toBeVisible()
  await expect(modal.fact('You received')).toHaveText(`${formatEther(proceeds)} ETH`)
  await expect(modal.fact('You sent')).toHaveText('250 DUSD')
  await expect(modal.fact('Network fee')).toHaveText(`${formatEther(fee)} ETH`)
  await expect(modal.fact('Transaction id')).toHaveText(sold.transactionHash)
  await checkView(page, 'activity-swap')
  await modal.press('Back')

  await modal.row('Approved').getByRole('button').click()
  await expect(modal.fact('Spender')).toHaveText(getAddress(router))
  await expect(modal.fact('May spend')).toHaveText('Unlimited DUSD')
  await checkView(page, 'activity-approval')
  await modal.press('Back')
  await modal.row('Swap failed').getByRole('button').click()
  await expect(modal.dialog).toContainText('Only the fee was spent.')
  await checkView(page, 'activity-failed')
  await modal.press('Back')

  visitor.wallet.setAccount(visitor.accounts[1])
  await expect(rows).toHaveText([
    new RegExp(`^Received ?from ${short(address)} ?\\+12\\.5 DUSD`),
    new RegExp(`^Received ?from ${short(address)} ?\\+0\\.0004 ETH`),
  ])
})

test('behind a limited node, each list says what it may lack', { tag }, async ({
  page,
  demo,
  modal,
  visitor,
}) => {
  const { chain, address } = visitor
  const { dollar } = demo.handles.gateway.tokens
  const { contracts } = demo.handles.swap.uniswap
  const unlisted = await deployToken(chain, { name: 'Old Tin', symbol: 'OLD' })
  await unlisted.mint(address, 1n)
  await chain.rpc('anvil_mine', ['0xa'])
  await dollar.mint(address, 9_000_000n)
  await sendAside(visitor, call(dollar.address, 'approve', contracts.router, 4_000_000n))
  await sendAside(visitor, await buildSwap(visitor, dollar.address, 'native', 4_000_000n))
  await chain.rpc('anvil_mine', ['0x2'])

  const node = await startPublicNode(chain, { logRange: 5, traces: false, stateBlocks: 1 })
  const gateway = await startGateway({
    env: { PORT: '0', DATA_DIR: ':memory:', LOG_LEVEL: 'error' },
    // It is not told of the router, so nothing says where the swap's ether went.
    chains: [{ ...node.network, tokens: [dollar], lookbackBlocks: 12 }],
    projects: [{ id: 'demo', origins: ['http://localhost:*', 'http://127.0.0.1:*'] }],
    priceSource: async () =>
      new Map([
        ['native', 2_000],
        [dollar.address.toLowerCase(), 1],
      ]),
  })
  try {
    await visitor.connect({ gatewayUrl: gateway.url, projectId: 'demo' })
    await modal.open()
    await expect(modal.dialog.getByText('Some tokens may be missing')).toBeVisible()
    await expect(modal.row('Demo Dollar')).toContainText('5 $5.00')
    await expect(modal.row('Old Tin')).toBeHidden()
    await expect(modal.dialog.getByRole('button', { name: 'Try again' })).toBeHidden()
    const total = Number(formatEther(await visitor.balanceOf(address))) * 2_000 + 5
    await expect(modal.dialog.getByRole('definition').first()).toContainText(
      total.toLocaleString('en', { style: 'currency', currency: 'USD' }),
    )
    await checkView(page, 'tokens-partial')

    await modal.tab('NFTs')
    await expect(modal.dialog.getByText('Some NFTs may be missing')).toBeVisible()
    await modal.tab('Activity')
    await expect(modal.dialog.getByText('This history may be incomplete.')).toBeVisible()
    const rows = modal.dialog.getByRole('tabpanel').getByRole('button')
    await expect(rows).toHaveText([/^Transaction.*−4 DUSD/, /^Approved.*4 DUSD/, /\+9 DUSD/])
    await checkView(page, 'activity-partial')
    await rows.first().click()
    await expect(modal.dialog).toContainText('Any ETH that a contract paid you')
    await checkView(page, 'activity-entry-partial')
  } finally {
    await page.close()
    await Promise.all([gateway.close(), node.stop()])
  }
})

for (const { chain, tabs, to, amount, symbol } of [
  {
    chain: 'Solana',
    tabs: ['Tokens', 'NFTs', 'Activity'],
    to: solanaKey(78).address,
    amount: '0.25',
    symbol: 'SOL',
  },
  {
    chain: 'Bitcoin',
    tabs: ['Tokens', 'Activity'],
    to: bitcoinKey({ index: 8 }).address,
    amount: '0.0002',
    symbol: 'BTC',
  },
])
  test(`${chain}: a send is in Activity, with its recipient and fee`, { tag }, async ({
    page,
    demo,
    modal,
  }) => {
    await page.goto(demo.url)
    await page.getByRole('button', { name: 'Connect wallet' }).click()
    await modal.dialog.getByRole('button', { name: 'Test Wallet' }).click()
    await modal.dialog.getByRole('button', { name: chain }).click()
    await expect(modal.dialog).toBeHidden()
    await modal.open()
    await expect(modal.dialog.getByRole('tab')).toHaveText(tabs)
    await modal.send({ amount, to })
    await modal.tab('Activity')
    const rows = modal.dialog.getByRole('tabpanel').getByRole('button')
    await expect(rows.last()).toContainText(/^Received/)
    await expect(rows.first()).toContainText(`−${amount} ${symbol}`)
    await rows.first().click()
    await expect(modal.fact('You sent')).toHaveText(`${amount} ${symbol}`)
    await expect(modal.fact('To')).toHaveText(to)
    // Only the gateway knows the fee.
    await expect(modal.fact('Network fee')).toHaveText(new RegExp(`^0\\.0000\\d+ ${symbol}$`))
    await checkView(page, `activity-${chain.toLowerCase()}`)
  })
