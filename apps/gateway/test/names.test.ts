import { contextOf } from '@latchkey/core/internal'
import { registerName } from '@latchkey/core/names'
import {
  identityRoute,
  nameSuggestionsRoute,
  resolveNameRoute,
  reverseProfileRoute,
} from '@latchkey/core/schemas'
import { installEns } from '@latchkey/devnet/ens'
import { startAnvil } from '@latchkey/devnet/evm'
import { createEvmWallet } from '@latchkey/devnet/evm-wallet'
import { delegateZone } from '@latchkey/devnet/names'
import { createPublicClient, http, toCoinType } from 'viem'
import { generatePrivateKey, privateKeyToAccount, privateKeyToAddress } from 'viem/accounts'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect } from '../../../packages/adapter-ethers/test/ledger/client.ts'
import { newDatabase, owned, start } from './harness.ts'

const chain = await owned(startAnvil())
const optimism = await owned(startAnvil({ chainId: 10 }))
const ens = await installEns(chain)
const key = generatePrivateKey()
const env = {
  NAMES_ZONE: 'app.eth',
  NAMES_SIGNER_KEY: key,
  NAMES_DAILY_PER_IP: '100',
  DATABASE_URL: await newDatabase(),
}
const chains = [{ ...chain.network, ens: {} }, optimism.network]
const gateway = await start({ env, chains })
const replica = await start({ env, chains })
const delegate = (signer: string) =>
  delegateZone(chain, ens, { zone: 'app.eth', gatewayUrl: gateway.url, signer })
await delegate(privateKeyToAddress(key))
const viem = createPublicClient({ chain: chain.network, transport: http() })
const common = { universalResolverAddress: ens.universalResolver }
const visitor = () => privateKeyToAccount(generatePrivateKey())

async function signed(account, name: string, fields = {}) {
  const message = JSON.stringify({
    name,
    attributes: {},
    timestamp: Math.floor(Date.now() / 1000),
    ...fields,
  })
  return {
    coin_type: 2 ** 31 + 31337,
    address: account.address,
    message,
    signature: await account.signMessage({ message }),
  }
}
const submit = async (body, at = gateway) => at.call('/v1/profile/account', {}, await body)
const outcome = async (body, at = gateway) =>
  (await submit(body, at)).body.error?.code ?? 'registered'

test('a registered name resolves in plain viem, on every EVM chain, and through the gateway’s own routes', async () => {
  const owner = visitor()
  const name = 'first-one.app.eth'
  expect(await viem.getEnsAddress({ ...common, name })).toBeNull()
  expect(await outcome(signed(owner, name, { attributes: { url: 'https://first.example' } }))).toBe(
    'registered',
  )
  expect(await viem.getEnsAddress({ ...common, name })).toBe(owner.address)
  expect(
    (await viem.getEnsAddress({ ...common, name, coinType: toCoinType(10) }))?.toLowerCase(),
  ).toBe(owner.address.toLowerCase())
  expect(await viem.getEnsAddress({ ...common, name, coinType: 501n })).toBeNull()
  expect(await viem.getEnsText({ ...common, name, key: 'url' })).toBe('https://first.example')
  expect(await viem.getEnsText({ ...common, name, key: 'constructor' })).toBeNull()
  for (const query of [{}, { chainId: 'eip155:8453' }])
    expect(await gateway.read(identityRoute, owner.address, query)).toMatchObject({ name })
  expect(await gateway.read(resolveNameRoute, name, { chainId: 'eip155:10' })).toMatchObject({
    address: owner.address,
  })
  expect(await gateway.read(resolveNameRoute, 'nobody.app.eth')).toMatchObject({ address: null })
  expect(await gateway.read(reverseProfileRoute, owner.address)).toMatchObject({
    zone: 'app.eth',
    names: [{ name }],
  })

  await delegate(visitor().address)
  await expect(viem.getEnsAddress({ ...common, name, strict: true })).rejects.toThrow()
  await delegate(privateKeyToAddress(key))
})

test('a smart account gets an address only on chains where its signature held', async () => {
  // Code that answers every call with ERC-1271's magic value.
  const address = visitor().address
  for (const { rpc } of [chain, optimism])
    await rpc('anvil_setCode', [address, '0x631626ba7e60e01b60005260206000f3'])
  const name = 'smart.app.eth'
  const body = { ...(await signed(visitor(), name)), address }
  expect((await submit({ ...body, coin_type: 2 ** 31 + 10 })).body.addresses).toEqual({
    [2 ** 31 + 10]: address,
  })
  expect(await viem.getEnsAddress({ ...common, name })).toBeNull()
  expect(await gateway.read(identityRoute, address)).toMatchObject({ name })
  const shownOn = async (id: number) =>
    (await gateway.read(identityRoute, address, { chainId: `eip155:${id}` })).name
  expect(await Promise.all([10, 31337, 8453].map(shownOn))).toEqual([name, null, null])
  await submit(body)
  expect(await shownOn(31337)).toBe(name)
  expect(await viem.getEnsAddress({ ...common, name })).toBe(address)
})

