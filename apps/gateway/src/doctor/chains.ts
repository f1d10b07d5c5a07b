import { type Probe, Problem, probeNodes, readBounded } from '@latchkey/server'
import type { Chain } from '../chains/chains.ts'
import type { Setup } from '../gateway.ts'
import { BadStatus } from '../outbound/fetch-public.ts'

const setting = 'CHAINS_FILE'

function probeEsplora({ id, rpcUrls }: Chain, timeoutMs: number): Probe[] {
  return rpcUrls.map((url, index) => ({
    subject: `${id} Esplora ${index + 1} (${new URL(url).host})`,
    fix: `Check that URL in ${setting}. It usually ends in /api.`,
    async run() {
      const response = await fetch(`${url.replace(/\/$/, '')}/block-height/0`, {
        signal: AbortSignal.timeout(timeoutMs),
      })
      const hash = (await readBounded(response.body, 100_000)).toString().trim()
      if (!response.ok) throw new BadStatus(response.status)
      if (!/^[\da-f]{64}$/.test(hash)) throw new Error('it gave no block hash')
      const served = `bip122:${hash.slice(0, 32)}`
      if (served === id) return 'serves that chain'
      throw new Problem(`it serves ${served}`, `Give ${setting} an Esplora of ${id}.`)
    },
  }))
}

/** An account that nobody uses, so that the answer is short. */
const idleAccount = `0x${'5e'.repeat(20)}`

function probeBlockscout({ id, source }: Chain): Probe {
  return {
    subject: `${id} Blockscout`,
    fix: `Check that chain’s "blockscout" in ${setting}: its url ends in /api/v2, and its apiKey.`,
    run: () => source.getHistory(idleAccount, undefined).then(() => 'gives history'),
  }
}

export function probeChains({ chains, settings }: Setup): Probe[] {
  const timeoutMs = settings.UPSTREAM_TIMEOUT_MS
  if (!chains.all.length)
    return [
      {
        subject: 'Chains',
        fix: `Set ${setting}. Start from chains.example.json.`,
        run: () => Promise.reject(new Error('none is served')),
      },
    ]
  return chains.all.flatMap((chain) =>
    chain.namespace === 'bip122'
      ? probeEsplora(chain, timeoutMs)
      : [
          ...probeNodes({ chainId: chain.id, urls: chain.rpcUrls, setting, timeoutMs }),
          ...(chain.blockscout ? [probeBlockscout(chain)] : []),
        ],
  )
}
