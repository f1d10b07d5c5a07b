import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { explainSessionError, sessionCall } from '@latchkey/core/sessions'
import { installSmartAccounts } from '@latchkey/devnet/bundler'
import { startAnvil } from '@latchkey/devnet/evm'
import { delegatedCode, encodeCalls } from '@latchkey/frame/site/smart'
import { encodeFunctionData, getAddress, parseAbi, toHex, verifyMessage } from 'viem'
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import fixture from './fixtures/first-release.json' with { type: 'json' }
import {
  bundler,
  chain,
  chainId,
  createDatabase,
  ether,
  fund,
  join,
  newAddress,
  node,
  operate,
  startSite,
  token,
  tokenCall,
  tokensOf,
} from './smart-world.ts'
import { appOrigin, refusal } from './visitor.ts'

const site = await startSite()
const create = (id: string, ...flags: string[]) =>
  operate('project', 'create', id, '--name', 'Game', '--origin', appOrigin, ...flags)
await create('game')
beforeAll(() => bundler.warmUp())

const play = (where = site, projectId = 'game') => join(where, undefined, { projectId })
const codeAt = (address) => chain.rpc('eth_getCode', [address, 'latest'])
const batch = () => ({ calls: [tokenCall('approve', newAddress(), 1n)] })
const landed = (ask, { id }) =>
  expect
    .poll(async () => (await ask('wallet_getCallsStatus', id)).status, { timeout: 30_000 })
    .toBe(200)

describe('a new project’s wallet', () => {
  test('batches from its plain address for nothing, and only the first approval delegates it', async () => {
    const { address, user, visitor, review, send, ask, api } = await play()
    expect((await visitor.frame('user', { chainId: 'eip155:31338' })).user.address).toBe(address)
    expect(await ask('wallet_getSmartAccount')).toMatchObject({ owner: address, sponsored: true })
    expect((await api('account/read', { user: user.id })).smartAddress).toBeUndefined()
    const signature = await send('personal_sign', '0x6869', address)
    expect(await verifyMessage({ address, message: 'hi', signature })).toBe(true)

    const first = await review('wallet_sendCalls', batch())
    expect(first.smart).toMatchObject({ sponsored: true, delegates: true })
    const signed = await first.sign()
    const [operation] = signed.broadcast.params
    expect(operation.eip7702Auth.chainId).toBe(toHex(31337))
    const answer = await first.complete(signed)
    expect(Object.keys(answer)).toEqual(['id'])
    await landed(ask, answer)
    expect([await codeAt(address), await node.getBalance({ address })]).toEqual([delegatedCode, 0n])

    const second = await review('eth_sendTransaction', tokenCall('approve', newAddress(), 1n))
    expect(second.smart).toMatchObject({ sponsored: true, delegates: false })
    expect((await second.sign()).broadcast.params[0]).not.toHaveProperty('eip7702Auth')
    for (const change of [{ chainId: '0x0' }, { address: token.address }]) {
      const other = { ...operation, eip7702Auth: { ...operation.eip7702Auth, ...change } }
      await expect(api('smart/sponsor', { id: second.id, operation: other })).rejects.toMatchObject(
        refusal('INVALID_INPUT'),
      )
    }
  })

  test('keeps its authorization from the app, which may ask the bundler for the operation', async () => {
    const { address, send, ask } = await play()
    const answer = await send('wallet_sendCalls', batch())
    await landed(ask, answer)
    const { userOperation } = await ask('eth_getUserOperationByHash', answer.id)
    expect(userOperation.sender).toBe(address)
    expect(userOperation).not.toHaveProperty('eip7702Auth')
  })

  test('warns of another wallet’s delegation, and never takes it for its own', async () => {
    const { address, review, ask } = await play()
    await chain.rpc('anvil_setCode', [address, `0xef0100${token.address.slice(2)}`])
    expect(await ask('wallet_getSmartAccount')).toMatchObject({ deployed: false })
    const request = await review('wallet_sendCalls', batch())
    expect(request.warnings).toEqual([{ type: 'replacesDelegation' }])
    await landed(ask, await request.approve())
    expect(await codeAt(address)).toBe(delegatedCode)
  })

  test('with no sponsor sends an ordinary transaction, and an app cannot reach its controls', async () => {
    const { address, review, visitor } = await play(await startSite({ caps: null }))
    await fund(address)
    const request = await review('eth_sendTransaction', { to: newAddress(), value: '0x1' })
    expect(await node.getTransaction({ hash: await request.approve() })).toMatchObject({
      from: address.toLowerCase(),
      value: 1n,
    })
    expect(await codeAt(address)).toBe('0x')

    await chain.rpc('anvil_setCode', [address, delegatedCode])
    const data = encodeCalls([{ to: newAddress(), value: 1n, data: '0x' }])
    for (const type of ['smartAccount', 'eoa']) {
      await visitor.frame('account-type', { type })
      await expect(review('eth_sendTransaction', { to: address, data })).rejects.toMatchObject(
        refusal('METHOD_NOT_ALLOWED'),
      )
    }
  })

  test('pays its own way while the bundler is down, unless an operation may be out there', async () => {
    onTestFinished(() => bundler.setFault())
    const { address, review } = await play()
    const ping = () => review('eth_sendTransaction', batch().calls[0])
    const sponsored = await ping()
    const signed = await sponsored.sign()
    bundler.setFault('down')
    await expect(ping()).rejects.toMatchObject(refusal('BUNDLER_UNAVAILABLE'))
    await fund(address)
    const ordinary = await ping()
    expect(ordinary.smart).toEqual({ refusal: 'paymaster' })
    const { from } = await node.getTransaction({ hash: await ordinary.approve() })
    expect(from).toBe(address.toLowerCase())

    await expect(sponsored.complete(signed)).rejects.toMatchObject(refusal('RPC_UNAVAILABLE'))
    await expect(ping()).rejects.toMatchObject(refusal('OPERATION_PENDING'))
  })

  test('is a plain account where the network lacks EIP-7702', async () => {
    const old = await startAnvil({ args: ['--hardfork', 'cancun'] })
    onTestFinished(() => old.stop())
    await installSmartAccounts(old)
    const NETWORKS = JSON.stringify({
      [chainId]: { name: 'Old', symbol: 'ETH', rpcUrls: [old.url] },
    })
    const { address, ask } = await play(await startSite({ env: { NETWORKS } }))
    expect(await ask('wallet_getSmartAccount')).toMatchObject({ address, networkIds: [] })
    expect(await ask('wallet_getCapabilities', address)).toEqual({})
  })

  test('keeps its kind and type when the operator changes the project’s', async () => {
    await create('mixed', '--smart-account', 'hybrid')
    const before = await play(site, 'mixed')
    await operate(...'project update mixed --smart-account eip7702 --account-type eoa'.split(' '))
    const after = await play(site, 'mixed')
    expect((await before.visitor.frame('user')).user.address).toBe(before.address)
    expect(before.address).not.toBe(before.owner)
    expect(await after.ask('wallet_getSmartAccount')).toMatchObject({
      address: after.address,
      fixedType: 'eoa',
    })
    const choose = async ({ visitor }, type) => (await visitor.frame('account-type', { type })).type
    expect([await choose(after, 'smartAccount'), await choose(before, 'eoa')]).toEqual([
      'eoa',
      'eoa',
    ])
  })
})

