import { type OnrampAsset, type StandInOnramp, startOnramp } from '@latchkey/devnet/onramp'
import type { GatewayAddon, LocalChains } from '../gateway-addon.ts'
import type { Service } from '../service.ts'
import { sendEther } from '../treasury.ts'

function listAssets({ home, tokens: { dollar }, solana }: LocalChains): OnrampAsset[] {
  const assets: OnrampAsset[] = [
    { ...dollar, network: 'local', price: 100, credit: dollar.mint },
    {
      network: 'local',
      symbol: 'ETH',
      decimals: 18,
      price: 250_000,
      credit: (to, amount) => sendEther(home, to, amount),
    },
  ]
  if (solana)
    assets.push({
      network: 'solana',
      symbol: 'SOL',
      decimals: 9,
      price: 15_000,
      credit: solana.airdrop,
    })
  return assets
}

const onramp: Service<GatewayAddon & { standIn?: StandInOnramp }> = async () => {
  const handle: GatewayAddon & { standIn?: StandInOnramp } = {
    async setUp(chains) {
      const standIn = await startOnramp(listAssets(chains))
      handle.standIn = standIn
      return {
        env: standIn.env,
        home: { onramp: standIn.entryFor('local') },
        solana: { onramp: standIn.entryFor('solana') },
      }
    },
  }
  return { handle, stop: async () => handle.standIn?.stop() }
}

export default onramp
