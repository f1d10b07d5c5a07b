import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startAnvil } from '@latchkey/devnet/evm'
import { startOidcProvider } from '@latchkey/devnet/oidc'
import { seal, unseal, walletKeyContext } from '@latchkey/frame/site/keys'
import { describe, expect, test } from 'vitest'
import { runCommand } from '../src/index.ts'
import { beginPasskey } from './authenticator.ts'
import { deploy, mail, postgres, stopAfterAll } from './deployment.ts'
import { appOrigin, newEmail, siteUrl } from './visitor.ts'

describe('check and repair', async () => {
  const { member, newcomer, run, query, check } = await deploy({ EMAILS_PER_IP_HOUR: '1000' })
  const remove = (table: string, id: string) =>
    query(`delete from site_${table} where user_id = '${id}'`)
  const alter = (table: string, id: string) =>
    query(`update site_${table} set mac = 'altered' where user_id = '${id}'`)

  test('a wallet whose login was lost is found, and given back on record', async () => {
    const [{ user, email }, sound] = [await member(), await member()]
    await remove('identities', user.id)
    const newer = (await member(email)).user
    expect(await check()).toEqual([`noLogin ${user.id}`])

    const repair = (id: string, login: string) =>
      run(`repair login ${id} --login ${login} --reason ticket-7`)
    await expect(repair(sound.user.id, newEmail())).rejects.toThrow('has a login that works')
    await expect(repair(user.id, 'gogle:1')).rejects.toThrow('no provider "gogle"')
    await expect(repair(user.id, email)).rejects.toThrow(`opens the wallet of user ${newer.id}`)
    await run(`user delete ${newer.id} --now --reason empty`)
    await repair(user.id, email)
    const [line] = JSON.parse(await run('audit --limit 1'))
    expect(line).toMatchObject({ action: 'repair login', subject: user.id })
    expect([line.detail.includes('ticket-7'), line.detail.includes(email)]).toEqual([true, false])
    expect([(await member(email)).user.address, await check()]).toEqual([user.address, []])
  })

  test('a user with no wallet gets one, but not unasked if they had an address', async () => {
    const { user, email } = await member()
    const repair = (more = '') => run(`repair wallet ${user.id} --reason lost${more}`)
    await expect(repair(' --new-address')).rejects.toThrow('has a wallet')
    await remove('wallets', user.id)
    expect(await check()).toEqual([`noWallet ${user.id}`])
    await expect(repair()).rejects.toThrow('may hold funds')
    await repair(' --new-address')
    expect([(await member(email)).user.id, await check()]).toEqual([user.id, []])
  })

  test('altered rows are named, and those that can be are rewritten or removed', async () => {
    const { visitor, user, email, own, fresh } = await member()
    await fresh('addPasskey')
    await visitor.api(
      'passkey/finish',
      await beginPasskey(visitor, { ...own, action: 'addPasskey' }),
    )
    for (const table of ['identities', 'passkeys', 'enrolments']) await alter(table, user.id)
    expect(await check()).toEqual(
      ['damagedLogin', 'damagedPasskey', 'damagedDevice'].map((one) => `${one} ${user.id}`),
    )
    await run(`repair login ${user.id} --login ${email} --reason altered`)
    await run(`repair devices ${user.id} --reason altered`)
    expect([(await member(email)).user.address, await check()]).toEqual([user.address, []])

    await query(`update site_wallets set sealed_entropy = wrapped_key where user_id = '${user.id}'`)
    expect(await check()).toEqual([`damagedWallet ${user.id}`])
    for (const table of ['identities', 'wallets']) await remove(table, user.id)
    expect(await check()).toEqual([`empty ${user.id}`])
    await run(`user delete ${user.id} --now --reason empty`)
  })

  test('in passkey mode a wallet may be yet to come, and its only wrap is never removed', async () => {
    await run(`project create vault --name Vault --origin ${appOrigin} --key-mode passkey`)
    const { visitor, own } = await newcomer('vault')
    expect(await check()).toEqual([])
    await expect(run(`repair wallet ${own.user} --reason no`)).rejects.toThrow('passkey project')
    await visitor.api(
      'passkey/finish',
      await beginPasskey(visitor, { ...own, action: 'createWallet' }),
    )
    expect(await check()).toEqual([])
    await alter('passkeys', own.user)
    expect(await run(`repair devices ${own.user} --reason altered`)).toContain('removed 0')
    await remove('passkeys', own.user)
    expect(await check()).toEqual([`noPasskey ${own.user}`])
  })
})

