import { sendAndConfirmTransaction, solanaAdapter } from '@latchkey/adapter-solana'
import { startSolana } from '@latchkey/devnet/solana'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { base58, base64 } from '@scure/base'
import { afterAll, expect, test } from 'vitest'
import { createScene } from '../../test/scene.ts'

const chain = await startSolana()
afterAll(() => chain.stop())
const [from, to] = [solanaKey(0), solanaKey(9)]
const lamports = async () => (await chain.rpc('getBalance', [to.address])).value

/** A version 1 transfer of 7 lamports: header, limits, blockhash, keys, instruction, signature. */
async function versionOne() {
  const { blockhash } = (await chain.rpc('getLatestBlockhash')).value
  const u32 = (value: number) => [...new Uint8Array(Uint32Array.of(value).buffer)]
  return Uint8Array.from([
    ...[0x81, 1, 0, 1, ...u32(0b1100), ...base58.decode(blockhash), 1, 3],
    ...[...from.publicKey, ...to.publicKey, ...new Uint8Array(32), ...u32(5_000), ...u32(100_000)],
    ...[2, 2, 12, 0, 0, 1, ...u32(2), ...u32(7), ...u32(0), ...new Uint8Array(64)],
  ])
}

test('a wallet that sends is given all four options, as Ledger Live demands', async () => {
  const { load, connect, phone } = await createScene({
    rpcUrls: { [chain.network.caipNetworkId]: chain.url },
  })
  const client = load({ networks: [chain.network], adapters: [solanaAdapter()] })
  await connect(client)
  const before = await lamports()
  await client.sendTransaction({ to: to.address, value: 5n, maxRetries: 2 })
  expect(await lamports()).toBe(before + 5)
  expect(phone.prompts.at(-1)).toMatchObject({
    method: 'solana_signAndSendTransaction',
    params: { sendOptions: { maxRetries: 2, preflightCommitment: 'confirmed' } },
  })
  client.destroy()

  const bare = load({ networks: [chain.network] })
  await expect.poll(() => bare.getAccount().status, { timeout: 20_000 }).toBe('connected')
  chain.advance(1)
  const transaction = await versionOne()
  await bare.sendTransaction({ transaction, skipPreflight: false })
  expect(phone.prompts.at(-1).params.transaction).toBe(base64.encode(transaction))
  expect(await lamports()).toBe(before + 12)
})

test('a version 1 transaction takes the signature of a wallet that gives nothing else', async () => {
  const { load, connect } = await createScene()
  const client = load({ networks: [chain.network], adapters: [solanaAdapter()] })
  await connect(client)
  chain.advance(1)
  const sent = await sendAndConfirmTransaction(client, { transaction: await versionOne() })
  expect(sent).toMatchObject({ status: 'confirmed' })
})
