import { createLatchkey } from '@latchkey/core'
import { getCallsMode, sendCalls } from '@latchkey/core/calls'
import { adapterConformance } from '@latchkey/core/conformance'
import { mayHaveSent } from '@latchkey/core/send'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { parseEther, toHex, verifyMessage } from 'viem'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ethersAdapter } from '../src/v6/index.ts'
import { startChain } from './ledger/client.ts'
import { installMetaMask } from './metamask.ts'

const chains = await Promise.all([startChain(), startChain({ chainId: 31338 })])
const [chain] = chains
const networks = chains.map(({ network }) => network)
const fresh = () => toHex(crypto.getRandomValues(new Uint8Array(20)))
const balance = async (address) => BigInt(await chain.rpc('eth_getBalance', [address, 'latest']))
let nextAccount = 20

async function install() {
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', Object.assign(new EventTarget(), { readyState: 'complete' }))
  const { address } = evmAccount(nextAccount)
  await chain.rpc('anvil_setBalance', [address, toHex(parseEther('1'))])
  return installMetaMask(chains, nextAccount++)
}

async function connect() {
  const metamask = await install()
  const metadata = { name: 'Test', url: 'https://app.example' }
  const client = createLatchkey({ metadata, networks, adapters: [ethersAdapter()] })
  onTestFinished(client.destroy)
  await client.connect({ connectorId: 'io.metamask' })
  const to = fresh()
  return { ...metamask, client, to, calls: [1n, 2n].map((value) => ({ to, value })) }
}

const checks = adapterConformance(async () => ({
  createAdapter: ethersAdapter,
  networks,
  connector: 'io.metamask',
  wallet: (await install()).wallet,
  payment: { to: fresh(), value: 1_000n, tooMuch: parseEther('2') },
  verifyMessage,
}))
for (const { name, run } of checks) test(name, run)

test('it is listed once, is asked nothing deprecated, and stays connected when its node is lost', async () => {
  const { client, provider, complaints, loseNode } = await connect()
  expect(client.getState().connectors.map(({ id }) => id)).toEqual(['io.metamask'])
  await Promise.all([new Promise((resolve) => provider.once('disconnect', resolve)), loseNode()])
  await client.signMessage({ message: 'Still here' })
  expect(client.getAccount().status).toBe('connected')
  expect(complaints).toEqual([])
})

test('a batch passes its checks, and is followed to its receipt', async () => {
  const { client, calls, to, transactions } = await connect()
  expect(await getCallsMode(client)).toBe('atomic')
  const result = await sendCalls(client, { calls })
  const [{ batchId, hash }] = transactions
  expect(result).toEqual({ mode: 'atomic', id: batchId, hashes: [hash] })
  expect(await balance(to)).toBe(3n)
})

test('a hardware account, or one that refuses the upgrade, goes call by call', async () => {
  const hardware = await connect()
  hardware.settings.keyring = 'Ledger Hardware'
  expect(await getCallsMode(hardware.client)).toBe('sequential')

  const { client, calls, to, settings } = await connect()
  expect(await getCallsMode(client)).toBe('atomic')
  settings.refusesUpgrade = true
  expect(await sendCalls(client, { calls })).toMatchObject({ mode: 'sequential' })
  expect(await balance(to)).toBe(3n)
})

test('a capability that it lacks is a refusal, unless it is optional', async () => {
  const { client, calls, to } = await connect()
  const send = (optional: boolean) =>
    sendCalls(client, {
      calls,
      capabilities: { paymasterService: { url: 'https://pay.example', optional } },
    })
  const error = await send(false).catch((thrown) => thrown)
  expect([error.cause.code, mayHaveSent(error)]).toEqual([5700, false])
  await send(true)
  expect(await balance(to)).toBe(3n)
})