test('rotation names a wallet made under a stray key and goes on, and the stray key saves it', async () => {
  const create = (MASTER_KEYS?: string) => runCommand(['key', 'create'], { MASTER_KEYS })
  const [first, stray] = [await create(), await create()]
  const next = await create(first)
  const { member, run, query, check, startReplica } = await deploy({ MASTER_KEYS: first })
  const [{ user }] = [await member(), await member(), await member()]
  // What a replica with the other print left behind, before keys had fingerprints.
  const context = walletKeyContext({ projectId: 'demo', userId: user.id })
  const bytes = (key: string) => Buffer.from(key.slice(2), 'base64url')
  const row = `user_id = '${user.id}'`
  const [{ wrapped_key }] = await query(`select wrapped_key from site_wallets where ${row}`)
  const wrapped = await seal(
    bytes(stray),
    await unseal(bytes(first), wrapped_key, context),
    context,
  )
  await query(
    `update site_wallets set wrapped_key = '${wrapped}', master_fingerprint = null where ${row}`,
  )
  expect(await check()).toEqual([`unopenedWallet ${user.id}`])

  await expect(run('key rotate', { MASTER_KEYS: `${first},${next}` })).rejects.toThrow(
    `2 wallet(s) rewrapped.\nNo key opens the wallet of user ${user.id}.`,
  )
  await startReplica({ MASTER_KEYS: next })
  expect(await check({ MASTER_KEYS: next })).toEqual([`unopenedWallet ${user.id}`])
  expect(await run('key rotate', { MASTER_KEYS: `${stray},${next}` })).toContain('1 wallet(s)')
  expect(await check({ MASTER_KEYS: next })).toEqual([])
})

test('an ABI saved on Windows is read, and one that is broken is refused with the cause', async () => {
  const [{ run }, folder] = [await deploy(), mkdtempSync(join(tmpdir(), 'latchkey-abi-'))]
  stopAfterAll(() => rmSync(folder, { recursive: true }))
  function add(text: string, encoding: BufferEncoding = 'utf8') {
    writeFileSync(join(folder, 'abi.json'), `\ufeff${text}`, encoding)
    const where = `--network eip155:1 --address 0x${'22'.repeat(20)}`
    return run(`contract add demo ${where} --name Arena --abi ${join(folder, 'abi.json')}`)
  }
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(await add('["function play(uint256 round)"]', encoding)).toContain('with 1 function')
  await expect(add('["function play()",]')).rejects.toThrow('not valid JSON')
  await expect(add('[{"type":"function","name":"play"}]')).rejects.toThrow('[0].inputs')
})

test('doctor passes a sound site, and says what to fix in each part of a broken one', async () => {
  const [anvil, oidc] = await Promise.all([
    startAnvil(),
    startOidcProvider({ redirectUris: [`${siteUrl}/oauth/oidc/callback`] }),
  ])
  for (const { stop } of [anvil, oidc]) stopAfterAll(stop)
  const networks = (id: string) =>
    JSON.stringify({ [id]: { name: 'Local', symbol: 'ETH', rpcUrls: [anvil.url] } })
  const { run } = await deploy({
    NETWORKS: networks('eip155:31337'),
    OIDC_ISSUER: oidc.issuer,
    OIDC_CLIENT_ID: oidc.clientId,
    OIDC_CLIENT_SECRET: oidc.clientSecret,
  })
  expect(await run('doctor')).toMatch(/^(ok .*\n){5}\nNothing to fix\.$/)

  const report = await run('doctor', {
    MASTER_KEYS: await runCommand(['key', 'create'], {}),
    SMTP_URL: mail.smtpUrl.replace('smtp://', 'smtps://user:hunter2@'),
    NETWORKS: networks('eip155:1'),
    SMART_ACCOUNTS: JSON.stringify({
      'eip155:31337': { bundlerUrl: anvil.url, paymasterUrl: anvil.url },
    }),
    OIDC_CLIENT_SECRET: 'wrong',
  }).catch((error) => error.message)
  for (const failure of [
    /Master key: .*fingerprint .*\n.*Give MASTER_KEYS/,
    /Mail: .*\n.*SMTP_URL/,
    /eip155:1 node 1 .*31337.*\n.*NETWORKS/,
    /eip155:31337 EntryPoint: .*\n.*SMART_ACCOUNTS/,
    /eip155:31337 paymaster .*\n.*SMART_ACCOUNTS/,
    /Single sign-on login: it refuses the client.*\n.*OIDC_/,
  ])
    expect(report).toMatch(new RegExp(`FAIL  ${failure.source}`))
  expect(report).not.toContain('hunter2')
  const production = {
    NODE_ENV: 'production',
    PUBLIC_URL: 'https://wallet.app.example',
    MASTER_KEYS: await runCommand(['key', 'create'], {}),
    NETWORKS: networks('eip155:31337'),
    DATABASE_URL: `${postgres.url}_missing`,
  }
  await expect(runCommand(['doctor'], production)).rejects.toThrow(
    /warn {2}Proxy: .*TRUSTED_PROXIES/,
  )
  await expect(run('doctor', { DATABASE_URL: `${postgres.url}_missing` })).rejects.toThrow(
    /FAIL {2}Database: .*does not exist/,
  )
})
