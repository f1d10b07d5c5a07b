import { cleanLabel } from '../../base/labels.ts'
import type { AskNode, BalanceChange, GrantedApproval, Preview } from '../../contracts/preview.ts'

export interface SolanaSubject {
  owner: string
  /** Base64. It need not be signed. */
  transaction: string
  /** Its compiled message, as `@solana/kit` decodes it. */
  message: {
    staticAccounts: readonly string[]
    addressTableLookups?:
      | readonly { lookupTableAddress: string; writableIndexes: readonly number[] }[]
      | undefined
  }
}

interface TokenAccount {
  mint: string
  owner: string
  tokenAmount: { amount: string; decimals: number }
  delegate?: string
  delegatedAmount?: { amount: string }
}

type Account<Info> = {
  lamports: number | bigint
  data: { parsed?: { type: string; info: Info } }
} | null

interface Simulation {
  err: unknown
  logs?: string[] | null
  accounts?: Account<TokenAccount>[] | null
}

const parsed = { encoding: 'jsonParsed', commitment: 'confirmed' }

async function readAccounts<Info>(ask: AskNode, addresses: string[]): Promise<Account<Info>[]> {
  if (!addresses.length) return []
  return ((await ask('getMultipleAccounts', [addresses, parsed])) as { value: Account<Info>[] })
    .value
}

async function listAccounts(ask: AskNode, { message }: SolanaSubject): Promise<string[]> {
  const lookups = message.addressTableLookups ?? []
  const tables = await readAccounts<{ addresses: string[] }>(
    ask,
    lookups.map((lookup) => lookup.lookupTableAddress),
  )
  const loaded = lookups.flatMap(({ writableIndexes }, at) =>
    writableIndexes.map((index) => {
      const address = tables[at]?.data.parsed?.info.addresses[index]
      if (!address) throw new Error('A lookup table lacks an entry')
      return address
    }),
  )
  return [...message.staticAccounts, ...loaded]
}

function reasonOf({ err, logs }: Simulation): string {
  const logged = logs?.findLast((line) => /^Program log: (Anchor)?Error|insufficient/i.test(line))
  return cleanLabel(logged?.replace(/^Program log: (Error: )?/, '') ?? JSON.stringify(err), 200)
}

/** Compares the owner's accounts before and after `simulateTransaction`. It never rejects. */
export async function previewSolana(ask: AskNode, subject: SolanaSubject): Promise<Preview> {
  const { owner, transaction } = subject
  try {
    const addresses = await listAccounts(ask, subject)
    const options = {
      ...parsed,
      encoding: 'base64',
      replaceRecentBlockhash: true,
      accounts: { addresses, encoding: parsed.encoding },
    }
    const [before, { value }] = await Promise.all([
      readAccounts<TokenAccount>(ask, addresses),
      ask('simulateTransaction', [transaction, options]) as Promise<{ value: Simulation }>,
    ])
    if (value.err) return { status: 'fails', reason: reasonOf(value) }
    const after = value.accounts
    if (after?.length !== addresses.length) return { status: 'unavailable' }

    const own = (account: Account<TokenAccount> | undefined): TokenAccount | undefined => {
      const { type, info } = account?.data.parsed ?? {}
      return type === 'account' && info?.owner === owner ? info : undefined
    }
    const mine = addresses.indexOf(owner)
    const lamports = BigInt(after[mine]?.lamports ?? 0) - BigInt(before[mine]?.lamports ?? 0)
    const changes = new Map<string, BalanceChange>([['', { asset: {}, amount: lamports }]])
    const approvals: GrantedApproval[] = []
    for (const at of addresses.keys()) {
      const [was, is] = [own(before[at]), own(after[at])]
      for (const [side, sign] of [
        [was, -1n],
        [is, 1n],
      ] as const) {
        if (!side) continue
        const asset = { address: side.mint, decimals: side.tokenAmount.decimals }
        const sum = (changes.get(side.mint)?.amount ?? 0n) + sign * BigInt(side.tokenAmount.amount)
        changes.set(side.mint, { asset, amount: sum })
      }
      const allowed = BigInt(is?.delegatedAmount?.amount ?? 0)
      const earlier =
        was?.delegate === is?.delegate ? BigInt(was?.delegatedAmount?.amount ?? 0) : 0n
      if (is?.delegate && allowed > earlier)
        approvals.push({
          asset: { address: is.mint, decimals: is.tokenAmount.decimals },
          spender: is.delegate,
          amount: allowed === 2n ** 64n - 1n ? 'unlimited' : allowed,
        })
    }
    const moved = [...changes.values()].filter(({ amount }) => amount)
    const includesFee = subject.message.staticAccounts[0] === owner
    return { status: 'succeeds', changes: moved, approvals, includesFee }
  } catch {
    return { status: 'unavailable' }
  }
}
