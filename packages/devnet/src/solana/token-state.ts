import { type Address, type EncodedAccount, getAddressDecoder, unwrapOption } from '@solana/kit'
import { getMintDecoder, getTokenDecoder } from '@solana-program/token'
import type { LiteSVM } from 'litesvm'

/** The addresses of Solana's two token programs. */
export const tokenPrograms = {
  token: 'TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA' as Address,
  'token-2022': 'TokenzQdBNbLqP5VEhdkAS6EPFLC1PHnBqCXEpPxuEb' as Address,
}

export interface TokenAmount {
  amount: string
  decimals: number
  uiAmount: number
  uiAmountString: string
}

export interface ParsedToken {
  type: 'account' | 'mint'
  info: Record<string, unknown>
}

const mintSize = 82
const accountSize = 165

export function toTokenAmount(amount: bigint, decimals: number): TokenAmount {
  const digits = amount.toString().padStart(decimals + 1, '0')
  const point = digits.length - decimals
  const uiAmountString = `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '')
  return { amount: `${amount}`, decimals, uiAmount: Number(uiAmountString), uiAmountString }
}

function readAddress(data: Buffer, offset: number): Address | null {
  const bytes = data.subarray(offset, offset + 32)
  return bytes.some(Boolean) ? getAddressDecoder().decode(bytes) : null
}

function readExtension(type: number, data: Buffer): object {
  const fee = (at: number): object => ({
    epoch: data.readBigUInt64LE(at),
    maximumFee: data.readBigUInt64LE(at + 8),
    transferFeeBasisPoints: data.readUInt16LE(at + 16),
  })
  let cursor = 64
  const text = (): string => {
    const start = cursor + 4
    cursor = start + data.readUInt32LE(cursor)
    return data.toString('utf8', start, cursor)
  }
  switch (type) {
    case 1:
      return {
        extension: 'transferFeeConfig',
        state: {
          transferFeeConfigAuthority: readAddress(data, 0),
          withdrawWithheldAuthority: readAddress(data, 32),
          withheldAmount: data.readBigUInt64LE(64),
          olderTransferFee: fee(72),
          newerTransferFee: fee(90),
        },
      }
    case 2:
      return { extension: 'transferFeeAmount', state: { withheldAmount: data.readBigUInt64LE(0) } }
    case 7:
      return { extension: 'immutableOwner' }
    case 18:
      return {
        extension: 'metadataPointer',
        state: { authority: readAddress(data, 0), metadataAddress: readAddress(data, 32) },
      }
    case 19:
      return {
        extension: 'tokenMetadata',
        state: {
          updateAuthority: readAddress(data, 0),
          mint: readAddress(data, 32),
          name: text(),
          symbol: text(),
          uri: text(),
          additionalMetadata: [],
        },
      }
    default:
      return { extension: 'unparseableExtension' }
  }
}

function readExtensions(data: Buffer): { extensions?: object[] } {
  const extensions: object[] = []
  for (let at = accountSize + 1; at + 4 <= data.length && data.readUInt16LE(at); ) {
    const end = at + 4 + data.readUInt16LE(at + 2)
    extensions.push(readExtension(data.readUInt16LE(at), data.subarray(at + 4, end)))
    at = end
  }
  return extensions.length ? { extensions } : {}
}

/** The `jsonParsed` form of a mint or token account; `undefined` for any other account. */
export function parseToken(svm: LiteSVM, account: EncodedAccount): ParsedToken | undefined {
  if (!Object.values(tokenPrograms).includes(account.programAddress)) return undefined
  const data = Buffer.from(account.data as Uint8Array)
  if (data.length === mintSize || data[accountSize] === 1) {
    const mint = getMintDecoder().decode(data)
    const info = {
      ...mint,
      supply: `${mint.supply}`,
      mintAuthority: unwrapOption(mint.mintAuthority),
      freezeAuthority: unwrapOption(mint.freezeAuthority),
    }
    return { type: 'mint', info: { ...info, ...readExtensions(data) } }
  }
  if (data.length !== accountSize && data[accountSize] !== 2) return undefined
  const token = getTokenDecoder().decode(data)
  const mint = svm.getAccount(token.mint)
  if (!mint.exists || !token.state) return undefined
  const { decimals } = getMintDecoder().decode(mint.data)
  const delegate = unwrapOption(token.delegate)
  const info = {
    mint: token.mint,
    owner: token.owner,
    isNative: unwrapOption(token.isNative) !== null,
    state: token.state === 2 ? 'frozen' : 'initialized',
    tokenAmount: toTokenAmount(token.amount, decimals),
    ...(delegate && { delegate, delegatedAmount: toTokenAmount(token.delegatedAmount, decimals) }),
  }
  return { type: 'account', info: { ...info, ...readExtensions(data) } }
}
