import { contextOf } from '@latchkey/core/internal'
import { base } from '@latchkey/core/networks'
import { tokenBalances } from '@latchkey/core/tokens'
import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deployToken, installMulticall3 } from '@latchkey/devnet/tokens'
import * as fc from 'fast-check'
import { formatUnits, getAddress, toHex } from 'viem'
import { zksync as viemZksync } from 'viem/chains'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connect, startChain } from './client.ts'

const chain = await startChain({ chainId: 1 })
const [to, token] = [9, 8].map((index) => evmAccount(index).address)

async function open(options = {}, on = chain) {
  const connected = await connect(on, { networks: [on.network, base], ...options })
  const ledger = await contextOf(connected.client).config.adapters.get('eip155').loadLedger()
  const [network] = connected.client.networks
  return { ...connected, ledger, network, read: (text) => ledger.parseRecipient(text, network) }
}

test('listed tokens are read in one call, and one that burns all the gas hides no other', async () => {
  // Not Ethereum, where connecting would also look up a name.
  const chain = await startAnvil()
  onTestFinished(chain.stop)
  await installMulticall3(chain)
  const node = await startPublicNode(chain)
  onTestFinished(node.stop)
  const listed = []
  for (const symbol of 'ABCDE') listed.push(await deployToken(chain, { name: symbol, symbol }))
  const addresses = listed.map(({ address }) => address)
  const rpcUrls = { 'eip155:31337': node.url }
  const { client, address, key, ledger, network } = await open(
    {
      rpcUrls,
      tokens: { 'eip155:31337': [...addresses, to] },
    },
    chain,
  )
  await listed[4].mint(address, 5n)
  await tokenBalances(client).fetch(key)
  const held = (tokens) => tokens.map(({ symbol, value }) => `${symbol}${value}`).sort()
  expect(held(tokenBalances(client).get()[key].tokens.slice(1))).toEqual([
    'A0',
    'B0',
    'C0',
    'D0',
    'E5',
  ])
  expect(node.calls.filter((method) => method === 'eth_call')).toHaveLength(1)

  await chain.rpc('anvil_setCode', [token, '0xfe'])
  const tokens = [{ address: token }, { address: addresses[4] }]
  expect(held(await ledger.readTokens({ network, address, tokens }))).toEqual(['E5'])
})

test('on ZKsync, whose Multicall3 is at another address, they are one call too', async () => {
  const zksync = await startAnvil({ chainId: 324 })
  onTestFinished(zksync.stop)
  await installMulticall3(zksync)
  const usual = '0xcA11bde05977b3631167028862bE2a173976CA11'
  const code = await zksync.rpc('eth_getCode', [usual, 'latest'])
  await zksync.rpc('anvil_setCode', [viemZksync.contracts.multicall3.address, code])
  await zksync.rpc('anvil_setCode', [usual, '0x'])
  const tokens = [{ address: (await deployToken(zksync, { name: 'A', symbol: 'A' })).address }]
  const node = await startPublicNode(zksync)
  onTestFinished(node.stop)
  const { ledger, client } = await open({
    networks: [chain.network, zksync.network],
    rpcUrls: { 'eip155:324': node.url },
  })
  const read = await ledger.readTokens({ network: client.networks[1], address: to, tokens })
  expect(read).toMatchObject([{ symbol: 'A', value: 0n }])
  expect(node.calls.filter((method) => method === 'eth_call')).toHaveLength(1)
})

test('Max from a smart account keeps back more when the chain charges more for new state', async () => {
  const { address, ledger, network } = await open()
  const max = { network, address, to, token: network.nativeCurrency, amount: 'max' }
  const kept = async () =>
    10n ** 19n - (await ledger.prepareTransfer({ ...max, accountType: 'smartAccount' })).amount
  const today = await kept()
  const real = fetch
  const repriced = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    const answer = await (await real(url, init)).json()
    if (init.body.includes('eth_estimateGas')) answer.result = toHex(BigInt(answer.result) * 8n)
    return Response.json(answer)
  })
  onTestFinished(() => repriced.mockRestore())
  expect(await kept()).toBeGreaterThan(today * 4n)
})

