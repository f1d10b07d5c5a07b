import {
  createLogger,
  type Environment,
  type Probe,
  probeDatabase,
  type Report,
  readConfig,
  runDoctor,
} from '@latchkey/server'
import { createChains } from '../chains/chains.ts'
import { readChains } from '../chains/config.ts'
import { features, migrations } from '../features.ts'
import type { Setup } from '../gateway.ts'
import { createFetchPublic } from '../outbound/fetch-public.ts'
import { gatewaySettings, type Settings } from '../settings.ts'
import { probeChains } from './chains.ts'

function probeProxy({ NODE_ENV, TRUSTED_PROXIES }: Settings): Probe[] {
  if (NODE_ENV !== 'production' || TRUSTED_PROXIES.length) return []
  const warning = 'Behind a proxy, all visitors share one quota. Set TRUSTED_PROXIES.'
  return [{ subject: 'Proxy', fix: '', run: async () => ({ warning }) }]
}

/** Tries all that the settings name, and changes nothing. Settings that are wrong throw. */
export function examineGateway(env: Environment): Promise<Report> {
  const settings = readConfig(gatewaySettings, env)
  const services = {
    settings,
    fetchPublic: createFetchPublic(settings),
    log: createLogger({ service: 'gateway', level: 'silent' }),
    now: Date.now,
  }
  const chains = createChains(readChains(undefined, settings, env), services)
  const setup: Setup = { ...services, env, chains }
  return runDoctor([
    probeDatabase({ name: 'gateway', config: settings, migrations }),
    ...probeProxy(settings),
    ...probeChains(setup),
    ...features.flatMap((feature) => feature.probes?.(setup) ?? []),
  ])
}
