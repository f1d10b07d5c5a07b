import { startBundler } from '@latchkey/devnet/bundler'
import { startAnvil } from '@latchkey/devnet/evm'
import { startMailServer } from '@latchkey/devnet/mail'
import { startPostgres } from '@latchkey/devnet/postgres'
import { deployToken } from '@latchkey/devnet/tokens'
import { SiteError } from '@latchkey/frame/schema'
import { deriveKeys } from '@latchkey/frame/site/keys'
import { prepareRequest } from '@latchkey/frame/site/review'
import { createPublicClient, encodeFunctionData, erc20Abi, http, toHex } from 'viem'
import { afterAll, onTestFinished } from 'vitest'
import { runCommand, startSecureSite } from '../src/index.ts'
import { appOrigin, createVisitor, newEmail, openEntropy, siteUrl } from './visitor.ts'

export const chainId = 'eip155:31337'
export const ether = 10n ** 18n
export const newAddress = () => toHex(crypto.getRandomValues(new Uint8Array(20)))

const [postgres, mail, anvil] = await Promise.all([
  startPostgres(),
  startMailServer(),
  startAnvil(),
])
export const bundler = await startBundler(anvil)
bundler.warmUp()
export const chain = anvil
export const { createDatabase } = postgres
export const node = createPublicClient({
  transport: http(anvil.url, { retryCount: 0 }),
  cacheTime: 0,
})
export const token = await deployToken(anvil, { name: 'Brass', symbol: 'BRASS' })
export const tokenCall = (functionName, ...args) => ({
  to: token.address,
  data: encodeFunctionData({ abi: erc20Abi, functionName, args }),
})
export const tokensOf = (owner) =>
  node.readContract({
    address: token.address,
    abi: erc20Abi,
    functionName: 'balanceOf',
    args: [owner],
  })
export const fund = (address, value = ether) =>
  anvil.rpc('anvil_setBalance', [address, toHex(value)])

const stops = [postgres.stop, mail.stop, anvil.stop, bundler.stop]
afterAll(async () => {
  for (const stop of stops.reverse()) await stop()
})

const { bundlerUrl, paymasterUrl } = bundler
const generous = {
  perOperation: `${ether}`,
  perUserDaily: `${ether}`,
  perProjectDaily: `${100n * ether}`,
}
let days = 0

/** A replica on the one database, on a day of its own unless it is given a clock. `caps: null` sponsors nothing. */
export async function startSite({
  caps = {},
  env = {},
  clock = { skew: days++ * 86_400_000 },
} = {}) {
  const network = { name: 'Local', symbol: 'ETH', rpcUrls: [anvil.url] }
  const policies = { [chainId]: { ...generous, ...caps } }
  const site = await startSecureSite({
    now: () => Date.now() + clock.skew,
    env: {
      PORT: '0',
      PUBLIC_URL: siteUrl,
      LOG_LEVEL: 'error',
      DATABASE_URL: postgres.url,
      SMTP_URL: mail.smtpUrl,
      DEMO_ORIGINS: appOrigin,
      NETWORKS: JSON.stringify({ [chainId]: network, 'eip155:31338': network }),
      SMART_ACCOUNTS: JSON.stringify({ [chainId]: { bundlerUrl, paymasterUrl } }),
      SPONSORSHIP: caps ? JSON.stringify({ demo: policies, game: policies }) : '',
      ...env,
    },
  })
  // Its wallets have two addresses. The project `game` has the other kind.
  await site.operate('project', 'update', 'demo', '--smart-account', 'hybrid')
  let closing: Promise<void> | undefined
  const close = () => (closing ??= site.close())
  // Left running, one that is days ahead would sweep away the others' rows.
  if (clock.skew) onTestFinished(close)
  else stops.push(close)
  return { ...site, close, clock }
}

export const operate = (...words: string[]) => runCommand(words, { DATABASE_URL: postgres.url })

/** Someone who has signed in to a passkey project, and has no wallet yet. */
export async function beginPasskeyWallet(site) {
  await operate(
    'project',
    'create',
    'vault',
    '--name',
    'Vault',
    '--origin',
    appOrigin,
    '--key-mode',
    'passkey',
    '--smart-account',
    'hybrid',
  )
  const visitor = await createVisitor({
    url: () => site.localUrl,
    mail,
    projectId: 'vault',
  }).arrive()
  const id = crypto.randomUUID()
  await visitor.frame('login/start', { id, provider: 'email' })
  return { visitor, ...(await visitor.prove({ type: 'signIn', login: id }, newEmail())) }
}

/** A user, and an approver that does what the secure site's page does. */
export async function join(site, email = newEmail(), { projectId = 'demo', on = chainId } = {}) {
  const visitor = await createVisitor({ url: () => site.localUrl, mail, projectId }).arrive()
  const user = await visitor.logIn(email)
  const api = (path, body) =>
    visitor.api(path, body).catch((error) => Promise.reject(SiteError.from(error.failure)))

  async function open(id: string) {
    const read = await api('request/read', { id })
    const prepared = await prepareRequest(read.request, {
      networkId: on,
      idleVersion: read.idleVersion,
      findContract: async (address) => (await api('request/contract', { id, address })).contract,
      addresses: read.addresses,
      origin: appOrigin,
      rpc: async (method, params) => (await api('request/rpc', { id, method, params })).result,
      smart: read.smart && {
        ...read.smart,
        quote: (params) => api('smart/quote', { id, ...params }),
        sponsor: (operation) => api('smart/sponsor', { id, operation }),
        saveGrant: (grant) => api('smart/save-grant', { id, grant }),
        readGrant: (pci) => api('smart/read-grant', { id, pci }),
      },
    })
    const entropy = async () => openEntropy(await api('request/unlock', { id }))
    const sign = async () => prepared.sign(await deriveKeys(await entropy()))
    async function complete(signed) {
      for (;;) {
        await api('request/complete', { id, ...signed })
        const { settled, result } = await visitor.frame('request/poll', { id })
        if (settled) return result
      }
    }
    return { ...prepared, id, entropy, sign, complete, approve: async () => complete(await sign()) }
  }

  const review = async (method: string, ...params: unknown[]) =>
    open(await visitor.submit({ method, params }, on))

  const ask = async (method: string, ...params: unknown[]) =>
    (await visitor.frame('rpc', { chainId: on, request: { method, params } })).result
  return {
    visitor,
    email,
    user,
    address: user.address,
    owner: user.accounts[0].address,
    api,
    ask,
    open,
    review,
    send: async (method, ...params) => (await review(method, ...params)).approve(),
  }
}
