import { randomBytes } from 'node:crypto'
import { createServer, type IncomingMessage } from 'node:http'
import { json, text } from 'node:stream/consumers'
import { keccak256, numberToHex, stringToHex, toFunctionSelector } from 'viem'
import { privateKeyToAccount } from 'viem/accounts'
import { createSiweMessage } from 'viem/siwe'
import { listen, renderPage, shutDown } from '../mail/page.ts'

/** Who approves a Farcaster sign-in. */
export interface FarcasterApproval {
  /** What the QR code holds. */
  url: string
  fid: number
  username?: string
  /** Signs with the key of another fid, as an impostor would. */
  signerFid?: number
}

/** A running stand-in for Farcaster's sign-in relay. */
export interface FarcasterRelay {
  url: string
  /** Stands in for OP Mainnet, and answers only the id registry's `idOf`. */
  rpcUrl: string
  /** Does what the phone does after scanning. */
  approve(approval: FarcasterApproval): Promise<void>
  stop(): Promise<void>
}

interface Channel {
  siweUri: string
  domain: string
  nonce: string
  completed?: object
}

const idOf = toFunctionSelector('idOf(address)')
const form = `<p>A stand-in for the Farcaster app. Any id works.</p><form method="post">
<label>Farcaster id <input name="fid" type="number" min="1" value="1" required></label>
<button>Approve</button></form>`

/** Starts a stand-in for Farcaster's sign-in relay on loopback. */
export async function startFarcasterRelay(
  options: { port?: number } = {},
): Promise<FarcasterRelay> {
  const channels = new Map<string, Channel>()
  const owners = new Map<string, number>()
  const server = createServer()
  const url = await listen(server, options.port ?? 0)

  async function approve(approval: FarcasterApproval): Promise<void> {
    const { fid, username = `user${fid}`, signerFid = fid } = approval
    const channel = channels.get(new URL(approval.url).searchParams.get('channelToken') ?? '')
    if (!channel) throw new Error('No such Farcaster channel')
    const signer = privateKeyToAccount(keccak256(stringToHex(`devnet farcaster ${signerFid}`)))
    owners.set(signer.address.slice(2).toLowerCase(), signerFid)
    const message = createSiweMessage({
      address: signer.address,
      chainId: 10,
      domain: channel.domain,
      nonce: channel.nonce,
      uri: channel.siweUri,
      version: '1',
      statement: 'Farcaster Auth',
      resources: [`farcaster://fid/${fid}`],
    })
    const signature = await signer.signMessage({ message })
    channel.completed = { message, signature, fid, username, custody: signer.address }
  }

  async function answer(
    request: IncomingMessage,
  ): Promise<[status: number, body: object | string]> {
    const target = new URL(request.url ?? '', url)
    switch (`${request.method} ${target.pathname}`) {
      case 'POST /v1/channel': {
        const {
          siweUri,
          domain,
          nonce = randomBytes(8).toString('hex'),
        } = (await json(request)) as Channel
        if (!siweUri || !domain) return [400, { error: 'siweUri and domain are required' }]
        const channelToken = randomBytes(8).toString('hex')
        channels.set(channelToken, { siweUri, domain, nonce })
        const link = `${url}/approve?channelToken=${channelToken}`
        return [201, { channelToken, url: link, connectUri: link, nonce }]
      }
      case 'GET /v1/channel/status': {
        const token = request.headers.authorization?.replace('Bearer ', '') ?? ''
        const channel = channels.get(token)
        if (!channel) return [401, { error: 'Unauthorized' }]
        if (!channel.completed) return [202, { state: 'pending', nonce: channel.nonce }]
        // Like the real relay, this hands a result over once.
        channels.delete(token)
        return [200, { state: 'completed', nonce: channel.nonce, ...channel.completed }]
      }
      case 'GET /approve':
        return [200, renderPage('Local Farcaster', form)]
      case 'POST /approve':
        await approve({
          url: target.href,
          fid: Number(new URLSearchParams(await text(request)).get('fid')),
        })
        return [200, renderPage('Approved', '<p>You can close this tab.</p>')]
      case 'POST /rpc': {
        const { id, params } = (await json(request)) as { id: number; params?: [{ data?: string }] }
        const data = params?.[0]?.data ?? ''
        const fid = data.startsWith(idOf) ? (owners.get(data.slice(-40)) ?? 0) : 0
        const words = data.startsWith(idOf) ? 1 : 2
        return [200, { jsonrpc: '2.0', id, result: numberToHex(fid, { size: 32 * words }) }]
      }
      default:
        return [404, { error: 'Not found' }]
    }
  }

  server.on('request', async (request, response) => {
    const [status, body] = await answer(request).catch(
      (error) => [400, { error: `${error}` }] as const,
    )
    const page = typeof body === 'string'
    response.writeHead(status, { 'content-type': page ? 'text/html' : 'application/json' })
    response.end(page ? body : JSON.stringify(body))
  })
  return { url, rpcUrl: `${url}/rpc`, approve, stop: () => shutDown(server) }
}
