import { nativeBalances } from '@latchkey/core/internal'
import { tokenBalances } from '@latchkey/core/tokens'
import { startPublicNode } from '@latchkey/devnet/evm'
import { parseEther, toHex } from 'viem'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, startChain } from '../../../../adapter-ethers/test/ledger/client.ts'

const chain = await startChain()
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })

async function visit(options?) {
  const visitor = await connect(chain, options)
  const { client, key } = visitor
  const [balances, tokens] = [nativeBalances(client), tokenBalances(client)]
  const shows = (value) =>
    until(() =>
      expect([balances.get()[key]?.value, tokens.get()[key]?.tokens[0]?.value]).toEqual([
        value,
        value,
      ]),
    )
  return { ...visitor, balances, tokens, shows }
}

test('the balance and the list of tokens show one figure, whichever was read last', async () => {
  const { address, key, balances, tokens, shows } = await visit()
  await tokens.fetch(key)
  await shows(parseEther('10'))
  for (const [at, data] of [balances, tokens].entries()) {
    await chain.rpc('anvil_setBalance', [address, toHex(at)])
    await data.fetch(key, { force: true })
    await shows(BigInt(at))
  }
})

test('both are served by one call, and read again when the outbox sends', async () => {
  const node = await startPublicNode(chain, {})
  onTestFinished(() => node.stop())
  const { client, address, key, balances, tokens, shows } = await visit({
    rpcUrls: { 'eip155:31337': [node.url] },
  })
  onTestFinished(balances.watch(key))
  onTestFinished(tokens.watch(key))
  await shows(parseEther('10'))
  expect(node.calls.filter((method) => method === 'eth_getBalance')).toHaveLength(1)
  const hash = await client.sendTransaction({ to: `0x${'77'.repeat(20)}`, value: parseEther('1') })
  await until(async () => expect(await chain.rpc('eth_getTransactionReceipt', [hash])).toBeTruthy())
  await shows(BigInt(await chain.rpc('eth_getBalance', [address, 'latest'])))
})