describe('a pasted recipient', () => {
  const ether = (amount: bigint) => ({ to, token: null, amount: { base: amount } })

  test('is read in every common form', async () => {
    const { read } = await open()
    for (const text of [
      `\u202a${to.toLowerCase()}\u202c\n`,
      `ethereum:${to}`,
      `ETHEREUM://${to}@0x1`,
      `ethereum:pay-${to}@1?value=0&gas=21000`,
      `eip155:1:${to}`,
      `did:pkh:eip155:1:${to}`,
      `eth:${to}`,
    ])
      expect(read(text)).toEqual({ to })
    expect(read(`ethereum:${to}?value=2.014e18`)).toEqual(ether(2_014n * 10n ** 15n))
    expect(read(`ethereum:${to}@1?value=1e+3`)).toEqual(ether(1_000n))
    expect(read('ethereum:friend.eth@1')).toEqual({ to: 'friend.eth' })
    expect(read(`ethereum:${token}/transfer?address=${to}`)).toEqual({ to, token })
  })

  test('is refused with the reason', async () => {
    const { read } = await open()
    for (const [text, reason] of [
      [`ethereum:${to}@8453`, 'is for Base, and you are on'],
      [`base:${to}`, 'is for Base'],
      [`eip155:10:${to}`, 'for another network'],
      [`mystery:${to}`, '“mystery” names a network'],
      ['bitcoin:bc1qar0srrr7xfkvy5l643lydnw9re59gtzzwf5mdq', 'is for Bitcoin'],
      ['bc1qar0srrr7xfkvy5l643lydnw9re59gtzzwf5mdq', 'for another network'],
      [`ethereum:${token}/approve?address=${to}&uint256=1`, 'more than a transfer'],
      [`ethereum:${to}?data=0x1234`, 'more than a transfer'],
      [`ethereum:${token}/transfer?uint256=1`, 'damaged'],
      [`ethereum:${token}?address=${to}&uint256=1`, 'damaged'],
      [`ethereum:${to}?value=0.5`, 'damaged'],
      [`ethereum:${to}?value=-1`, 'damaged'],
      [`ethereum:${to}?value=1e99`, 'damaged'],
      [`ethereum:${to}?value=1&value=2`, 'damaged'],
      [`ethereum:${to.replace(/[A-F]/, (letter) => letter.toLowerCase())}`, 'checksum'],
    ])
      expect(() => read(text), text).toThrow(reason)
  })

  test('keeps any address and amount exactly, and fails on other text only with a reason', async () => {
    const { read } = await open()
    const address = fc
      .uint8Array({ minLength: 20, maxLength: 20 })
      .map((raw) => getAddress(toHex(raw)))
    const amount = fc.bigInt({ min: 1n, max: 2n ** 256n - 1n })
    await fc.assert(
      fc.property(address, address, amount, fc.nat(40), (contract, payee, value, exponent) => {
        const written = `${formatUnits(value, exponent)}e${exponent}`
        expect(read(`ethereum:${contract}@1/transfer?address=${payee}&uint256=${written}`)).toEqual(
          {
            to: payee,
            token: contract,
            amount: { base: value },
          },
        )
      }),
      { seed: 1 },
    )
    const parts = [
      'ethereum:',
      'pay-',
      to,
      '@',
      '1',
      '/',
      'transfer',
      '?',
      '&',
      'value=',
      'e',
      '.',
      ':',
      '%',
    ]
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...parts)), (list) => {
        const text = `ethereum:${list.join('')}`
        let outcome: unknown
        try {
          outcome = text.includes(read(text).to)
        } catch (error) {
          outcome = Boolean(error.cause?.reason)
        }
        expect(outcome).toBe(true)
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})
