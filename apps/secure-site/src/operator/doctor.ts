import { currentVersion, versions } from '@latchkey/frame/site/smart'
import {
  createRpcPool,
  type Probe,
  Problem,
  probeDatabase,
  probeNodes,
  probeProxy,
  RpcError,
  runDoctor,
} from '@latchkey/server'
import type { Config } from '../config.ts'
import { migrations } from '../database/migrations.ts'
import { probeKeyring } from '../keys/probe.ts'
import { createMailer } from '../mail/mailer.ts'
import { probeProviders } from '../oauth/probe.ts'
import { FailedCheck } from './command.ts'

function probeMail(config: Config): Probe {
  return {
    subject: 'Mail',
    fix: 'Check SMTP_URL: its host, port, user and password, and smtps:// for port 465.',
    async run() {
      const mailer = createMailer(config)
      if (!mailer) return { warning: 'SMTP_URL is not set: no email login, and no notices.' }
      await mailer.verify().finally(mailer.close)
      return 'the server lets this site in; nothing was sent'
    },
  }
}

function probeSmartNetwork(
  chainId: string,
  { bundlerUrl, paymasterUrl }: Config['SMART_ACCOUNTS'][string],
): Probe[] {
  const setting = 'SMART_ACCOUNTS'
  const fix = `Check that URL in ${setting}, its key, and that this machine can reach it.`
  const probes = probeNodes({ chainId, urls: [bundlerUrl], setting, role: 'bundler' })
  probes.push({
    subject: `${chainId} EntryPoint`,
    fix,
    async run() {
      const wanted = versions[currentVersion]?.entryPoint ?? ''
      const served = await createRpcPool({ urls: [bundlerUrl] }).request<string[]>({
        method: 'eth_supportedEntryPoints',
        params: [],
      })
      if (served.some((one) => one.toLowerCase() === wanted.toLowerCase())) return wanted
      throw new Problem(`the bundler does not serve ${wanted}`, 'Use a bundler for EntryPoint 0.7.')
    },
  })
  if (paymasterUrl)
    probes.push({
      subject: `${chainId} paymaster (${new URL(paymasterUrl).host})`,
      fix,
      async run() {
        // ERC-7677 has no way to ask without an operation. Refusing this shows that it listens.
        await createRpcPool({ urls: [paymasterUrl] })
          .request({ method: 'pm_getPaymasterStubData', params: [] })
          .catch((error) => {
            if (!(error instanceof RpcError) || error.code === -32601) throw error
          })
        return 'answers; its policy and deposit were not tried'
      },
    })
  return probes
}

function probeFarcaster({ FARCASTER_RPC_URL, FARCASTER_RELAY_URL }: Config): Probe[] {
  if (!FARCASTER_RPC_URL) return []
  return [
    ...probeNodes({
      chainId: 'eip155:10',
      urls: [FARCASTER_RPC_URL],
      setting: 'FARCASTER_RPC_URL',
    }),
    {
      subject: 'Farcaster relay',
      fix: 'Check FARCASTER_RELAY_URL, and that this machine can reach it.',
      async run() {
        const response = await fetch(FARCASTER_RELAY_URL, { signal: AbortSignal.timeout(10_000) })
        await response.body?.cancel()
        if (response.status >= 500) throw new Error(`it answers ${response.status}`)
        return 'answers'
      },
    },
  ]
}

/** Tries everything that the site depends on, and changes none of it. */
export async function doctor(config: Config): Promise<string> {
  const { healthy, text } = await runDoctor([
    probeDatabase({ name: 'site', config, migrations }),
    ...probeKeyring(config),
    ...probeProxy(config),
    probeMail(config),
    ...Object.values(config.NETWORKS).flatMap(({ id, rpcUrls }) =>
      probeNodes({ chainId: id, urls: rpcUrls, setting: 'NETWORKS' }),
    ),
    ...Object.entries(config.SMART_ACCOUNTS).flatMap((entry) => probeSmartNetwork(...entry)),
    ...probeProviders(config),
    ...probeFarcaster(config),
  ])
  if (healthy) return text
  throw new FailedCheck(text)
}
