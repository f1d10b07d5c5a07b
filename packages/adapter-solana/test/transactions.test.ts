import { createLatchkey } from '@latchkey/core'
import { solanaDevnet } from '@latchkey/core/networks'
import { transactions } from '@latchkey/core/transactions'
import { type SolanaChain, startSolana } from '@latchkey/devnet/solana'
import {
  createSolanaWallet,
  type SolanaWalletOptions,
  solanaKey,
} from '@latchkey/devnet/solana-wallet'
import * as kit from '@solana/kit'
import * as web3 from '@solana/web3.js'
import { getTransferSolInstruction } from '@solana-program/system'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  confirmTransaction,
  sendAndConfirmTransaction,
  signMessage,
  signTransaction,
  signTransactions,
  solanaAdapter,
} from '../src/index.ts'

let chain: SolanaChain
let connection: web3.Connection
beforeAll(async () => {
  chain = await startSolana({ genesisHash: 'EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG' })
  connection = new web3.Connection(chain.url, { wsEndpoint: chain.wsUrl })
})
afterAll(() => chain.stop())

const payer = new web3.PublicKey(solanaKey(0).address)
const to = solanaKey(9).address
const pay = (lamports = 1000, fromPubkey = payer) =>
  web3.SystemProgram.transfer({ fromPubkey, toPubkey: new web3.PublicKey(to), lamports })

/** A network that no wallet knows, so that Latchkey does the sending. */
const own = { id: 'own', caipNetworkId: 'solana:own' }

async function connect(
  options: SolanaWalletOptions = {},
  network: object = own,
  rpcUrls = chain.network.rpcUrls,
) {
  const wallet = createSolanaWallet({ rpcUrl: chain.url, ...options })
  const client = createLatchkey({
    metadata: { name: 'Test', url: 'https://app.example' },
    networks: [{ ...chain.network, ...network, rpcUrls }],
    adapters: [solanaAdapter()],
    connectors: [
      {
        id: 'own',
        name: 'Own',
        type: 'EXTERNAL',
        namespaces: ['solana'],
        connect: async () => wallet.wallet,
      },
    ],
  })
  onTestFinished(client.destroy)
  await client.connect({ connectorId: 'own' })
  return { client, wallet }
}

/** The node gives no answer to `sendTransaction`, whether or not it passed the transaction on. */
function loseBroadcast({ relayed }: { relayed: boolean }) {
  const { fetch } = globalThis
  vi.stubGlobal('fetch', async (url: string, init: RequestInit) => {
    if (!`${init?.body}`.includes('"sendTransaction"')) return fetch(url, init)
    if (relayed) await fetch(url, init)
    return new Response(null, { status: 504 })
  })
  onTestFinished(() => void vi.unstubAllGlobals())
}

async function versioned(...instructions: web3.TransactionInstruction[]) {
  const { blockhash: recentBlockhash } = await connection.getLatestBlockhash()
  const message = new web3.TransactionMessage({ payerKey: payer, recentBlockhash, instructions })
  return new web3.VersionedTransaction(message.compileToV0Message())
}

async function compiled(version: 0 | 1 = 0) {
  const source = kit.createNoopSigner(solanaKey(0).address)
  const { value } = await kit.createSolanaRpc(chain.url).getLatestBlockhash().send()
  const transfer = getTransferSolInstruction({ source, destination: to, amount: 7n })
  const limits = { computeUnitLimit: 5_000, loadedAccountsDataSizeLimit: 100_000 }
  return kit.pipe(
    kit.createTransactionMessage({ version }),
    (m) => (version ? kit.setTransactionMessageConfig(limits, m) : m),
    (m) => kit.setTransactionMessageFeePayerSigner(source, m),
    (m) => kit.setTransactionMessageLifetimeUsingBlockhash(value, m),
    (m) => kit.appendTransactionMessageInstruction(transfer, m),
    kit.compileTransaction,
  )
}

