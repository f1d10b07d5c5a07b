// Visitors who logged in by email, on a real secure site, with an approver that a test can hold up.
import { solanaAdapter } from '@latchkey/adapter-solana'
import { wagmiAdapter } from '@latchkey/adapter-wagmi'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import { deriveKeys } from '@latchkey/frame/site/keys'
import { keccak256, pad, parseEther, parseTransaction, toHex } from 'viem'
import { entryPoint07Address } from 'viem/account-abstraction'
import { signTransaction } from 'viem/accounts'
import { expect, vi } from 'vitest'
import { mockService } from '../../../gateway/test/harness.ts'
import {
  bundler,
  chain,
  chainId,
  fund,
  join,
  startSite,
} from '../../../secure-site/test/smart-world.ts'
import { appOrigin, siteUrl } from '../../../secure-site/test/visitor.ts'
import { frameConnector, stubFrames } from './frames.ts'
import { browser, newAddress, wagmiConfig } from './visitors.ts'

let visitors = 0

/** Answers as devnet's wallets do: yes, unless it is told otherwise. */
function approver(person, approve) {
  const prompts = []
  let next: string | undefined
  let release: (() => void) | undefined
  async function onAsked(id) {
    const answer = next
    next = undefined
    prompts.push(id)
    if (answer === 'reject') return person.api('request/refuse', { id, code: 'REJECTED' })
    if (answer === 'hold')
      await new Promise((resolve) => {
        release = resolve
      })
    const request = await person.open(id)
    await approve(request, (signed) => person.api('request/complete', { id, ...signed }))
  }
  const answerNext = (answer) => {
    next = answer
  }
  return { onAsked, wallet: { prompts, answerNext, release: () => release() } }
}

export async function startEmbedded(solana) {
  const solanaId = `solana:${solana.network.id}`
  /** Solana transactions that a leader has yet to get, by their signature. */
  const delayed = new Map()
  const leader = await mockService((_url, body) =>
    body.method === 'sendTransaction' && delayed.has(body.params[0])
      ? { jsonrpc: '2.0', id: body.id, result: delayed.get(body.params[0]) }
      : fetch(solana.url, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }),
  )
  const env = {
    // All the visitors come from one address.
    EMAILS_PER_IP_HOUR: '1000',
    CALLS_PER_IP_MINUTE: '100000',
    NETWORKS: JSON.stringify({
      [chainId]: { name: 'Local', symbol: 'ETH', rpcUrls: [chain.url] },
      [solanaId]: { name: 'Solana', symbol: 'SOL', rpcUrls: [leader] },
    }),
  }
  // Where the app pays the fee, every transaction goes through the bundler.
  const cap = `${parseEther('100')}`
  const policy = { [chainId]: { perOperation: cap, perUserDaily: cap, perProjectDaily: cap } }
  const projects = Array.from({ length: 200 }, (_, at) => [`shop${at}`, policy])
  const SPONSORSHIP = JSON.stringify(Object.fromEntries(projects))
  const clock = { skew: 0 }
  const [plainSite, smartSite] = [
    await startSite({ clock, caps: null, env: { ...env, SMART_ACCOUNTS: '' } }),
    await startSite({ clock, env: { ...env, SPONSORSHIP } }),
  ]
  await bundler.warmUp()
  stubFrames()

  async function arrive({ site = plainSite, on = chainId, approve, ...rest }) {
    const projectId = `shop${visitors++}`
    await site.operate('project', 'create', projectId, '--name', 'Shop', '--origin', appOrigin)
    const person = await join(site, undefined, { projectId, on })
    const { wallet, onAsked } = approver(person, approve)
    const { visitor } = person
    const connector = (line, closed) =>
      frameConnector({ projectId, visitor, siteUrl, line, closed, onAsked })
    return { ...browser({ connector, ...rest }), wallet, user: person.user }
  }

  async function arriveOnEvm(params) {
    const adapter = () => wagmiAdapter({ config: wagmiConfig(chain) })
    const visitor = await arrive({ network: chain.network, adapter, ...params })
    const { address } = visitor.user
    await fund(address, parseEther('10'))
    return { ...visitor, address, to: newAddress() }
  }

  async function onEvm(options) {
    const sent = []
    let slow = false
    let privateKey: `0x${string}`
    const setNonce = (nonce) => chain.rpc('anvil_setNonce', [visitor.address, toHex(nonce)])
    const broadcast = async (transaction) =>
      chain.rpc('eth_sendRawTransaction', [await signTransaction({ privateKey, transaction })])
    async function approve(request, complete) {
      const signed = await request.sign()
      sent.push({ raw: signed.broadcast.params[0] })
      if (slow) {
        privateKey = toHex((await deriveKeys(await request.entropy())).evmKey)
        await setNonce(0)
      }
      await complete(signed)
    }
    const visitor = await arriveOnEvm({ approve, options })
    const unsigned = ({ raw }) => {
      const { r, s, v, yParity, ...transaction } = parseTransaction(raw)
      return transaction
    }
    return {
      ...visitor,
      hashes: () => sent.map(({ raw, hash = keccak256(raw) }) => hash),
      // Signed with nonce 1 and sent while the account's is 0, it stays in the pool.
      slowDown() {
        slow = true
        return setNonce(1)
      },
      // As another wallet would, into which the key was exported.
      async speedUp() {
        const fees = { maxFeePerGas: 10n ** 11n, maxPriorityFeePerGas: 10n ** 11n }
        sent[0].hash = await broadcast({ ...unsigned(sent[0]), ...fees })
      },
      mine: () =>
        broadcast({
          ...unsigned(sent[0]),
          nonce: 0,
          to: visitor.address,
          value: 0n,
          data: undefined,
        }),
    }
  }

  async function smart(options) {
    const approve = async (request, complete) => complete(await request.sign())
    const visitor = await arriveOnEvm({ site: smartSite, approve, options })
    const filter = {
      address: entryPoint07Address,
      fromBlock: await chain.rpc('eth_blockNumber'),
      topics: [null, null, pad(visitor.address)],
    }
    return {
      ...visitor,
      hashes: async () => [
        ...new Set(
          (await chain.rpc('eth_getLogs', [filter])).map(({ transactionHash }) => transactionHash),
        ),
      ],
      slowDown: () => chain.rpc('evm_setAutomine', [false]),
      pooled: () =>
        vi.waitFor(async () => expect(Number((await chain.rpc('txpool_status')).pending)).toBe(1), {
          timeout: 30_000,
          interval: 25,
        }),
      async mine() {
        await chain.rpc('evm_setAutomine', [true])
        await chain.rpc('evm_mine')
      },
    }
  }

  async function onSolana() {
    const hashes = []
    let held: unknown[][] | undefined
    async function approve(request, complete) {
      const signed = await request.sign()
      hashes.push(signed.result)
      if (held) delayed.set(signed.broadcast.params[0], signed.result)
      held?.push(signed.broadcast.params)
      await complete(signed)
    }
    const visitor = await arrive({
      network: solana.network,
      adapter: solanaAdapter,
      on: solanaId,
      approve,
    })
    const { address } = visitor.user.accounts.find(({ namespace }) => namespace === 'solana')
    await solana.airdrop(address, 10n ** 10n)
    const to = solanaKey(10_000 + visitors++).address
    return {
      ...visitor,
      to,
      received: async () => BigInt((await solana.rpc('getBalance', [to])).value),
      hashes: () => hashes,
      slowDown() {
        held = []
      },
      async mine() {
        for (const params of held) await solana.rpc('sendTransaction', params)
      },
    }
  }

  return { onEvm, smart, onSolana }
}
