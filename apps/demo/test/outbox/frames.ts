// The embedded wallet's own connector and broker, joined as a browser would join them.
import { embeddedWallet } from '@latchkey/frame'
import { startBroker } from '@latchkey/frame/site/broker'
import { vi } from 'vitest'
import { appOrigin } from '../../../secure-site/test/visitor.ts'

/** Each visitor has a project of their own, and each tab a host, by which calls and frames are told apart. */
const projects = new Map()
const relays = new Map()
const frameStorage = new Map()
const parent = {}
let greet: (event: object) => void

function createIframe() {
  const iframe = Object.assign(new EventTarget(), { style: {}, remove() {} })
  function postMessage(data, _origin, [port]) {
    vi.stubGlobal('location', new URL(iframe.src))
    startBroker()
    const ports = [relays.get(location.origin)(port)]
    greet({ source: parent, origin: appOrigin, data, ports })
  }
  return Object.assign(iframe, { contentWindow: { postMessage } })
}

/** Call it once the servers have started, since libraries take `document` for a browser. */
export function stubFrames() {
  const { fetch } = globalThis
  const globals = {
    parent,
    screenX: 0,
    screenY: 0,
    outerWidth: 0,
    matchMedia: () => ({ matches: true }),
    addEventListener(_, listener) {
      greet = listener
    },
    removeEventListener() {},
    localStorage: {
      getItem: (key) => frameStorage.get(key),
      setItem: (key, text) => frameStorage.set(key, text),
    },
    document: {
      addEventListener() {},
      removeEventListener() {},
      createElement: createIframe,
      documentElement: { append: (iframe) => iframe.dispatchEvent(new Event('load')) },
    },
    fetch(input, init) {
      if (relays.has(URL.parse(input)?.origin)) {
        const { pathname, search, searchParams } = new URL(input)
        const { visitor } = projects.get(searchParams.get('projectId'))
        return visitor.fetch(pathname + search, { headers: { origin: appOrigin } })
      }
      if (!`${input}`.startsWith('/api/')) return fetch(input, init)
      const { visitor, siteUrl } = projects.get(JSON.parse(init.body).projectId)
      return visitor.fetch(input, { ...init, headers: { ...init.headers, origin: siteUrl } })
    },
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
}

/** The connector of one tab whose frame is logged in. `onAsked` hears each request that the site took. */
export function frameConnector({ projectId, visitor, siteUrl, line, closed, onAsked }) {
  frameStorage.set(
    `latchkey:v1:${projectId}:${appOrigin}`,
    JSON.stringify({ token: visitor.token }),
  )
  function relay(page: MessagePort) {
    const { port1: frame, port2 } = new MessageChannel()
    const open = new Map()
    page.onmessage = ({ data }) => {
      // A page that is gone can ask nothing, though a destroyed client tries to withdraw.
      if (closed.aborted)
        return page.postMessage({ id: data.id, ok: false, error: { code: 'ABORTED' } })
      open.set(data.id, data)
      frame.postMessage(data)
    }
    frame.onmessage = ({ data }) => {
      const { type, payload } = open.get(data.id) ?? {}
      open.delete(data.id)
      if (type === 'submitRequest' && data.ok) onAsked(payload.id)
      if (closed.aborted && type) return
      if (type !== 'awaitRequest' || !line.losesAnswer) return page.postMessage(data)
      line.losesAnswer = false
      page.postMessage({ id: data.id, ok: false, error: { code: 'UNAVAILABLE' } })
    }
    // A frame goes with its page.
    closed.addEventListener('abort', () => {
      for (const id of open.keys())
        frame.postMessage({ id: `${id}-end`, type: 'abort', payload: { id } })
    })
    frame.unref()
    return port2
  }
  const url = `https://tab${relays.size}.wallet.example.localhost`
  relays.set(url, relay)
  projects.set(projectId, { visitor, siteUrl })
  const connector = embeddedWallet({ url, projectId })
  async function connect(params) {
    const provider = await connector.connect(params)
    if (params.namespace !== 'solana') return provider
    // So that the site broadcasts, as it does on public networks.
    const { 'solana:signTransaction': _, ...value } = provider.features
    return Object.create(provider, { features: { value } })
  }
  return { ...connector, connect }
}