describe('signing', () => {
  test('gives each kind of transaction back in its own form, after one prompt', async () => {
    const { client, wallet } = await connect()
    const fromKit = await compiled()
    const transactions = [
      new web3.Transaction().add(pay(1)),
      await versioned(pay(2)),
      fromKit,
      (await versioned(pay(4))).serialize(),
    ]
    const [legacy, v0, signedKit, bytes] = await signTransactions(client, { transactions })
    expect(wallet.prompts).toHaveLength(2)
    expect(legacy).toBeInstanceOf(web3.Transaction)
    expect(v0).toBeInstanceOf(web3.VersionedTransaction)
    expect(signedKit.lifetimeConstraint).toEqual(fromKit.lifetimeConstraint)

    const before = await connection.getBalance(new web3.PublicKey(to))
    const wires = [
      legacy.serialize(),
      v0.serialize(),
      kit.getTransactionEncoder().encode(signedKit),
      bytes,
    ]
    for (const wire of wires) await connection.sendRawTransaction(wire)
    expect(await connection.getBalance(new web3.PublicKey(to))).toBe(before + 1 + 2 + 7 + 4)
  })

  test("keeps another signer's signature, and will not send without it", async () => {
    const { client } = await connect()
    const other = web3.Keypair.fromSeed(solanaKey(1).secretKey)
    const transaction = await versioned(pay(5, other.publicKey))
    await expect(client.sendTransaction({ transaction })).rejects.toThrow(
      `signature of ${other.publicKey}`,
    )
    transaction.sign([other])
    expect(await sendAndConfirmTransaction(client, { transaction })).toMatchObject({
      status: 'confirmed',
    })
  })

  test('signs bytes that are not text', async () => {
    const { client } = await connect()
    const message = Uint8Array.of(0xff, 0, 0xfe)
    const signature = kit.signatureBytes(await signMessage(client, { message }))
    const key = await kit.getPublicKeyFromAddress(solanaKey(0).address)
    expect(await kit.verifySignature(key, signature, message)).toBe(true)
  })

  test('refuses what cannot be signed before the wallet is asked', async () => {
    const { client, wallet } = await connect({ versions: ['legacy', 0] })
    const stranger = web3.Keypair.generate().publicKey
    const huge = new web3.TransactionInstruction({
      keys: [],
      programId: stranger,
      data: Buffer.alloc(1150),
    })
    const cases = [
      [{}, 'INVALID_INPUT'],
      [Uint8Array.of(1, 2, 3), 'INVALID_INPUT'],
      [new web3.Transaction({ feePayer: stranger }).add(pay(1, stranger)), 'INVALID_INPUT'],
      [await versioned(huge), 'INVALID_INPUT'],
      [await compiled(1), 'UNSUPPORTED'],
    ] as const
    for (const [transaction, code] of cases)
      await expect(signTransaction(client, { transaction })).rejects.toMatchObject({ code })
    await expect(
      client.sendTransaction({ to, value: 1n, preflightCommitment: 'soon' }),
    ).rejects.toThrow('no commitment')
    expect(wallet.prompts).toHaveLength(1)
  })
})

describe('sending', () => {
  test.each([
    ['processed', 'processed'],
    ['confirmed', 'confirmed'],
    ['finalized', 'finalized'],
    ['recent', 'processed'],
    ['single', 'confirmed'],
    ['singleGossip', 'confirmed'],
    ['root', 'finalized'],
    ['max', 'finalized'],
  ] as const)('hands the commitment %s to the wallet as %s', async (given, expected) => {
    const { client, wallet } = await connect({}, solanaDevnet)
    await client.sendTransaction({ to, value: 1n, preflightCommitment: given })
    expect(wallet.prompts.at(-1)).toMatchObject({
      method: 'solana:signAndSendTransaction',
      params: [{ chain: 'solana:devnet', options: { preflightCommitment: expected } }],
    })
  })

  test('sends and confirms a version 1 transaction', async () => {
    const { client } = await connect()
    const transaction = await compiled(1)
    expect(await sendAndConfirmTransaction(client, { transaction })).toMatchObject({
      status: 'confirmed',
    })
  })

  test('never lets a wallet send on a network that it does not list', async () => {
    const chains = ['solana:mainnet'] as const
    const { client, wallet } = await connect({ chains }, solanaDevnet)
    await client.sendTransaction({ to, value: 1n })
    expect(wallet.prompts.at(-1)?.method).toBe('solana:signTransaction')
    const sendOnly = await connect({ chains, without: ['solana:signTransaction'] }, solanaDevnet)
    await expect(sendOnly.client.sendTransaction({ to, value: 1n })).rejects.toMatchObject({
      code: 'WRONG_NETWORK',
    })
  })

  test('does not send what the wallet signs after a cancel', async () => {
    const { client, wallet } = await connect()
    const before = await connection.getBalance(new web3.PublicKey(to))
    const controller = new AbortController()
    wallet.answerNext('hold')
    const cancelled = client.sendTransaction({ to, value: 500n, signal: controller.signal })
    await vi.waitUntil(() => wallet.prompts.length === 2, 20_000)
    controller.abort()
    await expect(cancelled).rejects.toMatchObject({ code: 'ABORTED' })
    wallet.release()
    await client.sendTransaction({ to, value: 1n })
    expect(await connection.getBalance(new web3.PublicKey(to))).toBe(before + 1)
  })

  test('gives the signature to follow when the answer to the broadcast is lost', async () => {
    const { client } = await connect()
    const tracker = transactions(client)
    loseBroadcast({ relayed: true })
    const hash = await client.sendTransaction({ to, value: 11n })
    expect(await tracker.wait({ hash })).toMatchObject({ status: 'confirmed' })
  })

  test('follows a transfer that one node passed on in silence and the next refused', async () => {
    const second = `${chain.url}/?lagging`
    const { client } = await connect({}, own, { default: { http: [chain.url, second] } })
    loseBroadcast({ relayed: true })
    const { fetch } = globalThis
    vi.stubGlobal('fetch', async (url: string, init: RequestInit) =>
      url === second && `${init?.body}`.includes('"sendTransaction"')
        ? Response.json({ error: { code: -32002, message: 'Blockhash not found' } })
        : fetch(url, init),
    )
    const tracker = transactions(client)
    const hash = await client.sendTransaction({ to, value: 12n })
    expect(await tracker.wait({ hash })).toMatchObject({ status: 'confirmed' })
  })

  test('fails when there is no node to broadcast to', async () => {
    const { client } = await connect({}, own, { default: { http: [] } })
    await expect(client.sendTransaction({ transaction: await compiled() })).rejects.toThrow(
      'no RPC URL',
    )
  })

  test('does not sign for an account that the wallet left without a word', async () => {
    const { client, wallet } = await connect()
    wallet.setAccount(2, { emit: false })
    await expect(client.sendTransaction({ to, value: 1n })).rejects.toMatchObject({
      code: 'NOT_CONNECTED',
    })
    expect(client.getAccount().address).toBe(solanaKey(2).address)
  })
})

