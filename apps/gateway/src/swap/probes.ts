import { type Probe, Problem } from '@latchkey/server'
import * as z from 'zod'
import { probeContracts } from '../doctor/contracts.ts'
import type { Setup } from '../gateway.ts'
import { openLifi } from './markets.ts'
import { findUniswap } from './uniswap.ts'

const chainsSchema = z.object({ chains: z.array(z.object({ id: z.number() })) })

function probeLifi(setup: Setup): Probe[] {
  const api = openLifi(setup)
  if (!api) return []
  const wanted = setup.chains.all.filter(
    ({ namespace, swap }) => namespace === 'eip155' && swap?.lifi !== false,
  )
  return [
    {
      subject: 'LI.FI',
      fix: 'Check LIFI_URL, which ends in /v1, and LIFI_API_KEY.',
      async run() {
        if (api.hasKey) await api.get('keys/test', {}, z.unknown())
        const { chains } = await api.get('chains', {}, chainsSchema)
        const unknown = wanted.filter(({ id }) => !chains.some((one) => id === `eip155:${one.id}`))
        if (unknown.length)
          throw new Problem(
            `it does not serve ${unknown.map(({ id }) => id).join(', ')}`,
            'Give those chains "swap": { "lifi": false }.',
          )
        return api.hasKey
          ? 'takes the key'
          : { warning: 'All visitors share 75 quotes in two hours. Set LIFI_API_KEY.' }
      },
    },
  ]
}

export function probeSwaps(setup: Setup): Probe[] {
  const uniswaps = setup.chains.all.flatMap((chain) => {
    const { factory, quoter, router, wrapped } = findUniswap(chain) ?? {}
    if (!factory || !quoter || !router || !wrapped) return []
    return probeContracts(chain, 'swap.uniswap', { factory, quoter, router, wrapped })
  })
  return [...uniswaps, ...probeLifi(setup)]
}
