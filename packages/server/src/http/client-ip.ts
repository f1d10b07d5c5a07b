import ipaddr from 'ipaddr.js'
import { LRUCache } from 'lru-cache'

/**
 * Names the client that a quota is charged to. `X-Forwarded-For` is read from the right, and only
 * as far as trusted proxies wrote it. An IPv6 client is its /64, since one home holds all of that.
 */
export function createClientIp(
  trustedProxies: readonly string[],
): (peer: string | undefined, forwardedFor: string | undefined) => string {
  const trusted = trustedProxies.map((text): ReturnType<typeof ipaddr.parseCIDR> => {
    if (text.includes('/')) return ipaddr.parseCIDR(text)
    const address = ipaddr.process(text)
    return [address, address.kind() === 'ipv4' ? 32 : 128]
  })
  const known = new LRUCache<string, { id: string; isProxy: boolean }>({ max: 10_000 })

  function describe(text: string): { id: string; isProxy: boolean } | undefined {
    const cached = known.get(text)
    if (cached) return cached
    // Some load balancers append the client's port.
    const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    if (text.length > 64 || !ipaddr.isValid(bare)) return undefined
    const address = ipaddr.process(bare)
    const description = {
      id:
        address instanceof ipaddr.IPv6
          ? `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`
          : `${address}`,
      isProxy: trusted.some((range) => range[0].kind() === address.kind() && address.match(range)),
    }
    known.set(text, description)
    return description
  }

  return (peer, forwardedFor) => {
    let client = describe(peer ?? '')
    const hops = client?.isProxy && forwardedFor ? forwardedFor.split(',') : []
    while (client?.isProxy) {
      const previous = describe(hops.pop() ?? '')
      if (!previous) break
      client = previous
    }
    return client?.id ?? 'unknown'
  }
}

/**
 * The wider network of a client that `clientIp` named. One customer often holds an IPv6 /56 or /48,
 * which is thousands of /64s. An IPv4 address stays as it is.
 */
export function ipNetwork(client: string, bits: 48 | 56): string {
  if (!client.endsWith('/64')) return client
  return `${ipaddr.IPv6.networkAddressFromCIDR(client.replace('/64', `/${bits}`))}/${bits}`
}
