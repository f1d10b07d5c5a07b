import { randomUUID } from 'node:crypto'
import { type WebSocket, WebSocketServer } from 'ws'
import { serveOnLoopback } from '../scripted/loopback.ts'
import { createMailbox, type Letter } from './mailbox.ts'

/** How to start a local WalletConnect relay. */
export interface RelayOptions {
  /** A free port by default. */
  port?: number
  /** The projects that it knows. Default: any. */
  projectIds?: readonly string[]
}

/** A running WalletConnect relay. Real phones do not listen to it. */
export interface Relay {
  url: string
  /** The project id of each open socket. */
  sockets(): string[]
  /** The parameters of the latest calls, as a relay's operator could read them. */
  readonly calls: readonly { method: string; params: Record<string, unknown> }[]
  /** Cuts every socket, as a tunnel does. */
  dropSockets(): void
  /** Closes new sockets with this reason, such as `Unauthorized: origin not allowed`. */
  refuse(reason: string | undefined): void
  /** Keeps sockets open and answers nothing. */
  setSilent(silent: boolean): void
  stop(): Promise<void>
}

interface Peer {
  socket: WebSocket
  clientId: string
  projectId: string
  topics: Set<string>
  unacknowledged: Map<string, Letter>
}

type Params = Record<string, string> & { topics: string[]; tag?: number; ttl?: number }

/** The token's issuer. Its signature goes unchecked: this relay is for development. */
function readClientId(token: string | null): string {
  try {
    return JSON.parse(Buffer.from(token?.split('.')[1] ?? '', 'base64url').toString()).iss
  } catch {
    return randomUUID()
  }
}

/** A WalletConnect relay on loopback. Real phone wallets listen only on the public one. */
export async function startRelay({ port = 0, projectIds }: RelayOptions = {}): Promise<Relay> {
  const http = await serveOnLoopback(port, () => ({ type: 'text/plain', body: 'A local relay' }))
  const server = new WebSocketServer({ server: http.server, maxPayload: 1_000_000 })
  const mailbox = createMailbox()
  const peers = new Set<Peer>()
  const calls: Relay['calls'][number][] = []
  let nextId = Date.now() * 1000
  let refusal: string | undefined
  let silent = false

  function deliver(peer: Peer, letter: Letter): void {
    const { topic, message, publishedAt, tag } = letter
    // sign-client in Node acts on both of two copies that arrive together, and would prompt twice.
    const inFlight = [...peer.unacknowledged.values()]
    if (inFlight.some((sent) => sent.topic === topic && sent.message === message)) return
    const id = nextId++
    peer.unacknowledged.set(`${id}`, letter)
    const params = { id: topic, data: { topic, message, publishedAt, tag } }
    peer.socket.send(JSON.stringify({ id, jsonrpc: '2.0', method: 'irn_subscription', params }))
  }

  function publish(from: Peer, topic = '', message = '', { tag = 0, ttl = 300 }: Params): true {
    const letter = mailbox.post(from.clientId, { topic, message, tag, ttl })
    // One copy for each client, on its newest socket: the hardest case for two tabs of one site.
    const listening = [...peers].filter((peer) => peer.topics.has(topic))
    for (const peer of new Map(listening.map((item) => [item.clientId, item])).values())
      if (peer.clientId !== from.clientId) deliver(peer, letter)
    return true
  }

  function subscribe(peer: Peer, topic = ''): string {
    peer.topics.add(topic)
    // After the answer, by when the client knows the topic.
    setImmediate(() => {
      for (const letter of mailbox.waiting(peer.clientId, topic)) deliver(peer, letter)
    })
    return topic
  }

  const methods: Record<string, (peer: Peer, params: Params) => unknown> = {
    irn_subscribe: (peer, { topic }) => subscribe(peer, topic),
    irn_batchSubscribe: (peer, { topics }) => topics.map((topic) => subscribe(peer, topic)),
    irn_unsubscribe: (peer, { topic = '' }) => peer.topics.delete(topic) || true,
    irn_publish: (peer, params) => publish(peer, params.topic, params.message, params),
    wc_proposeSession(peer, params) {
      subscribe(peer, params.pairingTopic)
      return publish(peer, params.pairingTopic, params.sessionProposal, params)
    },
    wc_approveSession(peer, params) {
      subscribe(peer, params.sessionTopic)
      publish(peer, params.pairingTopic, params.sessionProposalResponse, params)
      return publish(peer, params.sessionTopic, params.sessionSettlementRequest, params)
    },
  }

  function answer(peer: Peer, text: string): void {
    const { id, method, params } = JSON.parse(text)
    if (!method) {
      peer.unacknowledged.get(`${id}`)?.seenBy.add(peer.clientId)
      peer.unacknowledged.delete(`${id}`)
      return
    }
    if (calls.push({ method, params }) > 1_000) calls.shift()
    const outcome = Object.hasOwn(methods, method)
      ? { result: methods[method]?.(peer, params) }
      : { error: { code: -32601, message: `No method ${method}` } }
    peer.socket.send(JSON.stringify({ id, jsonrpc: '2.0', ...outcome }))
  }

  server.on('connection', (socket, request) => {
    const query = new URL(request.url ?? '/', http.url).searchParams
    const projectId = query.get('projectId') ?? ''
    socket.on('error', () => socket.terminate())
    const known = projectIds?.includes(projectId) ?? true
    const reason = refusal ?? (known ? undefined : 'Unauthorized: invalid key')
    if (reason) return socket.close(3000, reason)
    const clientId = readClientId(query.get('auth'))
    const peer: Peer = { socket, clientId, projectId, topics: new Set(), unacknowledged: new Map() }
    peers.add(peer)
    socket.on('close', () => peers.delete(peer))
    socket.on('message', (data) => {
      try {
        if (!silent) answer(peer, data.toString())
      } catch {
        socket.close(1007, 'Not a relay request')
      }
    })
  })

  const dropSockets = (): void => {
    for (const socket of server.clients) socket.terminate()
  }
  // Clients in Node hang up on a relay that is quiet for 35 s.
  const pings = setInterval(() => {
    for (const socket of server.clients) socket.ping()
  }, 25_000).unref()

  return {
    url: http.url.replace('http', 'ws'),
    calls,
    dropSockets,
    sockets: () => [...peers].map(({ projectId }) => projectId),
    refuse(reason) {
      refusal = reason
    },
    setSilent(next) {
      silent = next
    },
    stop() {
      clearInterval(pings)
      dropSockets()
      server.close()
      return http.stop()
    },
  }
}
