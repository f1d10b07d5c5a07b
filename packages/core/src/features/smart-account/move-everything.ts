import type { CaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { bounded } from '../../base/wait.ts'
import { gateway } from '../../data/api/gateway.ts'
import type { Nft } from '../../data/api/schemas/account.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { spend } from '../../outbox/spend.ts'
import { tokenBalances } from '../tokens/balances.ts'
import { getSmartAccount } from './smart-account.ts'

declare module '../../base/error.ts' {
  interface ErrorCodes {
    /** The smart account is empty. */
    NOTHING_TO_MOVE: true
  }
}

/** Of tokens, and of items, in one operation. */
const limit = 30
const maxPages = 5

async function findItems(
  client: Latchkey,
  query: { chainId: string; address: string },
): Promise<{ items: Nft[]; whole: boolean }> {
  const items: Nft[] = []
  if (!gateway(client).configured) return { items, whole: true }
  let cursor: string | undefined
  for (let page = 0; page < maxPages; page++) {
    const answer = await gateway(client)
      .get<{ data: Nft[]; next: string | null }>(`/v1/account/${query.address}/nfts`, {
        query: { chainId: query.chainId, forceUpdate: true, cursor },
      })
      .catch(() => undefined)
    if (!answer) break
    items.push(...answer.data.filter(({ flags }) => !flags.is_spam))
    if (!answer.next) return { items, whole: true }
    cursor = answer.next
  }
  return { items, whole: false }
}

/**
 * Moves the smart account's coins, and the tokens and NFTs that the app can find, to the user's
 * plain account on the current network, in one transaction. `complete` is false when some may be
 * left: a source did not answer, a token refused, or there were more than fit.
 */
export async function moveEverything(
  client: Latchkey,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<{ hash: string; complete: boolean }> {
  const account = await getSmartAccount(client, { signal })
  if (!account) throw new LatchkeyError('UNSUPPORTED', 'This wallet has no smart account')
  const { address } = account
  const networkId = client.getNetwork('eip155').caipNetworkId
  const key = `${networkId}:${address}` as CaipAddress
  const balances = tokenBalances(client)
  const [{ items, whole }] = await bounded(
    Promise.all([
      findItems(client, { chainId: networkId, address }),
      balances.fetch(key, { force: true }),
    ]),
    { signal },
  )
  const portfolio = balances.get()[key]
  const tokens = portfolio?.tokens.flatMap((one) => (one.value && one.address) || []) ?? []
  const holdings = {
    tokens: tokens.slice(0, limit),
    items: items.slice(0, limit).map((item) => ({ address: item.address, id: item.tokenId })),
  }
  const fitted = tokens.length <= limit && items.length <= limit
  const foundAll = whole && fitted && portfolio?.status === 'ready'
  const request = { method: 'wallet_moveEverything', params: [holdings] }
  let left = 0
  const { hashes } = await spend(client, {
    namespace: 'eip155',
    signal,
    // The account in use may be either of the two.
    from: `${networkId}:${client.getAccount('eip155').address}`,
    // A second move finds nothing left, so it repeats nothing.
    describe: () => ({ purpose: { kind: 'transaction', intents: [] } }),
    async ask({ connection, ...scope }) {
      const answer = (await connection.request?.({ ...scope, request }).catch((cause) => {
        if (cause.code !== 'NOTHING_TO_MOVE') throw cause
        Object.assign(cause, { unsent: true })
        // The wallet looked only where it was told to.
        if (foundAll) throw cause
        throw new LatchkeyError('RPC_UNAVAILABLE', 'Not every token could be listed', { cause })
      })) as { hash: string; left: number }
      left = answer.left
      return { hash: answer.hash }
    },
  })
  return { hash: hashes[0] as string, complete: foundAll && !left }
}