test('racing registrations on two replicas have one winner', async () => {
  const bodies = await Promise.all(
    Array.from({ length: 8 }, () => signed(visitor(), 'race.app.eth')),
  )
  const outcomes = await Promise.all(
    bodies.map((body, at) => outcome(body, at % 2 ? gateway : replica)),
  )
  expect(outcomes.toSorted()).toEqual([...Array(7).fill('NAME_TAKEN'), 'registered'])
  expect(await viem.getEnsAddress({ ...common, name: 'race.app.eth' })).toBe(
    bodies[outcomes.indexOf('registered')].address,
  )
})

test('refuses a stale, forged, altered or replayed signature, and a second name', async () => {
  const [owner, name, now] = [visitor(), 'guarded.app.eth', Math.floor(Date.now() / 1000)]
  const good = await signed(owner, name)
  expect(await outcome(signed(owner, name, { timestamp: now - 700 }))).toBe('STALE_SIGNATURE')
  expect(await outcome(signed(owner, name, { timestamp: now + 3600 }))).toBe('STALE_SIGNATURE')
  expect(await outcome({ ...good, address: visitor().address })).toBe('BAD_SIGNATURE')
  expect(await outcome({ ...good, message: good.message.replace('guarded', 'another') })).toBe(
    'BAD_SIGNATURE',
  )
  expect(await outcome({ ...good, signature: '0x' })).toBe('BAD_SIGNATURE')
  expect(await outcome(good)).toBe('registered')
  expect(
    await outcome(signed(owner, name, { timestamp: now - 60, attributes: { url: 'old' } })),
  ).toBe('STALE_SIGNATURE')
  expect(await outcome(signed(owner, 'second.app.eth'))).toBe('ALREADY_NAMED')
})

test.each([
  'abc.app.eth',
  'a_bcd.app.eth',
  'Upper.app.eth',
  'xn--abc.app.eth',
  'a.bcde.app.eth',
  'name.other.eth',
  'bare',
  'naïve.app.eth',
  `${'a'.repeat(64)}.app.eth`,
])('refuses the name %s', async (name) => {
  expect((await submit(signed(visitor(), name))).body.error).toMatchObject({ field: 'name' })
})

test('suggests free names beside a taken or reserved one', async () => {
  await submit(signed(visitor(), 'support-hq.app.eth'))
  const { suggestions } = await gateway.read(nameSuggestionsRoute, 'Support')
  expect(suggestions.map(({ registered }) => registered)).toEqual([true, false, false, false])
  expect(suggestions.map(({ name }) => name)).not.toContain('support-hq.app.eth')
  expect(await outcome(signed(visitor(), 'support.app.eth'))).toBe('NAME_TAKEN')
})

test('limits registrations by day, and needs a signer with a zone', async () => {
  const strict = await start({
    env: { ...env, NAMES_DAILY_PER_IP: '1', DATABASE_URL: await newDatabase() },
    chains,
  })
  expect(await outcome(signed(visitor(), 'early.app.eth'), strict)).toBe('registered')
  expect(await outcome(signed(visitor(), 'later.app.eth'), strict)).toBe('RATE_LIMITED')
  await expect(start({ env: { ...env, NAMES_SIGNER_KEY: '' } })).rejects.toThrow(/NAMES_SIGNER_KEY/)
})

test('the client reports an outage while registering, and not a taken name', async () => {
  const { provider } = createEvmWallet({ networks: [chain.network] })
  const own = { id: 'own', name: 'Own', type: 'AUTH', namespaces: ['eip155'] }
  const { client } = await connect(chain, {
    gatewayUrl: gateway.url,
    projectId: 'app',
    connectors: [{ ...own, connect: async () => provider }],
  })
  const reported = []
  contextOf(client).events.on('error', ({ error }) => reported.push(error.code))
  const attempt = () => registerName(client, { name: 'support' }).catch(({ code }) => code)
  expect(await attempt()).toBe('NAME_TAKEN')
  const offline = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Offline'))
  onTestFinished(() => offline.mockRestore())
  await attempt()
  expect(reported).toEqual(['GATEWAY_UNAVAILABLE'])
})