describe('a wallet with two addresses', () => {
  test('stored by the first release, keeps both and spends from both', async () => {
    const DATABASE_URL = await createDatabase()
    const dump = new URL('./fixtures/first-release.sql', import.meta.url).pathname
    execFileSync('psql', [DATABASE_URL, '-Xq', '-v', 'ON_ERROR_STOP=1', '-f', dump])
    const [stored] = fixture.users
    const upgraded = await startSite({ env: { DATABASE_URL, MASTER_KEYS: fixture.masterKeys } })
    await upgraded.operate(
      ...`project update app --origin ${appOrigin} --smart-account eip7702`.split(' '),
    )
    const { user, address, owner, send } = await join(upgraded, stored.email, { projectId: 'app' })
    expect(user.accounts).toEqual(stored.accounts)
    const to = newAddress()
    for (const from of [address, owner]) {
      await fund(from)
      await send('eth_sendTransaction', { from, to, value: '0x1' })
    }
    expect(await node.getBalance({ address: to })).toBe(2n)
  })

  test('gets back what was sent to its smart address where there is no bundler', async () => {
    const other = await startAnvil({ chainId: 31338 })
    onTestFinished(() => other.stop())
    const on = 'eip155:31338'
    const entry = ({ url }) => ({ name: 'Local', symbol: 'ETH', rpcUrls: [url] })
    const NETWORKS = JSON.stringify({ [chainId]: entry(chain), [on]: entry(other) })
    const { address, owner, review, ask } = await join(
      await startSite({ env: { NETWORKS } }),
      undefined,
      { on },
    )
    const held = async (one) => BigInt(await other.rpc('eth_getBalance', [one, 'latest']))
    const move = () => review('wallet_moveEverything', { tokens: [], items: [] })
    await other.rpc('anvil_setBalance', [address, toHex(10n * ether)])
    await expect(move()).rejects.toThrow('lacks the smart account’s contracts')
    await installSmartAccounts(other)
    expect(await ask('wallet_getSmartAccount')).toMatchObject({ movable: true })
    expect((await move()).obstacle).toEqual({ type: 'insufficientFunds' })

    await other.rpc('anvil_setBalance', [owner, toHex(ether)])
    const request = await move()
    expect(await request.approve()).toEqual({ hash: expect.stringMatching(/^0x/), left: 0 })
    await expect.poll(() => held(address)).toBe(0n)
    expect(await held(owner)).toBeGreaterThan(11n * ether - request.review.transactions[0].fee)
  })
})

