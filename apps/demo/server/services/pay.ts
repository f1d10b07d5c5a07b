import type { NetworkInput } from '@latchkey/core'
import { confirmPayment } from '@latchkey/core/pay/server'
import type { Anvil } from '@latchkey/devnet/evm'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import type { SolanaChain } from '@latchkey/devnet/solana'
import { solanaKey } from '@latchkey/devnet/solana-wallet'
import type { Service } from '../service.ts'
import type { GatewayHandle } from './gateway.ts'

export interface Price {
  text: string
  network: NetworkInput
  recipient: string
  token?: { address: string; symbol: string; decimals: number }
  /** Base units. */
  amount: string
}

/** A shop with one article. The page reports a hash, and the price is the server's own. */
const pay: Service = async ({ use }) => {
  const [[home, second] = [], solana, gateway] = await Promise.all([
    use<Anvil[]>('evm'),
    use<SolanaChain>('solana'),
    use<GatewayHandle>('gateway'),
  ])
  const [shop, solanaShop] = [evmAccount(8).address, solanaKey(8).address]
  const [dollar, copper] = [gateway?.tokens?.dollar, gateway?.mints?.copper]
  const prices: Price[] = []
  if (home && dollar)
    prices.push({
      text: '25 DUSD',
      network: home.network,
      recipient: shop,
      token: dollar,
      amount: '25000000',
    })
  if (second)
    prices.push({
      text: '0.01 TWO',
      network: second.network,
      recipient: shop,
      amount: `${10n ** 16n}`,
    })
  if (solana)
    prices.push({
      text: '0.2 SOL',
      network: solana.network,
      recipient: solanaShop,
      amount: '200000000',
    })
  if (solana && copper) {
    const token = { address: copper, symbol: 'COPPER', decimals: 6 }
    prices.push({
      text: '60 COPPER',
      network: solana.network,
      recipient: solanaShop,
      token,
      amount: '60000000',
    })
  }
  /** The order that each payment was made for. */
  const claims = new Map<string, string>()
  /** Each order that was paid, once however often the page reports it. */
  const delivered = new Set<string>()

  async function confirm(request: Request): Promise<Response> {
    const { text, hash, order = crypto.randomUUID() } = await request.json()
    const price = prices.find((one) => one.text === text)
    if (!price) return new Response('No such price', { status: 400 })
    const verdict = await confirmPayment({
      hash,
      network: price.network,
      recipient: price.recipient,
      token: price.token?.address,
      amount: BigInt(price.amount),
      claim: (id) => (claims.get(id) ?? order) === order && Boolean(claims.set(id, order)),
    })
    if (verdict.ok) delivered.add(order)
    return Response.json({ verdict: verdict.ok ? 'accepted' : verdict.reason })
  }

  return {
    config: { prices },
    handle: { delivered },
    fetch: (request) =>
      request.method === 'POST' && new URL(request.url).pathname === '/api/payments'
        ? confirm(request)
        : undefined,
  }
}

export default pay
