import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import {
  deriveKeys,
  entropyContext,
  passkeyKey,
  unseal,
  walletKeyContext,
} from '@latchkey/frame/site/keys'
import { expect, test } from 'vitest'
import { runCommand } from '../src/index.ts'
import { provePasskey } from './authenticator.ts'
import { deploy, mail, postgres } from './deployment.ts'
import fixture from './fixtures/first-release.json' with { type: 'json' }
import { grantCode, providerFetch, providerSettings } from './provider-mocks.ts'
import { fragment, openEntropy } from './visitor.ts'

const DATABASE_URL = await postgres.createDatabase()
const dump = join(import.meta.dirname, 'fixtures/first-release.sql')
execFileSync('psql', [DATABASE_URL, '-Xq', '-v', 'ON_ERROR_STOP=1', '-f', dump])
const next = await runCommand(['key', 'create'], { MASTER_KEYS: fixture.masterKeys })
const { bare, arrive, run, check } = await deploy(
  {
    ...providerSettings,
    DATABASE_URL,
    MASTER_KEYS: `${fixture.masterKeys},${next}`,
    SMART_ACCOUNTS: JSON.stringify({ 'eip155:31337': { bundlerUrl: mail.inboxUrl } }),
  },
  { now: () => fixture.time + 86_400_000, fetch: providerFetch },
)

test.each(fixture.users)(
  'a $mode wallet keeps its addresses, its app login, its browser, its email and its passkey',
  async ({ id, projectId, email, address, accounts, methods, cookie, token, passkey }) => {
    const visitor = Object.assign(bare({ projectId }), { cookie, token })
    expect((await visitor.frame('user')).user).toMatchObject({ id, email, address, accounts })
    expect(await visitor.api('account/read', { user: id })).toMatchObject({ methods })
    const signIn = { type: 'signIn' }
    expect((await (await arrive({ projectId })).prove(signIn, email)).userId).toBe(id)
    expect((await provePasskey(await arrive({ projectId }), signIn, passkey)).userId).toBe(id)

    const material = await visitor.api('request/unlock', {
      id: await visitor.submitMessage(address),
    })
    async function openWithPasskey() {
      const { owner, passkeys, sealedEntropy } = material
      const wrapping = passkeyKey(Buffer.from(passkey.prf, 'base64url'))
      const key = await unseal(wrapping, passkeys[0].wrappedKey, walletKeyContext(owner))
      return unseal(key, sealedEntropy, entropyContext(owner))
    }
    const keys = await deriveKeys(await (material.key ? openEntropy(material) : openWithPasskey()))
    expect(Object.values(keys.addresses)).toEqual(accounts.slice(0, 2).map((one) => one.address))
  },
)

test('a linked provider still opens the same wallet', async () => {
  const visitor = await arrive({ projectId: 'app' })
  const start = { provider: 'github', purpose: { type: 'signIn' }, task: {} }
  const { url } = await visitor.api('oauth/start', start)
  const state = new URL(url).searchParams.get('state')
  const answer = new URLSearchParams({ state, code: grantCode(url, '7') })
  const { headers } = await visitor.fetch(`/oauth/github/callback?${answer}`)
  expect(fragment(headers.get('location')).user).toBe(fixture.users[0].id)
})

test('check is clean, before a rotation and after it', async () => {
  expect(await check()).toEqual([])
  expect(await run('key rotate')).toContain('1 wallet(s) rewrapped')
  expect(await check({ MASTER_KEYS: next })).toEqual([])
})
