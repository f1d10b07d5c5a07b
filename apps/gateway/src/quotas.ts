import { ipNetwork, type Quota } from '@latchkey/server'

/** How many clients' worth one IPv6 /48 gets. Its 65,536 /64s could use up any project's quota. */
const clientsInNetwork = 10

/** The quota of one client and, on IPv6, that of the network around it. */
export function clientQuotas(ip: string, quota: Quota): Quota[] {
  const own = { ...quota, key: `${quota.key}:${ip}` }
  const network = ipNetwork(ip, 48)
  if (network === ip) return [own]
  return [own, { ...quota, key: `${quota.key}:${network}`, limit: clientsInNetwork * quota.limit }]
}