describe('a session key with no gas', () => {
  async function granted(where = site, projectId = 'game') {
    const person = await play(where, projectId)
    const key = privateKeyToAccount(generatePrivateKey())
    await token.mint(person.address, 100n)
    const session = await person.send('wallet_grantPermissions', {
      expiry: Math.floor(Date.now() / 1000) + 300 * 86_400,
      signer: { type: 'account', data: { address: key.address } },
      permissions: [
        { type: 'erc20-token-transfer', data: { address: token.address, allowance: '0xa' } },
      ],
    })
    const pay = (amount) => ({ ...tokenCall('transfer', key.address, amount), value: '0x0' })
    async function sign(amount: bigint) {
      const { id, hashes } = await person.ask('wallet_prepareSessionCall', {
        ...session,
        call: pay(amount),
      })
      return { id, signatures: await Promise.all(hashes.map((hash) => key.sign({ hash }))) }
    }
    async function send(signed) {
      for (;;) {
        const answer = await person.ask('wallet_sendSessionCall', signed)
        if (answer.hash || answer.failed) return answer
      }
    }
    const explained = (amount) =>
      sign(amount).catch(
        ({ failure }) => explainSessionError({ ...failure, ...failure.rpc }).message,
      )
    return { ...person, key, session, sign, spend: send, explained }
  }

  test.each(['game', 'demo'])(
    'in project %s spends once, up to its limit, until revoked',
    async (id) => {
      onTestFinished(() => bundler.setFault())
      const { key, session, sign, spend, explained, user, api, open, visitor } = await granted(
        site,
        id,
      )
      const signed = await sign(6n)
      bundler.setFault('mute')
      await expect(spend(signed)).rejects.toThrow('RPC_UNAVAILABLE')
      bundler.setFault()
      expect(await spend(signed)).toEqual(await spend(signed))
      expect([await tokensOf(key.address), await node.getBalance(key)]).toEqual([6n, 0n])
      expect(await explained(5n)).toBe('This is more than the session has left to spend')

      // From the account page, which needs no app.
      const own = { user: user.id }
      const listed = async () => (await api('sessions/list', own)).networks[0].sessions
      expect(await listed()).toMatchObject([{ pci: session.pci, origin: appOrigin }])
      const request = await api('sessions/revoke', { ...own, chainId, pci: session.pci })
      await api('request/complete', { ...request, ...(await (await open(request.id)).sign()) })
      await expect.poll(listed, { timeout: 30_000 }).toEqual([])
      expect(await explained(1n)).toBe('The session was revoked')
      const redemption = sessionCall(session, tokenCall('transfer', key.address, 1n))
      expect(
        await node.call({ account: key.address, ...redemption }).catch(explainSessionError),
      ).toMatchObject({ code: 'SESSION_ENDED' })

      visitor.cookie = ''
      await expect(api('sessions/list', own)).rejects.toMatchObject(refusal('NOT_ENROLLED'))
    },
  )

  test('is held to the project’s caps and targets, and to its own user’s sessions', async () => {
    const { session, email, key } = await granted()
    const call = { ...tokenCall('transfer', key.address, 1n), value: '0x0' }
    const prepare = ({ ask }) => ask('wallet_prepareSessionCall', { ...session, call })
    for (const [caps, reason] of [
      [{ perUserDaily: '1' }, 'budget for fees is used up'],
      [{ targets: [newAddress()] }, 'does not cover the fee'],
    ]) {
      const again = await join(await startSite({ caps }), email, { projectId: 'game' })
      await expect(prepare(again)).rejects.toThrow(reason)
    }
    await expect(prepare(await play())).rejects.toThrow('no such session')
  })
})

test('a registered contract’s call is spelled out, and nothing else is', async () => {
  const folder = mkdtempSync(`${tmpdir()}/latchkey-abi-`)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const signatures = ['function play(uint256 round, (address to, bool open)[] moves)']
  const abi = parseAbi(signatures)
  const to = getAddress(newAddress())
  const where = ['game', '--network', chainId, '--address', to]
  const add = (content: unknown) => {
    writeFileSync(`${folder}/abi.json`, JSON.stringify(content))
    return operate('contract', 'add', ...where, '--name', 'Arena', '--abi', `${folder}/abi.json`)
  }
  await expect(add({ abi: 'none' })).rejects.toThrow('--abi')
  for (const content of [signatures, { abi }]) await add(content)
  expect(JSON.parse(await operate('contract', 'list', 'game'))).toMatchObject([
    { name: 'Arena', functions: ['play(uint256,(address,bool)[])'] },
  ])

  const data = encodeFunctionData({ abi, args: [7n, [{ to, open: true }]] })
  const [member, outsider] = [await play(), await join(site)]
  const request = await member.review('eth_sendTransaction', { to, data })
  expect(request.warnings).toEqual([])
  const move = [
    { name: 'to', value: to },
    { name: 'open', value: 'true' },
  ]
  expect(request.review.transactions[0].actions[0].known).toEqual({
    contractName: 'Arena',
    functionName: 'play',
    fields: [
      { name: 'round', value: '7' },
      { name: 'moves', value: [{ name: '0', value: move }] },
    ],
  })
  const isUnknown = async ({ review }, call) =>
    expect((await review('eth_sendTransaction', call)).warnings).toEqual([{ type: 'unknownCall' }])
  await isUnknown(member, { to, data: `${data}00` })
  await isUnknown(outsider, { to, data })
  await operate('contract', 'remove', ...where)
  await isUnknown(member, { to, data })
})
