import {
  createLogger,
  type Environment,
  probeDatabase,
  probeProxy,
  type Report,
  readConfig,
  runDoctor,
} from '@latchkey/server'
import { createChains } from '../chains/chains.ts'
import { readChains } from '../chains/config.ts'
import { features, migrations } from '../features.ts'
import type { Setup } from '../gateway.ts'
import { createFetchPublic } from '../outbound/fetch-public.ts'
import { gatewaySettings } from '../settings.ts'
import { probeChains } from './chains.ts'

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
