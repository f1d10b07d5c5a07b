import { base58 } from '@scure/base'
import { type Address, getProgramDerivedAddress } from '@solana/kit'

export interface Account {
  owner: string
  data: Uint8Array
}

const metaplex = 'metaqbxxUerdq28cj1RbAWkYQm3ybzjb6a8bt518x1s' as Address
const metadataExtension = 19

const viewOf = (data: Uint8Array): DataView =>
  new DataView(data.buffer, data.byteOffset, data.byteLength)

/** Both standards hold a name and then a symbol, each behind its length. */
function symbolAt(data: Uint8Array, name: number): string {
  const symbol = name + 4 + viewOf(data).getUint32(name, true)
  const bytes = data.subarray(symbol + 4, symbol + 4 + viewOf(data).getUint32(symbol, true))
  return new TextDecoder().decode(bytes).replaceAll('\0', '')
}

/** Token-2022 keeps its extensions after byte 165, each behind its type and length. */
function fromExtension({ data }: Account): string | undefined {
  const view = viewOf(data)
  for (let at = 166; at + 4 <= data.length; at += 4 + view.getUint16(at + 2, true))
    if (view.getUint16(at, true) === metadataExtension) return symbolAt(data, at + 68)
  return undefined
}

async function fromMetaplex(
  mint: string,
  read: (address: string) => Promise<Account | undefined>,
): Promise<string | undefined> {
  const seeds = ['metadata', base58.decode(metaplex), base58.decode(mint)]
  const [address] = await getProgramDerivedAddress({ programAddress: metaplex, seeds })
  const account = await read(address)
  return account?.owner === metaplex ? symbolAt(account.data, 65) : undefined
}

/** A mint chooses its own symbol, so only plain, short ones are shown. Never rejects. */
export async function readSymbol(
  address: string,
  mint: Account,
  read: (address: string) => Promise<Account | undefined>,
): Promise<string | undefined> {
  try {
    const symbol = fromExtension(mint) ?? (await fromMetaplex(address, read)) ?? ''
    return /^[\w.+$-]{1,12}$/.test(symbol) ? symbol : undefined
  } catch {
    return undefined
  }
}