describe('confirming', () => {
  test('reports a transaction that ran and failed', async () => {
    const { client } = await connect()
    expect(
      await sendAndConfirmTransaction(client, { to, value: 10n ** 15n, skipPreflight: true }),
    ).toMatchObject({
      status: 'failed',
      // The priority fee's two instructions come first.
      error: { InstructionError: [2, { Custom: 1 }] },
    })
  })

  test('calls a lost transaction pending until it can no longer land, then expired', async () => {
    const { client } = await connect()
    const transaction = await signTransaction(client, { transaction: await compiled() })
    const signature = kit.getSignatureFromTransaction(transaction)
    const { lastValidBlockHeight } = transaction.lifetimeConstraint
    chain.advance(150)
    const pending = await confirmTransaction(client, {
      signature,
      lastValidBlockHeight,
      timeout: 0,
    })
    expect(pending.status).toBe('pending')
    chain.advance(1)
    expect((await confirmTransaction(client, pending)).status).toBe('expired')
    expect((await confirmTransaction(client, { signature, timeout: 0 })).status).toBe('pending')
    await expect(client.sendTransaction({ transaction })).rejects.toThrow('Blockhash not found')
  })

  test('a lost transaction is dropped, unless its durable nonce lets it land later', async () => {
    const { client } = await connect()
    const nonceAccount = web3.Keypair.generate()
    const noncePubkey = nonceAccount.publicKey
    const create = web3.SystemProgram.createNonceAccount({
      fromPubkey: payer,
      authorizedPubkey: payer,
      noncePubkey,
      lamports: 10_000_000,
    })
    const creation = await versioned(...create.instructions)
    creation.sign([nonceAccount])
    await client.sendTransaction({ transaction: creation })
    const { nonce } = await connection.getNonce(noncePubkey)
    const nonceInstruction = web3.SystemProgram.nonceAdvance({
      noncePubkey,
      authorizedPubkey: payer,
    })
    const message = new web3.TransactionMessage({
      payerKey: payer,
      recentBlockhash: nonce,
      instructions: [nonceInstruction, pay(12)],
    })
    const transaction = await signTransaction(client, {
      transaction: new web3.VersionedTransaction(message.compileToV0Message()),
    })

    const tracker = transactions(client)
    loseBroadcast({ relayed: false })
    const durable = await client.sendTransaction({ transaction })
    const plain = await client.sendTransaction({ to, value: 13n })
    await vi.waitUntil(
      () => tracker.get().list.filter((sent) => sent.checkpoint).length === 2,
      20_000,
    )
    chain.advance(200)
    expect(await tracker.wait({ hash: plain })).toMatchObject({ status: 'dropped' })
    const bytes = Buffer.from(transaction.serialize()).toString('base64')
    await chain.rpc('sendTransaction', [bytes, { encoding: 'base64' }])
    expect(await tracker.wait({ hash: durable })).toMatchObject({ status: 'confirmed' })
  })

  test('finds a transaction that landed, long after its blockhash expired', async () => {
    const { client } = await connect()
    const sent = await sendAndConfirmTransaction(client, { to, value: 3n, commitment: 'max' })
    chain.advance(1000)
    expect((await confirmTransaction(client, sent)).status).toBe('confirmed')
  })
})
