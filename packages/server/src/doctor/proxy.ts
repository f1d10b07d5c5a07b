import type { ServerConfig } from '../config.ts'
import type { Probe } from './report.ts'

export function probeProxy({ NODE_ENV, TRUSTED_PROXIES }: ServerConfig): Probe[] {
  if (NODE_ENV !== 'production' || TRUSTED_PROXIES.length) return []
  const warning = 'Behind a proxy, all visitors share one quota. Set TRUSTED_PROXIES.'
  return [{ subject: 'Proxy', fix: '', run: async () => ({ warning }) }]
}
