import { once } from 'node:events'
import { createServer } from 'node:http'
import { confirmPayment } from '@latchkey/core/pay/server'
import { startSolana } from '@latchkey/devnet/solana'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import * as kit from '@solana/kit'
import { getTransferSolInstruction } from '@solana-program/system'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const chain = await startSolana()
afterAll(chain.stop)
const recipient = solanaKey(8).address

test('a Solana payment is accepted once, and only when it is what was asked for', async () => {
  const used = new Set<string>()
  const hash = await chain.airdrop(recipient, 5_000n)
  const confirm = async (change = {}) => {
    const claim = (id: string) => !used.has(id) && Boolean(used.add(id))
    const verdict = await confirmPayment({
      hash,
      network: chain.network,
      recipient,
      amount: 5_000n,
      claim,
      ...change,
    })
    return verdict.ok || verdict.reason
  }
  expect(await confirm({ amount: 5_001n })).toBe('underpaid')
  expect(await confirm({ recipient: solanaKey(7).address })).toBe('wrongRecipient')
  expect(await confirm({ token: await chain.createMint() })).toBe('wrongAsset')
  expect(await confirm({ payer: solanaKey(0).address })).toBe('wrongPayer')
  expect(await confirm({ hash: '1'.repeat(64) })).toBe('notFound')
  await expect(confirm({ network: { ...chain.network, id: 'other' } })).rejects.toMatchObject({
    code: 'INVALID_CONFIG',
  })
  expect(await confirm()).toBe(true)
  expect(await confirm()).toBe('reused')
})

const asked = { network: chain.network, recipient, amount: 5_000n, claim: () => true }

test('a version 1 transaction pays like any other', async () => {
  const source = await kit.generateKeyPairSigner()
  await chain.airdrop(source.address, 1_000_000_000n)
  const { value: lifetime } = await chain.rpc('getLatestBlockhash')
  const config = { computeUnitLimit: 5_000, loadedAccountsDataSizeLimit: 100_000 }
  const transfer = getTransferSolInstruction({ source, destination: recipient, amount: 5_000n })
  const signed = await kit.pipe(
    kit.setTransactionMessageConfig(config, kit.createTransactionMessage({ version: 1 })),
    (message) => kit.setTransactionMessageFeePayerSigner(source, message),
    (message) => kit.setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
    (message) => kit.appendTransactionMessageInstruction(transfer, message),
    kit.signTransactionMessageWithSigners,
  )
  const wire = kit.getBase64EncodedWireTransaction(signed)
  const hash = await chain.rpc('sendTransaction', [wire, { encoding: 'base64' }])
  expect(await confirmPayment({ ...asked, hash })).toMatchObject({
    ok: true,
    payer: source.address,
  })
})

test.each([
  ['no balances from before', ({ meta }) => Object.assign(meta, { preBalances: [] })],
  ['no outcome', ({ meta }) => delete meta.err],
  ['token balances from after only', ({ meta }) => delete meta.preTokenBalances],
  ['another signature', ({ transaction }) => transaction.signatures.fill('1'.repeat(64))],
])('an answer with %s is not believed', async (_, damage) => {
  const server = createServer(async (request, response) => {
    const { method, params } = JSON.parse((await request.toArray()).join(''))
    const result = await chain.rpc(method, params)
    if (method === 'getTransaction') damage(result)
    response.end(JSON.stringify({ result }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const payment = { ...asked, hash: await chain.airdrop(recipient, 1n) }
  await expect(confirmPayment({ ...payment, rpcUrls: [url] })).rejects.toMatchObject({
    code: 'RPC_UNAVAILABLE',
  })
  expect(await confirmPayment({ ...payment, rpcUrls: [url, chain.url] })).toMatchObject({
    reason: 'underpaid',
  })
})
