import * as z from 'zod'
import { readMetadata } from '../../outbound/metadata.ts'
import { slicePage } from '../cursor.ts'
import type { AccountSource, Holding, SourceContext, Token } from '../source.ts'
import { getHistory, lamports } from './history.ts'
import { readMintMetadata } from './mints.ts'

const tokenPrograms = [
  'TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA',
  'TokenzQdBNbLqP5VEhdkAS6EPFLC1PHnBqCXEpPxuEb',
]
const commitment = 'confirmed'
const maxNamedMints = 500
/** Each costs a call a page, and public nodes allow 40 of one method in 10 s. */
const maxSearchedAccounts = 24

const info = z.object({
  mint: z.string(),
  tokenAmount: z.object({ amount: z.string().transform(BigInt), decimals: z.int() }),
})
const tokenAccountsShape = z.object({
  value: z.array(
    z.object({
      pubkey: z.string(),
      account: z.object({ data: z.object({ parsed: z.object({ info }) }) }),
    }),
  ),
})

type MintHolding = Holding & { token: { address: string } }

const isNft = ({ token, amount }: Holding): boolean => token.decimals === 0 && amount === 1n

export function createSolanaSource({ chain, fetchPublic }: SourceContext): AccountSource {
  const { rpc, nativeCurrency } = chain

  async function listAccounts(
    owner: string,
  ): Promise<(z.output<typeof info> & { pubkey: string })[]> {
    const answers = await Promise.all(
      tokenPrograms.map((programId) =>
        rpc.request({
          method: 'getTokenAccountsByOwner',
          params: [owner, { programId }, { encoding: 'jsonParsed', commitment }],
        }),
      ),
    )
    return answers
      .flatMap((answer) => tokenAccountsShape.parse(answer).value)
      .map(({ pubkey, account }) => ({ pubkey, ...account.data.parsed.info }))
  }

  /** One entry a mint, since an owner can have several accounts of it. */
  async function findTokens(owner: string): Promise<MintHolding[]> {
    const byMint = new Map<string, MintHolding>()
    for (const { mint, tokenAmount } of await listAccounts(owner)) {
      const amount = tokenAmount.amount + (byMint.get(mint)?.amount ?? 0n)
      const token = { address: mint, decimals: tokenAmount.decimals, name: '', symbol: '' }
      if (amount) byMint.set(mint, { token, amount })
    }
    return [...byMint.values()].sort((a, b) => (a.token.address < b.token.address ? -1 : 1))
  }

  async function fillNames(tokens: Token[]): Promise<void> {
    const unlisted = tokens.flatMap(({ address }) =>
      address && !chain.listed.has(address) ? address : [],
    )
    const found = await readMintMetadata(rpc, [...new Set(unlisted)].slice(0, maxNamedMints))
    for (const token of tokens) {
      if (!token.address) continue
      const short = `${token.address.slice(0, 4)}…${token.address.slice(-4)}`
      token.name = found.get(token.address)?.name || short
      token.symbol = found.get(token.address)?.symbol || short
    }
  }

  return {
    async getHoldings(address) {
      const [balance, tokens] = await Promise.all([
        rpc.request<{ value: unknown }>({
          method: 'getBalance',
          params: [address, { commitment }],
        }),
        findTokens(address),
      ])
      const fungible = tokens.filter((holding) => !isNft(holding))
      await fillNames(fungible.map(({ token }) => token))
      return {
        items: [{ token: nativeCurrency, amount: lamports.parse(balance.value) }, ...fungible],
      }
    },

    async getHistory(address, cursor) {
      const rank = ({ mint, tokenAmount }: z.output<typeof info>): number =>
        4 * +chain.listed.has(mint) + 2 * +(tokenAmount.decimals > 0) + +(tokenAmount.amount > 0n)
      const accounts = (await listAccounts(address)).sort(
        (a, b) => rank(b) - rank(a) || (a.pubkey < b.pubkey ? -1 : 1),
      )
      const tokenAccounts = accounts.slice(0, maxSearchedAccounts).map(({ pubkey }) => pubkey)
      const page = await getHistory(rpc, nativeCurrency, { address, tokenAccounts }, cursor)
      const movements = page.items.flatMap((item) => item.movements)
      await fillNames(movements.flatMap((movement) => ('token' in movement ? movement.token : [])))
      return { ...page, partial: page.partial || accounts.length > maxSearchedAccounts }
    },

    async getNfts(owner, cursor) {
      const { items, next } = slicePage((await findTokens(owner)).filter(isNft), cursor)
      const found = await readMintMetadata(
        rpc,
        items.map(({ token }) => token.address),
      )
      const nfts = [...found].map(async ([address, own]) => {
        const { name, image } = own?.uri ? await readMetadata(own.uri, fetchPublic) : {}
        const standard = 'spl' as const
        return {
          address,
          tokenId: '',
          standard,
          name: own?.name || name,
          collection: own?.symbol,
          image,
          amount: 1n,
        }
      })
      return { items: await Promise.all(nfts), next }
    },
  }
}
