import { ipNetwork, type Quota, type Server } from '@latchkey/server'

/** How many clients' worth one IPv6 /48 gets. Its 65,536 /64s could use up any project's quota. */
const clientsInNetwork = 10

/** The quota of one client and, on IPv6, that of the network around it. */
export function clientQuotas(ip: string, quota: Quota): Quota[] {
  const own = { ...quota, key: `${quota.key}:${ip}` }
  const network = ipNetwork(ip, 48)
  if (network === ip) return [own]
  return [own, { ...quota, key: `${quota.key}:${network}`, limit: clientsInNetwork * quota.limit }]
}

/** Takes all of them, or none. */
export async function takeAll(
  { limiter, now }: Pick<Server, 'limiter' | 'now'>,
  quotas: readonly Quota[],
): Promise<void> {
  const taken: [Quota, number][] = []
  try {
    for (const quota of quotas) {
      await limiter.take(quota)
      taken.push([quota, now()])
    }
  } catch (error) {
    await Promise.all(taken.map(([quota, takenAt]) => limiter.giveBack(quota, takenAt)))
    throw error
  }
}
