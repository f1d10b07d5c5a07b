import { deployToken } from '@latchkey/devnet/tokens'
import { expect, test } from 'vitest'
import { connect, startChain } from '../../../../adapter-ethers/test/ledger/client.ts'
import { sendDraft } from './draft.ts'
import { matchLink, resolveRecipient } from './recipient.ts'
import { reviewSend } from './review.ts'

const chain = await startChain()
const ether = chain.network.nativeCurrency
const dollar = await deployToken(chain, { name: 'Dollar', symbol: 'DUSD', decimals: 6 })
const to = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed'
const inDollars = `ethereum:${dollar.address}@31337/transfer?address=${to}&uint256=1.5e6`

async function visit(options?) {
  const { client, address } = await connect(chain, options)
  const draft = sendDraft(client)
  async function paste(text: string, held = [ether, dollar]) {
    draft.edit({ to: text })
    const { link } = await resolveRecipient(client, { to: text })
    if (link) draft.fill(link, held)
    return link
  }
  return { client, address, draft, paste }
}

test('a link fills in its token and amount once, and a bare address changes neither', async () => {
  const { draft, paste } = await visit({ locale: 'de' })
  const link = await paste(inDollars)
  expect(draft.get()).toMatchObject({ token: dollar.address, amount: '1,5' })
  draft.edit({ amount: '2' })
  draft.fill(link, [dollar])
  await paste(`ethereum:${to}`)
  expect(draft.get()).toMatchObject({ token: dollar.address, amount: '2' })
  await paste(`ethereum:${to}?value=2.014e18`)
  expect(draft.get()).toMatchObject({ token: undefined, amount: '2,014' })
})

test('a link for another network, or for a token that is not held, says so', async () => {
  const { draft, paste } = await visit()
  await expect(paste(`ethereum:${to}@1?value=1`)).rejects.toThrow('for another network')
  await expect(
    paste('bitcoin:bc1qar0srrr7xfkvy5l643lydnw9re59gtzzwf5mdq?amount=0.1'),
  ).rejects.toThrow('is for Bitcoin')
  await expect(paste(inDollars, [ether])).rejects.toThrow('do not hold')
  expect(draft.get()).toMatchObject({ token: undefined, amount: '' })
})

test('a token link pays its recipient and never the contract, and only in that token', async () => {
  const { client, address } = await visit()
  await dollar.mint(address, 2_000_000n)
  const review = (token) => reviewSend(client, { token, amount: '1.5', to: inDollars })
  expect(await review(dollar)).toMatchObject({ recipient: { address: to }, amount: 1_500_000n })
  await expect(review(ether)).rejects.toThrow('asks for another token')
})

test('an amount in whole tokens is read with a point, and never rounded', () => {
  const read = (decimal) => matchLink({ token: dollar.address, amount: { decimal } }, [dollar])
  expect(read('1.234').amount).toBe(1_234_000n)
  expect(() => read('0.0000001')).toThrow('Too many decimals')
})
