import { type Probe, Problem } from '@latchkey/server'
import type { Chain } from '../chains/chains.ts'

/** The addresses that a chain's `entry` names, or implies, hold contracts. */
export function probeContracts(
  { id, rpc }: Chain,
  entry: string,
  addresses: Record<string, string>,
): Probe {
  return {
    subject: `${id} ${entry}`,
    fix: 'Mend that chain’s nodes first.',
    async run() {
      for (const [name, address] of Object.entries(addresses))
        if ((await rpc.request({ method: 'eth_getCode', params: [address, 'latest'] })) === '0x')
          throw new Problem(
            `there is no contract at ${address}, its ${name}`,
            `Correct that chain’s "${entry}" in CHAINS_FILE.`,
          )
      return 'its contracts are there'
    },
  }
}
