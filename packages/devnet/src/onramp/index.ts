import { generateKeyPairSync, randomUUID, verify } from 'node:crypto'
import { type Reply, serveOnLoopback } from '../scripted/loopback.ts'
import { describeOptions, meldCode, type OnrampAsset, priceOrder } from './catalogue.ts'
import { drawPage } from './page.ts'

export type { OnrampAsset } from './catalogue.ts'

/** A running stand-in for Coinbase's and Meld's on-ramps. */
export interface StandInOnramp {
  url: string
  /** Points a gateway's Coinbase and Meld at the stand-in, and labels them so. */
  env: Record<string, string>
  /** The gateway's `onramp` entry for one of the assets' networks. */
  entryFor(network: string): { coinbase: string; meld: Record<string, string> }
  /** Makes an API path, such as `/buy/quote`, fail until it is called again without a failure. */
  fail(path: string, failure?: { status: number; message: string }): void
  /** The wallets that Meld has seen, by the customer that it files them under. */
  meldCustomers: ReadonlyMap<string, ReadonlySet<string>>
  stop(): Promise<void>
}

interface Order {
  asset: OnrampAsset
  address: string
  dollars: string
  user: string | null
}

const json = (value: object, status = 200): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify(value),
})
const page = (text: string, order?: string): Reply => ({
  type: 'text/html',
  body: drawPage(text, order),
})

/** Plays Coinbase's API and both providers' pages on loopback, and credits local chains. */
export async function startOnramp(assets: readonly OnrampAsset[]): Promise<StandInOnramp> {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519')
  const { d, x } = privateKey.export({ format: 'jwk' })
  const failures = new Map<string, { status: number; message: string } | undefined>()
  const sessions = new Map<string, Pick<Order, 'asset' | 'address'>>()
  const meldCustomers = new Map<string, Set<string>>()
  const orders = new Map<string, Order>()
  const purchases: { partner_user_ref: string | null; [field: string]: unknown }[] = []
  const find = (symbol: string, network: string): OnrampAsset | undefined =>
    assets.find((asset) => asset.symbol === symbol && asset.network === network)

  function isAuthorised(authorization: string, uri: string): boolean {
    const [header, claims = '', signature = ''] = authorization.replace('Bearer ', '').split('.')
    if (
      !verify(
        null,
        Buffer.from(`${header}.${claims}`),
        publicKey,
        Buffer.from(signature, 'base64url'),
      )
    )
      return false
    return JSON.parse(Buffer.from(claims, 'base64url').toString()).uris.includes(uri)
  }

  function answerApi(path: string, text: string): Reply {
    const failure = failures.get(path)
    if (failure) return json({ code: 3, message: failure.message }, failure.status)
    if (path === '/buy/options') return json(describeOptions(assets))
    const user = /^\/buy\/user\/(\w+)\/transactions$/.exec(path)?.[1]
    if (user)
      return json({ transactions: purchases.filter((item) => item.partner_user_ref === user) })
    const body = JSON.parse(text)
    const asset =
      path === '/token'
        ? find(body.assets[0], body.addresses[0].blockchains[0])
        : find(body.purchase_currency, body.purchase_network)
    if (!asset) return json({ code: 3, message: 'This asset is not sold on this network' }, 400)
    const id = randomUUID()
    if (path === '/token') {
      if (!body.clientIp) return json({ code: 3, message: 'clientIp is required' }, 400)
      sessions.set(id, { asset, address: body.addresses[0].address })
      return json({ token: id, channel_id: '' })
    }
    const { bought, fee, subtotal } = priceOrder(asset, body.payment_amount)
    const usd = (value: string): object => ({ value, currency: 'USD' })
    return json({
      payment_total: usd(body.payment_amount),
      payment_subtotal: usd(subtotal),
      purchase_amount: { value: bought, currency: asset.symbol },
      coinbase_fee: usd(fee),
      network_fee: usd('0.00'),
      quote_id: id,
    })
  }

  function checkOut(query: URLSearchParams): Reply {
    const token = query.get('sessionToken') ?? ''
    const { asset, address } = sessions.get(token) ?? {
      asset: assets.find((one) => meldCode(one) === query.get('destinationCurrencyCode')),
      address: query.get('walletAddress'),
    }
    sessions.delete(token)
    const dollars = query.get('presetFiatAmount') ?? query.get('sourceAmount') ?? '50.00'
    if (!asset || !address || !(Number(dollars) > 0))
      return page('This link is used up or incomplete.')
    const customer = query.get('externalCustomerId')
    if (customer) meldCustomers.set(customer, new Set(meldCustomers.get(customer)).add(address))
    const id = randomUUID()
    orders.set(id, { asset, address, dollars, user: query.get('partnerUserRef') })
    const { bought } = priceOrder(asset, dollars)
    return page(
      `$${dollars} buys ${bought} ${asset.symbol} on ${asset.network}, for ${address}.`,
      id,
    )
  }

  async function complete(id: string): Promise<Reply> {
    const order = orders.get(id)
    if (!order) return page('This order is already complete.')
    orders.delete(id)
    const { asset, address, dollars, user } = order
    const { units, bought } = priceOrder(asset, dollars)
    purchases.unshift({
      tx_hash: await asset.credit(address, units),
      transaction_id: id,
      partner_user_ref: user,
      status: 'ONRAMP_TRANSACTION_STATUS_SUCCESS',
      created_at: new Date().toISOString(),
      purchase_network: asset.network,
      purchase_amount: { value: bought, currency: asset.symbol },
    })
    return page(`${bought} ${asset.symbol} credited. You can close this window.`)
  }

  const server = await serveOnLoopback(0, ({ method, path, body, headers }) => {
    const { pathname, searchParams } = new URL(path, 'http://localhost')
    if (pathname.startsWith('/orders/') && method === 'POST') return complete(pathname.slice(8))
    if (!pathname.startsWith('/api/')) return checkOut(searchParams)
    return isAuthorised(headers.authorization ?? '', `${method} ${headers.host}${pathname}`)
      ? answerApi(pathname.slice(4), body)
      : json({ code: 16, message: 'Unauthorized' }, 401)
  })
  const { url, stop } = server

  return {
    url,
    stop,
    meldCustomers,
    env: {
      COINBASE_KEY_ID: 'stand-in',
      COINBASE_KEY_SECRET: Buffer.concat(
        [d, x].map((part) => Buffer.from(`${part}`, 'base64url')),
      ).toString('base64'),
      COINBASE_API_URL: `${url}/api`,
      COINBASE_PAY_URL: url,
      COINBASE_LABEL: 'Coinbase stand-in',
      MELD_PUBLIC_KEY: 'stand-in',
      MELD_URL: url,
      MELD_LABEL: 'Meld stand-in',
    },
    entryFor: (network) => ({
      coinbase: network,
      meld: Object.fromEntries(
        assets
          .filter((asset) => asset.network === network)
          .map((asset) => [asset.symbol, meldCode(asset)]),
      ),
    }),
    fail: (path, failure) => void failures.set(path, failure),
  }
}
