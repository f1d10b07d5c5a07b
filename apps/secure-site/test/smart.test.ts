import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { grantPermissions, revokeSession, sessionCall } from '@latchkey/core/sessions'
import { startAnvil, startPublicNode } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deployCollection } from '@latchkey/devnet/tokens'
import { toPhrase } from '@latchkey/frame/site/keys'
import { deriveSmartAccount, encodeCalls, readFunds } from '@latchkey/frame/site/smart'
import {
  concat,
  createWalletClient,
  encodeFunctionData,
  getAddress,
  http,
  keccak256,
  pad,
  parseAbi,
  toFunctionSelector,
  toHex,
} from 'viem'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { plainAdapter, setUp } from '../../../packages/core/test/client.ts'
import { executionPermissions } from '../../../packages/frame/src/host/execution-permissions.ts'
import {
  beginPasskeyWallet,
  bundler,
  chain,
  chainId,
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
import { refusal } from './visitor.ts'

const site = await startSite()
beforeAll(() => bundler.warmUp())
const balanceOf = (address) => node.getBalance({ address })
const waitFor = (check) => expect.poll(check, { timeout: 30_000 })

describe('the account', () => {
  test('its address never changes', () => {
    expect(deriveSmartAccount(evmAccount(0).address, 'hybrid-1.3.0').address).toBe(
      '0x6471b693cD31541523e63b0b9924ff6189872C0f',
    )
  })

  test('a wallet made earlier keeps its address until its user switches', async () => {
    const before = await startSite({ caps: null, env: { SMART_ACCOUNTS: '' } })
    const earlier = await join(before)
    expect(await earlier.visitor.frame('account-type', { type: 'smartAccount' })).toEqual({
      type: 'eoa',
    })
    const { user, visitor, ask } = await join(await startSite(), earlier.email)
    expect(user).toMatchObject({ address: earlier.address, preferredAccountType: 'eoa' })
    expect(await ask('wallet_getCapabilities', user.address)).toEqual({})

    await visitor.frame('account-type', { type: 'smartAccount' })
    const on = async (id) => (await visitor.frame('user', { chainId: id })).user
    const { address } = await ask('wallet_getSmartAccount')
    expect(await on(chainId)).toMatchObject({ address, smartAccountDeployed: false })
    expect((await on('eip155:31338')).address).toBe(earlier.address)
  })

  test('its address is known to the operator, the account page and a wallet not yet saved', async () => {
    const { address, user, api } = await join(site)
    expect(JSON.parse(await operate('user', 'find', address.toLowerCase()))).toMatchObject({
      id: user.id,
      smartAccount: { address },
    })
    expect(await api('account/read', { user: user.id })).toMatchObject({ smartAddress: address })
    const { visitor, userId } = await beginPasskeyWallet(site)
    const owner = evmAccount(0).address
    expect(await visitor.api('smart/export', { user: userId, owner })).toMatchObject({
      account: { address: deriveSmartAccount(owner, 'hybrid-1.3.0').address },
    })
  })

  test('a network without the contracts is refused at start', async () => {
    const bare = await startAnvil()
    onTestFinished(() => bare.stop())
    const NETWORKS = JSON.stringify({
      [chainId]: { name: 'Bare', symbol: 'ETH', rpcUrls: [bare.url] },
    })
    await expect(startSite({ env: { NETWORKS } })).rejects.toThrow('are not on eip155:31337')
  })

  test('a sponsored batch does what its preview said, and its id works once', async () => {
    const { address, review, ask, visitor } = await join(site)
    await Promise.all([token.mint(address, 10n), fund(address, 9n)])
    const to = evmAccount(3).address
    const batch = {
      id: 'order-1',
      calls: [tokenCall('approve', to, 5n), tokenCall('transfer', to, 3n), { to, value: '0x4' }],
    }
    const request = await review('wallet_sendCalls', batch)
    expect(request.smart).toMatchObject({ sponsored: true, deploys: true })
    expect(await request.approve()).toEqual({ id: 'order-1' })
    await waitFor(async () => (await ask('wallet_getCallsStatus', 'order-1')).status).toBe(200)
    expect(request.preview).toMatchObject({
      changes: [
        { amount: (await balanceOf(address)) - 9n },
        { amount: (await tokensOf(address)) - 10n },
      ],
      approvals: [{ spender: to, amount: 5n }],
    })
    const { receipts } = await ask('wallet_getCallsStatus', 'order-1')
    expect(receipts).toMatchObject([{ status: '0x1', logs: { length: 2 } }])

    const submit = (params) => visitor.submit({ method: 'wallet_sendCalls', params: [params] })
    await expect(submit(batch)).rejects.toMatchObject({ failure: { rpc: { code: 5720 } } })
    await expect(
      submit({ calls: [{ to }], capabilities: { paymasterService: {} } }),
    ).rejects.toMatchObject({ failure: { rpc: { code: 5700 } } })
    await expect(ask('wallet_getCallsStatus', 'other')).rejects.toMatchObject({
      failure: { rpc: { code: 5730 } },
    })
  })

  test('typed data verifies before deployment; a revert and the account’s controls are not signed', async () => {
    const { address, review, send } = await join(site)
    const typed = {
      domain: { name: 'Shop' },
      types: { Order: [{ name: 'item', type: 'string' }] },
      primaryType: 'Order',
      message: { item: 'key' },
    }
    const signature = await send('eth_signTypedData_v4', address, typed)
    expect(await node.verifyTypedData({ ...typed, address, signature })).toBe(true)
    const failing = await review('eth_sendTransaction', tokenCall('transfer', address, 1n))
    expect(failing.obstacle).toEqual({ type: 'wouldFail', reason: 'balance too low' })
    await expect(
      review('eth_sendTransaction', { to: address, data: '0xf2fde38b' }),
    ).rejects.toMatchObject(refusal('METHOD_NOT_ALLOWED'))
  })
})

describe('sponsorship', () => {
  const ping = () => ['eth_sendTransaction', tokenCall('approve', newAddress(), 1n)]

  test('is off by default, and the account then pays for itself', async () => {
    const { address, review } = await join(await startSite({ caps: null }))
    expect((await review(...ping())).obstacle).toEqual({ type: 'insufficientFunds' })
    await fund(address)
    const request = await review(...ping())
    const { fee } = request.review.transactions[0]
    expect((await node.getTransactionReceipt({ hash: await request.approve() })).status).toBe(
      'success',
    )
    expect(ether - (await balanceOf(address))).toBe(fee)
  })

  test.each([
    [{ perOperation: '1' }, 'tooDear'],
    [{ perUserDaily: '1' }, 'budget'],
    [{ perProjectDaily: '1' }, 'budget'],
    [{ targets: [evmAccount(5).address] }, 'target'],
  ])(
    '%o says why it does not pay, and holds against a browser that asks anyway',
    async (caps, why) => {
      const { review, api } = await join(await startSite({ caps }))
      const request = await review(...ping())
      expect(request).toMatchObject({
        obstacle: { type: 'insufficientFunds' },
        smart: { refusal: why },
      })
      const { operation } = await costing({ api }, request.id)
      await expect(api('smart/sponsor', { id: request.id, operation })).rejects.toMatchObject(
        refusal('SPONSORSHIP_REFUSED'),
      )
    },
  )

  /** An operation of that user's account which costs exactly 1000 wei at most. */
  async function costing({ api }, id, nonce = 0) {
    const { addresses } = await api('request/read', { id })
    const gas = toHex(200)
    const operation = {
      sender: deriveSmartAccount(addresses.eip155, 'hybrid-1.3.0').address,
      nonce: toHex(nonce),
      callData: encodeCalls([{ to: token.address, value: 0n, data: '0x' }]),
      ...{ callGasLimit: gas, verificationGasLimit: gas, preVerificationGas: gas },
      ...{ paymasterVerificationGasLimit: gas, paymasterPostOpGasLimit: gas },
      ...{ maxFeePerGas: '0x1', maxPriorityFeePerGas: '0x1', signature: '0x' },
    }
    return { operation }
  }

  async function claimant(site) {
    const user = await join(site)
    const id = await user.visitor.submitMessage(user.address)
    const claim = async (nonce) =>
      user.api('smart/sponsor', { id, ...(await costing(user, id, nonce)) }).then(
        () => true,
        (error) => (error.failure.code === 'SPONSORSHIP_REFUSED' ? false : Promise.reject(error)),
      )
    return { claim, address: user.address }
  }

  test('two replicas asked at once never pass a cap, and a retry counts once', async () => {
    const caps = { perProjectDaily: '3000' }
    const first = await startSite({ caps })
    const replicas = [first, await startSite({ caps, clock: first.clock })]
    const claims = await Promise.all([0, 1, 0, 1, 0, 1].map((at) => claimant(replicas[at])))
    const paid = await Promise.all(claims.map(({ claim }) => claim(0)))
    expect(paid.filter(Boolean)).toHaveLength(3)
    expect(await claims[paid.indexOf(true)].claim(0)).toBe(true)
  })

  test('only the account’s next nonce reserves anything, and a user’s claims add up', async () => {
    const { claim, address } = await claimant(await startSite({ caps: { perUserDaily: '2000' } }))
    const { entryPoint } = deriveSmartAccount(address, 'hybrid-1.3.0')
    const within = (key, slot) => keccak256(concat([pad(key), pad(slot)]))
    // The EntryPoint keeps nonces in its second slot, by account and key.
    const reach = (nonce) =>
      chain.rpc('anvil_setStorageAt', [
        entryPoint,
        within('0x00', within(address, '0x01')),
        pad(toHex(nonce)),
      ])
    for (const nonce of [1, 1_000_000, 1n << 64n]) expect(await claim(nonce)).toBe(false)
    expect(await claim(0)).toBe(true)
    await reach(2)
    expect([await claim(1), await claim(2)]).toEqual([false, true])
    await reach(3)
    expect(await claim(3)).toBe(false)
  })
})

test('Alchemy’s bundler gets the tip that it asks for, and its reverts are read', async () => {
  const { rundlerUrl: bundlerUrl, paymasterUrl } = bundler
  const SMART_ACCOUNTS = JSON.stringify({ [chainId]: { bundlerUrl, paymasterUrl } })
  const { address, api, review } = await join(await startSite({ env: { SMART_ACCOUNTS } }))
  await token.mint(address, 3n)
  const to = newAddress()
  const request = await review('eth_sendTransaction', tokenCall('transfer', to, 3n))
  const callData = encodeCalls([{ ...tokenCall('transfer', to, 4n), value: 0n }])
  await expect(api('smart/quote', { id: request.id, callData, spareGas: 0 })).rejects.toThrow(
    /^balance too low$/,
  )
  await request.approve()
  expect(await tokensOf(to)).toBe(3n)
})

describe('a bundler that fails', () => {
  test.each(['down', 'mute'])('when %s after signing, sending again pays once', async (fault) => {
    onTestFinished(() => bundler.setFault())
    const { address, review } = await join(site)
    await token.mint(address, 10n)
    const pay = ['eth_sendTransaction', tokenCall('transfer', newAddress(), 3n)]
    const request = await review(...pay)
    const signed = await request.sign()
    bundler.setFault(fault)
    await expect(request.complete(signed)).rejects.toMatchObject(refusal('RPC_UNAVAILABLE'))
    if (fault === 'down')
      await expect(review(...pay)).rejects.toMatchObject(refusal('BUNDLER_UNAVAILABLE'))
    bundler.setFault()
    if (fault === 'down')
      await expect(review(...pay)).rejects.toMatchObject(refusal('OPERATION_PENDING'))
    const [hash, again] = await Promise.all([request.complete(signed), request.complete(signed)])
    expect(again).toBe(hash)
    expect(await tokensOf(address)).toBe(7n)
  })

  async function signedBatch(where = site) {
    onTestFinished(() => bundler.setFault())
    const user = await join(where)
    const batch = { id: 'order', calls: [tokenCall('approve', newAddress(), 1n)] }
    const request = await user.review('wallet_sendCalls', batch)
    const signed = await request.sign()
    return {
      ...user,
      batch,
      sendWith(fault?: Parameters<typeof bundler.setFault>[0]) {
        bundler.setFault(fault)
        return request.complete(signed).catch((error) => error.failure.code)
      },
      status: async () => (await user.ask('wallet_getCallsStatus', 'order')).status,
    }
  }

  test('a refusal of the only try is final, and frees the batch’s id', async () => {
    const { sendWith, review, batch } = await signedBatch()
    expect(await sendWith({ refuse: 'fee too low' })).toBe('RPC_ERROR')
    expect((await review('wallet_sendCalls', batch)).warnings).toEqual([])
  })

  test('a later refusal is neither success nor failure, and the wait ends', async () => {
    const own = await startSite()
    const { sendWith, status, review } = await signedBatch(own)
    expect(await sendWith('down')).toBe('RPC_UNAVAILABLE')
    for (const refuse of ['fee too low', 'AA21 didn’t pay prefund'])
      expect(await sendWith({ refuse })).toBe('RPC_UNAVAILABLE')
    own.clock.skew += 121_000
    expect(await sendWith({ refuse: 'fee too low' })).toBe('OUTCOME_UNKNOWN')
    expect(await status()).toBe(100)
    bundler.setFault()
    const next = await review('eth_sendTransaction', tokenCall('approve', newAddress(), 1n))
    expect(next.warnings).toEqual([{ type: 'replacesTransaction' }])
    await next.approve()
    expect(await status()).toBe(400)
  })

  test('an operation that runs 30,000 blocks late is found without the bundler', async () => {
    // Mining that many takes minutes, so this node renumbers the blocks instead.
    let skipped = 0
    async function answer({ id, method, params }) {
      if (method === 'eth_blockNumber')
        return { id, result: toHex(Number(await chain.rpc(method)) + skipped) }
      if (method === 'eth_getLogs')
        for (const end of ['fromBlock', 'toBlock'])
          params[0][end] = toHex(Math.max(0, Number(params[0][end]) - skipped))
      return chain.rpc(method, params).then(
        (result) => ({ id, result }),
        ({ cause }) => ({ id, error: cause }),
      )
    }
    const front = createServer(async (request, response) =>
      response.end(JSON.stringify(await answer(JSON.parse(await text(request))))),
    )
    await once(front.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void front.close())
    const rpcUrls = [`http://127.0.0.1:${front.address().port}`]
    const NETWORKS = JSON.stringify({ [chainId]: { name: 'Local', symbol: 'ETH', rpcUrls } })
    const { sendWith, status } = await signedBatch(await startSite({ env: { NETWORKS } }))
    await sendWith('down')
    skipped = 30_000
    await sendWith('mute')
    bundler.setFault('down')
    await waitFor(status).toBe(200)
  })
})

describe('a session', () => {
  const key = createWalletClient({
    account: evmAccount(4),
    transport: http(chain.url, { retryCount: 0 }),
  })
  const use = async (session, call, by = key) =>
    node.waitForTransactionReceipt({
      hash: await by.sendTransaction({ chain: null, ...sessionCall(session, call) }),
      pollingInterval: 50,
    })
  const asking = (permissions, rest = {}) => ({
    expiry: Math.floor(Date.now() / 1000) + 3_600,
    signer: { type: 'account', data: { address: key.account.address } },
    permissions,
    ...rest,
  })
  const tokens = (data = {}) => ({
    type: 'erc20-token-transfer',
    data: { address: token.address, allowance: '0xa', ...data },
  })
  const calling = (...functions) => ({
    type: 'contract-call',
    data: { address: token.address, functions },
  })

  test('spends within its limits; the chain refuses the rest, and all once expired or revoked', async () => {
    const { address, send, ask } = await join(site)
    await Promise.all([token.mint(address, 100n), fund(address)])
    const [shop, other] = [newAddress(), newAddress()]
    const native = { type: 'native-token-transfer', data: { allowance: '0x5', to: shop } }
    const session = await send(
      'wallet_grantPermissions',
      asking([tokens({ to: shop }), native, calling('mint(address,uint256)')]),
    )
    const mint = {
      to: token.address,
      data: encodeFunctionData({
        abi: parseAbi(['function mint(address,uint256)']),
        args: [other, 1n],
      }),
    }
    await use(session, tokenCall('transfer', shop, 6n))
    await use(session, { to: shop, value: 5n })
    await use(session, mint)
    expect([await tokensOf(shop), await balanceOf(shop), await tokensOf(other)]).toEqual([
      6n,
      5n,
      1n,
    ])
    expect(await ask('wallet_getGrantedPermissions')).toMatchObject([
      { pci: session.pci, status: 'active', spent: ['0x6', '0x5', '0x0'] },
    ])

    await expect(use(session, tokenCall('transfer', shop, 5n))).rejects.toThrow(
      'allowance-exceeded',
    )
    await expect(use(session, { to: shop, value: 1n })).rejects.toThrow('allowance-exceeded')
    await expect(use(session, { ...mint, value: 1n })).rejects.toThrow('allowance-exceeded')
    // Relabelled, so that `sessionCall` lets these through to the chain.
    const as = (permission, at) => ({
      ...session,
      permissions: [permission],
      contexts: [session.contexts[at]],
    })
    await expect(use(as(tokens(), 0), tokenCall('transfer', other, 1n))).rejects.toThrow(
      'invalid-calldata',
    )
    await expect(use(as(tokens(), 1), tokenCall('transfer', shop, 1n))).rejects.toThrow(
      'invalid-calldata',
    )
    await expect(use(as(tokens(), 2), tokenCall('transfer', shop, 1n))).rejects.toThrow(
      'method-not-allowed',
    )
    await expect(
      use(as(tokens({ address: other }), 2), { ...tokenCall('transfer', shop, 1n), to: other }),
    ).rejects.toThrow('target-address-not-allowed')
    const stranger = createWalletClient({ account: evmAccount(6), transport: http(chain.url) })
    await expect(use(session, mint, stranger)).rejects.toThrow(
      toFunctionSelector('InvalidDelegate()'),
    )

    const { data, to } = sessionCall(session, mint)
    const at = (time) =>
      node.call({ account: key.account.address, to, data, blockOverrides: { time: BigInt(time) } })
    await at(session.expiry - 1)
    await expect(at(session.expiry)).rejects.toThrow('expired-delegation')

    await send('wallet_revokePermissions', { pci: session.pci })
    for (const call of [mint, tokenCall('transfer', shop, 1n)])
      await expect(use(session, call)).rejects.toThrow(
        toFunctionSelector('CannotUseADisabledDelegation()'),
      )
    expect(await ask('wallet_getGrantedPermissions')).toMatchObject([{ status: 'revoked' }])
  })

  /** What MetaMask's Smart Accounts Kit 2.0.0 sends for a token allowance. */
  const fromKit = (payee, change = {}) => ({
    chainId: '0x7a69',
    permission: {
      type: 'erc20-token-allowance',
      data: { tokenAddress: token.address, allowanceAmount: '0xa' },
      isAdjustmentAllowed: false,
    },
    to: key.account.address,
    rules: [
      { type: 'expiry', data: { timestamp: asking().expiry } },
      { type: 'payee', data: { addresses: [payee] } },
    ],
    ...change,
  })
  const serve = ({ ask, send }, name, given) =>
    executionPermissions.get(name)(given, ({ method, params }) =>
      (method === 'wallet_getCapabilities' ? ask : send)(method, ...params),
    )

  test('is asked for, used and revoked by the current methods of ERC-7715', async () => {
    const person = await join(site)
    await token.mint(person.address, 100n)
    const shop = newAddress()
    expect(await serve(person, 'wallet_getSupportedExecutionPermissions')).toMatchObject({
      'erc20-token-allowance': { chainIds: ['0x7a69'], ruleTypes: ['expiry', 'payee'] },
    })

    // The app's side meets this wallet as it would any other in the browser.
    const asked = []
    const request = async ({ method, params }) => {
      if (/accounts$/i.test(method)) return [person.address]
      if (method === 'eth_chainId') return '0x7a69'
      asked.push(params)
      return serve(person, method, params)
    }
    const adapter = plainAdapter()
    const { client, connect } = setUp({
      networks: [chain.network],
      wallet: { provider: { request, on() {}, removeListener() {} } },
      adapters: [
        {
          ...adapter,
          connect: async (params) => ({
            ...(await adapter.connect(params)),
            request: (scope) => request(scope.request),
          }),
        },
      ],
    })
    await connect()
    const wire = fromKit(shop, { from: person.address })
    const session = await grantPermissions(client, {
      signer: key.account.address,
      expiry: wire.rules[0].data.timestamp,
      permissions: [
        { type: 'erc20-token-transfer', address: token.address, allowance: 10n, to: shop },
      ],
    })
    expect(asked).toEqual([[wire]])
    await use(session, tokenCall('transfer', shop, 6n))
    expect(await tokensOf(shop)).toBe(6n)
    await expect(use(session, tokenCall('transfer', shop, 5n))).rejects.toThrow(
      'allowance-exceeded',
    )
    expect(await person.ask('wallet_getGrantedPermissions')).toMatchObject([
      { permissions: [tokens({ to: shop })], expiry: session.expiry },
    ])
    await revokeSession(client, session)
    await expect(use(session, tokenCall('transfer', shop, 1n))).rejects.toThrow(
      toFunctionSelector('CannotUseADisabledDelegation()'),
    )
  })

  test('an ERC-7715 limit that the wallet cannot enforce is refused, never dropped', async () => {
    const base = fromKit(newAddress())
    const [expiry] = base.rules
    const allowing = (change) => ({ ...base, permission: { ...base.permission, ...change } })
    const limited = (type, ...addresses) => ({
      ...base,
      rules: [expiry, { type, data: { addresses } }],
    })
    for (const [params, reason] of [
      [[allowing({ type: 'erc20-token-periodic' })], 'permission.type'],
      [[allowing({ data: { ...base.permission.data, startTime: 2 ** 40 } })], 'startTime'],
      [[limited('redeemer', newAddress())], 'rules.1'],
      [[limited('payee', newAddress(), newAddress())], 'rules.1'],
      [[{ ...base, rules: [] }], 'one expiry'],
      [[base, { ...base, to: newAddress() }], 'one chain, account, recipient'],
      [[], 'one chain, account, recipient'],
    ])
      await expect(serve({}, 'wallet_requestExecutionPermissions', params)).rejects.toThrow(reason)
  })

  test('one with no real limit is never put to the user', async () => {
    const { address, review } = await join(site)
    for (const [request, reason] of [
      [asking([calling('approve(address,uint256)')]), 'no spending limit'],
      [
        asking([{ type: 'contract-call', data: { address, functions: ['renounceOwnership()'] } }]),
        'own controls',
      ],
      [asking([tokens({ perDay: '0x1' })]), 'permissions.0.data'],
      [asking([tokens()], { expiry: Date.now() }), 'expiry'],
      [
        asking([tokens()], {
          signer: { type: 'account', data: { address: toHex(0xa11, { size: 20 }) } },
        }),
        'signer',
      ],
    ])
      await expect(review('wallet_grantPermissions', request)).rejects.toThrow(reason)
  })
})

describe('leaving', () => {
  async function stock(address) {
    const collection = await deployCollection(chain, { name: 'Keys' })
    await token.mint(address, 8n)
    await fund(address)
    const id = await collection.mint(address, 'ipfs://key')
    const abi = parseAbi(['function ownerOf(uint256) view returns (address)'])
    const holdings = {
      tokens: [token.address, newAddress()],
      items: [{ address: collection.address, id: `${id}` }],
    }
    return {
      holdings,
      holder: () => node.readContract({ address: collection.address, abi, args: [id] }),
    }
  }
  const fundsOf = (owner) => readFunds(chain.rpc, deriveSmartAccount(owner, 'hybrid-1.3.0'))

  test('"move everything" leaves nothing when sponsored', async () => {
    const { address, owner, send } = await join(site)
    const { holdings, holder } = await stock(address)
    expect(await send('wallet_moveEverything', holdings)).toMatchObject({ left: 0 })
    expect([await balanceOf(owner), await tokensOf(owner), await holder()]).toEqual([
      ether,
      8n,
      owner,
    ])
    await expect(send('wallet_moveEverything', holdings)).rejects.toMatchObject(
      refusal('NOTHING_TO_MOVE'),
    )
    // It answers 1 to `balanceOf` and false to `transfer`.
    const stuck = newAddress()
    await chain.rpc('anvil_setCode', [stuck, '0x366024145f5260205ff3'])
    await expect(send('wallet_moveEverything', { tokens: [stuck], items: [] })).rejects.toThrow(
      'refused to move',
    )
  })

  test('"move everything" fetches the deposit where paying the owner is dear', async () => {
    const { address, owner, send } = await join(site)
    const abi = parseAbi(['function depositTo(address) payable'])
    await chain.rpc('eth_sendTransaction', [
      {
        from: evmAccount(0).address,
        to: deriveSmartAccount(owner, 'hybrid-1.3.0').entryPoint,
        data: encodeFunctionData({ abi, args: [address] }),
        value: '0x9',
      },
    ])
    await waitFor(() => fundsOf(owner)).toEqual({ balance: 0n, deposit: 9n })
    // A loop of 182,000 gas, which is what a new account costs after Glamsterdam.
    await chain.rpc('anvil_setCode', [owner, '0x611b585b600190038060035700'])
    await send('wallet_moveEverything', { tokens: [], items: [] })
    expect(await balanceOf(owner)).toBe(9n)
  })

  test('under EIP-7708 the funds check counts coins once, and the script moves them once', async () => {
    const forked = await startPublicNode(chain, {
      transferLogsFrom: Number(await node.getBlockNumber()) + 1,
    })
    onTestFinished(forked.stop)
    const NETWORKS = JSON.stringify({
      [chainId]: { name: 'Forked', symbol: 'ETH', rpcUrls: [forked.url] },
    })
    const { address, owner, review } = await join(
      await startSite({ caps: null, env: { NETWORKS } }),
    )
    const from = evmAccount(0).address
    await chain.rpc('eth_sendTransaction', [{ from, to: address, value: toHex(ether) }])
    await waitFor(() => balanceOf(address)).toBe(ether)
    const to = getAddress(newAddress())
    const pay = (value) => review('eth_sendTransaction', { to, value: toHex(value) })
    expect((await pay(ether)).obstacle).toEqual({ type: 'insufficientFunds' })
    const most = await pay((ether * 9n) / 10n)
    expect(most.obstacle).toBeUndefined()
    expect(most.preview.changes).toEqual([{ asset: {}, amount: (-ether * 9n) / 10n }])

    await fund(owner)
    const phrase = toPhrase(await most.entropy())
    const { output, code } = await recover(phrase, '--rpc', forked.url, '--to', to, '--send')
    expect(output).not.toMatch(/Token or NFT|Cannot move|would not search/)
    expect([code, await balanceOf(to)]).toEqual([0, ether])
  })

  async function recover(phrase: string, ...args: string[]) {
    const script = new URL('../scripts/recover.ts', import.meta.url).pathname
    const child = spawn(process.execPath, [script, '--rpc', chain.url, ...args])
    child.stdin.end(phrase)
    const [output, problem] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ])
    return { output, problem, code: child.exitCode }
  }

  test.each([false, true])(
    'the script empties it with the site and the bundler off; used before: %s',
    async (used) => {
      onTestFinished(() => bundler.setFault())
      const own = await startSite({ caps: null })
      const { address, owner, review } = await join(own)
      const phrase = toPhrase(await (await review('personal_sign', '0x68', address)).entropy())
      if (used) {
        // Paying its own way, it keeps back only the fee.
        await fund(address)
        const request = await review('wallet_moveEverything', { tokens: [], items: [] })
        await request.approve()
        expect(await balanceOf(owner)).toBe(ether - request.review.transactions[0].fee)
        expect((await fundsOf(owner)).balance).toBe(0n)
      }
      const { holder } = await stock(address)
      await own.close()
      bundler.setFault('down')

      const to = getAddress(newAddress())
      const { deposit } = await fundsOf(owner)
      if (!used) {
        expect(await recover(phrase, '--send')).toMatchObject({
          code: 1,
          problem: expect.stringContaining(`to ${owner}, then run this again`),
        })
        await fund(owner)
      }
      expect(await recover(phrase, '--account', address, '--to', to, '--send')).toMatchObject({
        code: 0,
        problem: '',
      })
      expect(await fundsOf(owner)).toEqual({ balance: 0n, deposit: 0n })
      expect([await balanceOf(to), await tokensOf(to), await holder()]).toEqual([
        ether + deposit,
        8n,
        to,
      ])
    },
  )
})
