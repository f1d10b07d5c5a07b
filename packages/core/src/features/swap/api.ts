import { loaded } from '../../base/wait.ts'
import { rethrowAs } from '../../data/api/failure.ts'
import { type GatewayRequest, gateway } from '../../data/api/gateway.ts'
import type { Route, RouteResponse } from '../../data/api/schemas/route.ts'
import type * as routes from '../../data/api/schemas/swap.ts'
import { reportFault } from '../../kernel/feedback/report.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

declare module '../../base/error.ts' {
  interface ErrorCodes {
    /** The gateway has no source on this network, or has swaps switched off. */
    SWAP_UNSUPPORTED: true
    SWAP_NO_ROUTE: true
    /** The quote is older than 30 s. Nothing was sent: get another, and have it confirmed. */
    SWAP_QUOTE_EXPIRED: true
    /** The price no longer reaches the quote's minimum. Nothing was swapped. */
    SWAP_PRICE_MOVED: true
  }
}

const rethrow = /* @__PURE__ */ rethrowAs({
  UNSUPPORTED_CHAIN: 'SWAP_UNSUPPORTED',
  FEATURE_DISABLED: 'SWAP_UNSUPPORTED',
  NOT_FOUND: 'SWAP_UNSUPPORTED',
  NO_ROUTE: 'SWAP_NO_ROUTE',
  PRICE_MOVED: 'SWAP_PRICE_MOVED',
})

export async function ask<Name extends keyof typeof routes>(
  client: Latchkey,
  name: Name,
  request: Omit<GatewayRequest<never>, 'schema'>,
): Promise<RouteResponse<(typeof routes)[Name]>> {
  const route: Route = (await loaded(import('../../data/api/schemas/swap.ts')))[name]
  const call = gateway(client)[route.method === 'GET' ? 'get' : 'post']
  // A route takes the gateway several rounds with its node.
  const answer = call(route.path, { ...request, schema: route.response, timeout: 20_000 })
  return answer.catch(rethrow).catch(reportFault(client)) as never
}
