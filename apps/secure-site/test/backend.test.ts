import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { startAnvil } from '@latchkey/devnet/evm'
import {
  createLocalJWKSet,
  decodeProtectedHeader,
  exportJWK,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  UnsecuredJWT,
} from 'jose'
import { Webhook } from 'standardwebhooks'
import { privateKeyToAccount } from 'viem/accounts'
import { describe, expect, test } from 'vitest'
import { deploy, stopAfterAll } from './deployment.ts'
import { appOrigin, newEmail, refusal, siteUrl } from './visitor.ts'

async function serve(handle) {
  const server = createServer(handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  stopAfterAll(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

function client({ site }, key: string) {
  return async (line: string, body?: unknown) => {
    const [method, path] = line.split(' ')
    const headers = { authorization: `Bearer ${key}` }
    const response = await fetch(site.localUrl + path, {
      method,
      headers,
      body: JSON.stringify(body),
    })
    return { status: response.status, ...(await response.json()) }
  }
}

const world = await deploy({ EMAILS_PER_IP_HOUR: '1000' })
await world.run(`project create other --name Other --origin ${appOrigin}`)
const key = await world.run('project key create demo')
const api = client(world, key)
const otherApi = client(world, await world.run('project key create other'))

describe('identity tokens', () => {
  const readKeys = async ({ site }) =>
    createLocalJWKSet(await (await fetch(`${site.localUrl}/.well-known/jwks.json`)).json())
  const verify = async (jwt, keys) =>
    (await jwtVerify(jwt, keys, { issuer: siteUrl, audience: 'demo' })).payload

  test('say who logged in, how, from where, and whether the browser is verified', async () => {
    const { visitor, email, user } = await world.member()
    const claims = await verify(
      (await visitor.frame('id-token', { nonce: 'n1' })).idToken,
      await readKeys(world),
    )
    expect(claims).toMatchObject({
      sub: user.id,
      origin: appOrigin,
      nonce: 'n1',
      email,
      email_verified: true,
      login_method: 'email',
      browser_verified: true,
      accounts: user.accounts,
    })
    expect(claims.exp - claims.iat).toBe(600)

    world.pass(31)
    const byCode = world.bare()
    await byCode.logIn(email, { enrol: false })
    const second = await verify((await byCode.frame('id-token')).idToken, await readKeys(world))
    expect(second).toMatchObject({ sub: user.id, browser_verified: false })
  })

  test('go to no page without a login, and to no frozen user', async () => {
    await expect(world.bare().frame('id-token')).rejects.toMatchObject(refusal('SESSION_EXPIRED'))
    const { visitor, user } = await world.member()
    await world.run(`user freeze ${user.id} --reason test`)
    await expect(visitor.frame('id-token')).rejects.toMatchObject(refusal('SESSION_EXPIRED'))
  })

  test('verify across a rotation of the signing key and of the master key', async () => {
    const first = `1:${Buffer.alloc(32, 7).toString('base64url')}`
    const own = await deploy({ MASTER_KEYS: first })
    const { visitor } = await own.member()
    const issue = async () => (await visitor.frame('id-token')).idToken
    const [before, cached] = [await issue(), await readKeys(own)]
    await own.run('token-key rotate')
    const after = await issue()
    expect(decodeProtectedHeader(after).kid).not.toBe(decodeProtectedHeader(before).kid)
    // A verifier need not even fetch the keys again.
    await verify(after, cached)

    const second = await own.run('key create')
    await own.run('key rotate', { MASTER_KEYS: `${first},${second}` })
    const site = await own.startReplica({ MASTER_KEYS: second })
    for (const jwt of [before, after]) await verify(jwt, await readKeys({ site }))
    const published = await (await fetch(`${site.localUrl}/.well-known/jwks.json`)).text()
    expect(published).not.toContain('"d"')

    const unknownKey = { code: 'ERR_JWKS_NO_MATCHING_KEY' }
    own.pass(2 * 3600)
    await expect(verify(before, await readKeys({ site }))).rejects.toMatchObject(unknownKey)
    await own.run('token-key rotate --now', { MASTER_KEYS: second })
    await expect(verify(after, await readKeys({ site }))).rejects.toMatchObject(unknownKey)
  })
})

describe('the users API', () => {
  test('finds a user by id, email or address, and only in the key’s project', async () => {
    const { email, user } = await world.member()
    const [evm, solana] = user.accounts.map(({ address }) => address)
    const record = {
      id: user.id,
      email,
      emailVerified: true,
      accounts: user.accounts,
      loginMethods: ['email'],
    }
    expect(await api(`GET /v1/users/${user.id}`)).toMatchObject(record)
    for (const filter of [
      `email=${email.toUpperCase()}`,
      `address=${evm.toLowerCase()}`,
      `address=${solana}`,
    ]) {
      expect((await api(`GET /v1/users?${filter}`)).users).toMatchObject([record])
      expect((await otherApi(`GET /v1/users?${filter}`)).users).toEqual([])
    }
    for (const line of [
      `GET /v1/users/${user.id}`,
      `POST /v1/users/${user.id}/freeze`,
      `DELETE /v1/users/${user.id}`,
    ])
      expect((await otherApi(line)).status).toBe(404)
    expect(await otherApi('GET /v1/users')).toMatchObject({ users: [], next: null })
    expect((await otherApi('GET /v1/stats')).users).toBe(0)
  })

  test('takes no cookie, no wrong key and no revoked key, and sends no CORS header', async () => {
    const { visitor } = await world.member()
    const response = await visitor.fetch('/v1/users', { headers: { origin: appOrigin } })
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([
      401,
      null,
    ])
    expect((await client(world, `${key}x`)('GET /v1/users')).status).toBe(401)
    const spare = await world.run('project key create demo')
    await world.run(`project key revoke demo --key ${spare.split('_')[2]}`)
    expect((await client(world, spare)('GET /v1/users')).status).toBe(401)
  })

  test.each([
    ['GET /v1/users?emial=a@example.com', undefined, 'emial'],
    ['GET /v1/users?email=', undefined, 'email'],
    ['GET /v1/users?cursor=later', undefined, 'cursor'],
    ['GET /v1/users?limit=101', undefined, 'limit'],
    ['GET /v1/users/%00', undefined, 'id'],
    ['GET /v1/stats?days=0', undefined, 'days'],
    ['POST /v1/users', { email: 7 }, 'email'],
  ])('%s is refused by name', async (line, body, name) => {
    expect(await api(line, body)).toMatchObject({
      status: 400,
      error: { message: expect.stringContaining(name) },
    })
  })

  test('makes ahead the wallet that its owner opens, also when the two race', async () => {
    const email = newEmail()
    const made = await api('POST /v1/users', { email: email.toUpperCase() })
    expect(made).toMatchObject({ status: 200, email, emailVerified: false })
    expect(await api('POST /v1/users', { email })).toEqual(made)
    expect((await world.member(email)).user).toMatchObject({ id: made.id, accounts: made.accounts })
    expect((await api(`GET /v1/users/${made.id}`)).emailVerified).toBe(true)

    for (let round = 0; round < 5; round++) {
      const [visitor, racer] = [world.bare(), newEmail()]
      const { attempt, otp } = await visitor.ask(racer)
      const [{ user }, ...ahead] = await Promise.all([
        visitor.frame('email/code', { attempt, otp }),
        api('POST /v1/users', { email: racer }),
        api('POST /v1/users', { email: racer }),
      ])
      for (const one of ahead) expect(one).toMatchObject({ id: user.id, accounts: user.accounts })
    }
    expect(await world.check()).toEqual([])
  })

  test('makes no wallet in a passkey project, and keeps to its quotas', async () => {
    await world.run(`project create vault --name Vault --origin ${appOrigin} --key-mode passkey`)
    const vault = client(world, await world.run('project key create vault'))
    expect((await vault('POST /v1/users', { email: newEmail() })).error.code).toBe(
      'PASSKEY_PROJECT',
    )

    await world.run(`project create small --name Small --origin ${appOrigin}`)
    const site = await world.startReplica({ API_WALLETS_PER_DAY: '1', API_CALLS_PER_MINUTE: '4' })
    const small = client({ site }, await world.run('project key create small'))
    const statuses = []
    for (const email of ['a', 'b', 'a', 'a', 'a'])
      statuses.push((await small('POST /v1/users', { email: `${email}@example.com` })).status)
    expect(statuses).toEqual([200, 429, 200, 200, 429])
  })

  test('pages through everybody once, as the command does, and counts by day', async () => {
    await world.run(`project create club --name Club --origin ${appOrigin}`)
    const club = client(world, await world.run('project key create club'))
    const made = []
    for (let index = 0; index < 5; index++)
      made.push((await club('POST /v1/users', { email: newEmail() })).id)
    const seen = []
    for (let cursor = ''; cursor !== null; ) {
      const { users, next } = await club(`GET /v1/users?limit=2${cursor}`)
      seen.push(...users.map(({ id }) => id))
      cursor = next && `&cursor=${next}`
    }
    expect(seen).toEqual(made.toSorted())
    expect(
      JSON.parse(await world.run('user list --project club')).users.map(({ id }) => id),
    ).toEqual(seen)
    expect(JSON.parse(await world.run('stats --project club')).users).toBe(5)

    world.pass(24 * 3600)
    const visitor = await world.arrive({ projectId: 'club' })
    await visitor.logIn(newEmail())
    await visitor.frame('user')
    world.pass(24 * 3600)
    await visitor.frame('user')
    const { users, days } = await club('GET /v1/stats?days=3')
    expect([users, days.map((day) => [day.newUsers, day.activeUsers])]).toEqual([
      6,
      [
        [5, 0],
        [1, 1],
        [0, 1],
      ],
    ])
  })

  test('freezes, unfreezes, deletes and keeps, each with a line in the audit log', async () => {
    const { visitor, email, user } = await world.member()
    const path = `/v1/users/${user.id}`
    expect((await api(`POST ${path}/freeze?reason=Stolen`)).frozenAt).toEqual(expect.any(String))
    await expect(visitor.frame('user')).rejects.toMatchObject(refusal('SESSION_EXPIRED'))
    await expect(world.member(email)).rejects.toMatchObject(refusal('ACCOUNT_FROZEN'))
    expect((await api(`POST ${path}/unfreeze`)).frozenAt).toBeNull()
    expect((await api(`DELETE ${path}`)).deleteAt).toEqual(expect.any(String))
    expect((await api(`POST ${path}/keep`)).deleteAt).toBeNull()
    expect((await world.member(email)).user.accounts).toEqual(user.accounts)
    const actor = `api key ${key.split('_')[2]}`
    expect(JSON.parse(await world.run('audit --limit 4'))).toMatchObject([
      { actor, action: 'user keep', subject: user.id },
      { actor, action: 'user delete' },
      { actor, action: 'user unfreeze' },
      { actor, action: 'user freeze', detail: 'Reason: Stolen' },
    ])
  })

  test('lists and freezes a user whose wallet was altered, and shows no address for them', async () => {
    const own = await deploy()
    const { user } = await own.member()
    await own.query(`update site_wallets set evm_address = '0x${'11'.repeat(20)}'`)
    const call = client(own, await own.run('project key create demo'))
    expect((await call('GET /v1/users')).users).toMatchObject([{ damaged: true, accounts: [] }])
    expect((await call(`POST /v1/users/${user.id}/freeze`)).frozenAt).toEqual(expect.any(String))
  })

  test('describes every route', async () => {
    const { paths } = await (await fetch(`${world.site.localUrl}/openapi.json`)).json()
    expect(Object.keys(paths)).toHaveLength(6)
    expect(paths['/v1/users'].get.parameters.map(({ name }) => name)).toEqual([
      'email',
      'address',
      'cursor',
      'limit',
    ])
    expect(Object.keys(paths['/v1/users/{id}'])).toEqual(['get', 'delete'])
  })
})

describe('webhooks', () => {
  /** The site's clock runs ahead of the package's, so the package signs and the test compares. */
  async function startReceiver(own) {
    const receiver = { mode: 'up', tries: 0, events: [], secret: '', last: undefined }
    const url = await serve(async (request, response) => {
      const body = await text(request)
      receiver.tries++
      if (receiver.mode === 'down') return response.destroy()
      if (receiver.mode === 'failing') return response.writeHead(500).end()
      if (receiver.mode === 'hanging') return
      const {
        'webhook-id': id,
        'webhook-timestamp': time,
        'webhook-signature': given,
      } = request.headers
      const expected = new Webhook(receiver.secret).sign(id, new Date(time * 1000), body)
      if (!given.split(' ').includes(expected)) return response.writeHead(401).end()
      receiver.events.push({ id, ...JSON.parse(body) })
      receiver.last = [body, request.headers]
      response.end()
    })
    receiver.secret = await own.run(`project webhook set demo --url ${url}/hook`)
    return receiver
  }
  const until = (read) => expect.poll(read, { timeout: 20_000 })
  const waiting = async (own) => JSON.parse(await own.run('project webhook show demo')).waiting

  test('tell of each thing that happens to a user', async () => {
    const anvil = await startAnvil()
    stopAfterAll(anvil.stop)
    const own = await deploy({
      NETWORKS: JSON.stringify({
        'eip155:31337': { name: 'Local', symbol: 'ETH', rpcUrls: [anvil.url] },
      }),
    })
    const receiver = await startReceiver(own)
    const { visitor, user, email, fresh } = await own.member()
    await until(() => receiver.last).toBeDefined()
    expect(new Webhook(receiver.secret).verify(...receiver.last).data.user).toMatchObject({
      id: user.id,
      email,
    })

    const sender = privateKeyToAccount(`0x${'42'.repeat(32)}`)
    await anvil.rpc('anvil_setBalance', [sender.address, '0xde0b6b3a7640000'])
    const raw = await sender.signTransaction({
      chainId: 31337,
      to: user.address,
      gas: 21_000n,
      gasPrice: 10n ** 10n,
    })
    const id = await visitor.submit({
      method: 'eth_sendTransaction',
      params: [{ to: user.address }],
    })
    const signed = {
      id,
      result: '0xabc',
      broadcast: { method: 'eth_sendRawTransaction', params: [raw] },
    }
    await visitor.api('request/complete', signed)
    await visitor.api('request/complete', signed)

    await fresh('changeEmail')
    const changed = newEmail()
    await visitor.prove({ type: 'changeEmail', user: user.id }, changed)
    for (const command of ['freeze', 'unfreeze', 'delete'])
      await own.run(`user ${command} ${user.id} --reason test`)
    await until(() => waiting(own)).toBe(0)
    own.pass(31 * 24 * 3600)
    await own.site.sweep()
    await until(() => waiting(own)).toBe(0)

    const events = [...new Map(receiver.events.map((event) => [event.id, event])).values()]
    expect(events.map(({ type }) => type).sort()).toEqual([
      'transaction.sent',
      ...['created', 'deleted', 'frozen', 'logged_in', 'unfrozen', 'updated', 'updated'].map(
        (name) => `user.${name}`,
      ),
    ])
    const dataOf = (type) => events.find((event) => event.type === type).data
    expect(dataOf('transaction.sent')).toMatchObject({ networkId: 'eip155:31337', hash: '0xabc' })
    expect(dataOf('user.deleted')).toMatchObject({
      projectId: 'demo',
      user: { email: changed, accounts: user.accounts },
    })
  })

  test('arrive though the receiver is down, fails and hangs, and the replica that tried is gone', async () => {
    const own = await deploy()
    const receiver = await startReceiver(own)
    receiver.mode = 'down'
    const call = client(own, await own.run('project key create demo'))
    const { id } = await call('POST /v1/users', { email: newEmail() })
    await call(`POST /v1/users/${id}/freeze`)
    await until(() => receiver.tries).toBe(2)
    for (const [index, mode] of ['failing', 'hanging'].entries()) {
      receiver.mode = mode
      own.pass(3600)
      await until(() => receiver.tries).toBe(4 + 2 * index)
    }
    await own.site.close()
    await own.startReplica()

    // After hours of failures, a freeze is still tried within two seconds. The rest backs off.
    receiver.mode = 'up'
    own.pass(2)
    await until(() => receiver.events.map(({ type }) => type)).toEqual(['user.frozen'])
    receiver.secret = await own.run('project webhook rotate demo')
    own.pass(20)
    await until(() => waiting(own)).toBe(0)
    expect(receiver.events.map(({ type }) => type)).toEqual(['user.frozen', 'user.created'])
  })

  test('and the other secrets are nowhere in the database in the clear', async () => {
    const own = await deploy()
    const receiver = await startReceiver(own)
    receiver.mode = 'failing'
    const apiKey = await own.run('project key create demo')
    const { visitor, email } = await own.member()
    await visitor.frame('id-token')
    const [{ dump }] = await own.query(
      `select schema_to_xml('public', true, false, '')::text as dump`,
    )
    expect(dump).toMatch(/sealed_key.*sealed_target/s)
    for (const secret of [
      apiKey.slice(-32),
      receiver.secret.slice(6),
      email,
      '"d"',
      'P-256',
      '/hook',
    ])
      expect(dump).not.toContain(secret)
  })
})

describe('the app’s own JWT', async () => {
  const { publicKey, privateKey } = await generateKeyPair('RS256')
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] })
  const issuer = await serve((request, response) =>
    response.writeHead(request.url === '/keys' ? 200 : 503).end(keys),
  )
  const own = await deploy()
  await own.run(`project jwt set demo --issuer ${issuer} --audience shop --jwks ${issuer}/keys`)
  const claimsOf = (more) => ({
    iss: issuer,
    aud: 'shop',
    sub: 'ann',
    exp: Date.now() / 1000 + 3600,
    email: 'Ann@example.com',
    email_verified: true,
    ...more,
  })
  const sign = (more = {}, signer = privateKey) =>
    new SignJWT(claimsOf(more)).setProtectedHeader({ alg: 'RS256' }).sign(signer)
  const logIn = async (visitor, jwt) => (await visitor.frame('jwt/login', { jwt: await jwt })).user

  test('opens one wallet in every browser, and signs nothing until the first token’s email is proved', async () => {
    const [first, second] = [await own.arrive(), await own.arrive()]
    const user = await logIn(first, sign())
    expect(user).toMatchObject({
      email: 'ann@example.com',
      loginMethod: 'jwt',
      approvesInFrame: false,
    })
    expect(await logIn(second, sign({ email: 'eve@example.com' }))).toEqual({
      ...user,
      isNew: undefined,
      accountPass: expect.any(String),
    })

    const id = await second.submitMessage(user.address)
    await expect(second.api('request/unlock', { id })).rejects.toMatchObject(
      refusal('NOT_ENROLLED'),
    )
    await second.prove({ type: 'signIn', request: id }, 'ann@example.com')
    expect((await second.api('request/unlock', { id })).addresses.eip155).toBe(user.address)
    await expect(first.api('request/unlock', { id })).rejects.toMatchObject(refusal('NOT_ENROLLED'))

    const byEmail = (await own.member('ann@example.com')).user
    const found = await client(
      own,
      await own.run('project key create demo'),
    )('GET /v1/users?email=ann@example.com')
    expect(found.users.map((one) => one.id)).toEqual([user.id, byEmail.id])
  })

  test.each([
    ['has expired', () => sign({ exp: 1 }), '"exp"'],
    ['never expires', () => sign({ exp: undefined }), '"exp"'],
    ['is for another app', () => sign({ aud: 'blog' }), '"aud"'],
    ['is from another issuer', () => sign({ iss: 'https://other.example' }), '"iss"'],
    ['names nobody', () => sign({ sub: '' }), '"sub"'],
    [
      'is signed by another key',
      async () => sign({}, (await generateKeyPair('RS256')).privateKey),
      'signature',
    ],
    ['is unsigned', () => new UnsecuredJWT(claimsOf({})).encode(), 'alg'],
    ['is no JWT', () => 'hello', 'Invalid'],
    [
      'brings a newcomer with no verified email',
      () => sign({ sub: 'bob', email_verified: false }),
      'email_verified',
    ],
  ])('is refused when it %s', async (_, make, reason) => {
    await expect(logIn(own.bare(), make())).rejects.toMatchObject({
      failure: { code: 'LOGIN_FAILED', message: expect.stringContaining(reason) },
    })
  })

  test('is not blamed when the issuer’s keys cannot be fetched, and the issuer cannot change by a slip', async () => {
    await own.run(`project jwt set demo --issuer ${issuer} --audience shop --jwks ${issuer}/down`)
    await expect(logIn(own.bare(), sign())).rejects.toMatchObject(refusal('UNAVAILABLE'))
    await expect(
      own.run(`project jwt set demo --issuer ${issuer}/ --audience shop --jwks ${issuer}/keys`),
    ).rejects.toThrow('empty wallets')
    await expect(logIn(world.bare(), sign())).rejects.toMatchObject(refusal('UNSUPPORTED'))
  })
})
