import { delegationManager, toDelegations } from '@latchkey/core/sessions/internal'
import { installSmartAccounts } from '@latchkey/devnet/bundler'
import { startAnvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deriveSmartAccount } from '@latchkey/frame/site/smart'
import { sql } from 'drizzle-orm'
import { toHex } from 'viem'
import { expect, test } from 'vitest'
import { owned, start } from './harness.ts'

const chain = await owned(startAnvil())
await installSmartAccounts(chain)
const gateway = await start({ chains: [chain.network] })
const [owner, key, stranger] = [0, 1, 2].map(evmAccount)
const { address, factory, factoryData } = deriveSmartAccount(owner.address, 'hybrid-1.3.0')
await chain.rpc('eth_sendTransactionSync', [
  { from: owner.address, to: factory, data: factoryData },
])
const path = `/v1/sessions/eip155:31337:${address}`
const allowing = (allowance) => [{ type: 'native-token-transfer', data: { allowance } }]

async function sign(by = owner, seconds = 3_600) {
  const grant = {
    pci: toHex(crypto.getRandomValues(new Uint8Array(32))),
    chainId: '0x7a69',
    address,
    expiry: Math.floor(Date.now() / 1000) + seconds,
    signer: { type: 'account', data: { address: key.address } },
    permissions: allowing('0x5'),
  }
  const [{ digest, toContext }] = toDelegations(grant)
  return { ...grant, delegationManager, contexts: [toContext(await by.sign({ hash: digest }))] }
}
const listed = async ({ pci }) =>
  (await gateway.call(path)).body.sessions.find(({ session }) => session.pci === pci)

test('only what the account signed is recorded', async () => {
  const session = await sign()
  for (const forged of [
    await sign(stranger),
    { ...session, permissions: allowing('0x6') },
    { ...session, contexts: ['0x00'] },
  ])
    expect((await gateway.call(path, {}, forged)).body.error.field).toBe('contexts')
  await gateway.call(path, {}, session)
  expect(await listed(session)).toEqual({ status: 'active', session })
})

test('revoking takes a signature, or the chain’s word', async () => {
  const [one, two] = [await sign(), await sign()]
  for (const session of [one, two]) await gateway.call(path, {}, session)
  const revoke = async ({ pci }, by?) =>
    (
      await gateway.call(
        `${path}/revoke`,
        {},
        { pci, signature: await by?.signMessage({ message: `Revoke session ${pci}` }) },
      )
    ).body
  for (const by of [undefined, stranger])
    expect((await revoke(one, by)).error.field).toBe('signature')
  expect(await revoke(one, owner)).toEqual({ status: 'withdrawn' })
  expect((await listed(one)).session.contexts).toEqual([])

  await chain.rpc('anvil_impersonateAccount', [address])
  await chain.rpc('anvil_setBalance', [address, toHex(10n ** 18n)])
  await chain.rpc('eth_sendTransactionSync', [
    { from: address, ...toDelegations(two)[0].revocation },
  ])
  expect((await listed(two)).status).toBe('revoked')
  expect(await revoke(two)).toEqual({ status: 'revoked' })
})

test('only active sessions count towards the 50, and all of them are listed', async () => {
  let ahead = 0
  const own = await start({ chains: [chain.network], now: () => Date.now() + ahead })
  const record = async (session) => (await own.call(path, {}, session)).body.error?.code
  const [lapsing, withdrawn, revoked] = await Promise.all(
    [60, 7_200, 7_200].map((seconds) => sign(owner, seconds)),
  )
  const others = await Promise.all(Array.from({ length: 47 }, () => sign()))
  await Promise.all([lapsing, withdrawn, revoked, ...others].map(record))
  expect(await record(await sign())).toBe('TOO_MANY_SESSIONS')

  ahead = 120_000
  const signature = await owner.signMessage({ message: `Revoke session ${withdrawn.pci}` })
  await own.call(`${path}/revoke`, {}, { pci: withdrawn.pci, signature })
  await chain.rpc('anvil_impersonateAccount', [address])
  await chain.rpc('anvil_setBalance', [address, toHex(10n ** 18n)])
  await chain.rpc('eth_sendTransactionSync', [
    { from: address, ...toDelegations(revoked)[0].revocation },
  ])
  for (const outcome of [undefined, undefined, undefined, 'TOO_MANY_SESSIONS'])
    expect(await record(await sign())).toBe(outcome)
  const { sessions } = (await own.call(path)).body
  expect(sessions.map(({ status }) => status)).toEqual(Array(50).fill('active'))

  // Each is kept for a day after it ends.
  const stored = async () => (await own.db.execute(sql`select 1 from gateway_smart_sessions`)).rows
  ahead = 23 * 3_600_000
  await own.sweep()
  expect(await stored()).toHaveLength(53)
  ahead = 27 * 3_600_000
  await own.sweep()
  expect(await stored()).toEqual([])
})
