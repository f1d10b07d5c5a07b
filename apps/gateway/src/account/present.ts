import type { HistoryItem, HistoryTransfer, Nft, TokenBalance } from '@latchkey/core/schemas'
import { formatUnits, getAddress } from 'viem'
import type { Chain } from '../chains/chains.ts'
import type { ImageLinks } from '../images/links.ts'
import { findKnownContracts } from '../sources/known-contracts.ts'
import type {
  Asset,
  Collectible,
  Holding,
  Movement,
  Token,
  Transaction,
} from '../sources/source.ts'
import { classify, netMovements } from './classify.ts'

export interface Presenter {
  balance(holding: Holding): TokenBalance
  nft(collectible: Collectible): Nft
  transaction(transaction: Transaction, account: string, unauthorised: Set<Movement>): HistoryItem
}

/** Drops the control and direction characters with which a name can pose as another. */
const cleanText = (text: string): string =>
  [...text.slice(0, 400).replace(/[\p{Cc}\p{Cf}]/gu, '')].slice(0, 100).join('').trim()

const fold = (symbol: string): string => cleanText(symbol).normalize('NFKC').toUpperCase()

/** Turns what any source found into the routes' shapes. */
export function createPresenter(chain: Chain, images: ImageLinks): Presenter {
  const listedSymbols = new Set(
    [chain.nativeCurrency, ...chain.tokens].map(({ symbol }) => fold(symbol)),
  )
  const { wrapped } = findKnownContracts(chain)
  const spell = <Text extends string | undefined>(address: Text): Text =>
    address && chain.namespace === 'eip155' ? (getAddress(address) as Text) : address

  function describeToken(found: Token): NonNullable<HistoryTransfer['fungible_info']> {
    const listed = found.address ? chain.listed.get(found.address) : chain.nativeCurrency
    const { name, symbol, decimals } = listed ?? found
    return {
      name: cleanText(name),
      symbol: cleanText(symbol),
      address: spell(found.address),
      decimals,
      iconUrl: images.link(listed?.logoURI ?? found.logoURI),
      flags: {
        is_spam: !listed && (found.isSpam === true || listedSymbols.has(fold(symbol))),
        verified: listed !== undefined,
      },
    }
  }

  function nft({ address, tokenId, standard, name, collection, image, isSpam }: Collectible): Nft {
    return {
      address: spell(address),
      tokenId,
      standard,
      name: name && cleanText(name),
      collection: collection && cleanText(collection),
      imageUrl: images.link(image),
      flags: { is_spam: isSpam === true, verified: false },
    }
  }

  const describeAsset = (asset: Asset): Pick<HistoryTransfer, 'nft_info' | 'fungible_info'> =>
    'nft' in asset ? { nft_info: nft(asset.nft) } : { fungible_info: describeToken(asset.token) }

  function describeTransfer(
    movement: Movement,
    account: string,
    planted: boolean,
  ): HistoryTransfer {
    const { from, to, amount } = movement
    const direction = from !== account ? 'in' : to === account ? 'self' : 'out'
    const common = { direction, from: spell(from), to: spell(to), amount: `${amount}` } as const
    if ('nft' in movement) {
      const nft_info = nft(movement.nft)
      nft_info.flags.is_spam ||= planted
      return { ...common, quantity: { numeric: `${amount}` }, nft_info }
    }
    const token = describeToken(movement.token)
    token.flags.is_spam ||= planted
    const quantity = { numeric: formatUnits(amount, token.decimals) }
    return { ...common, quantity, fungible_info: token }
  }

  return {
    nft,
    balance({ token, amount, price }) {
      const { decimals, ...described } = describeToken(token)
      const numeric = formatUnits(amount, decimals)
      return {
        ...described,
        chainId: chain.id,
        amount: `${amount}`,
        quantity: { decimals, numeric },
        price,
        value: price === undefined ? undefined : price * Number(numeric),
      }
    },
    transaction(found, account, unauthorised) {
      const { id, minedAt, status, from, to, fee, approvals, partial } = found
      const signed = from === account
      // Anyone can move zero tokens out of any account, which is how look-alike addresses get planted.
      const isPlanted = (movement: Movement): boolean =>
        (movement.amount === 0n && !signed) || unauthorised.has(movement)
      const planted = found.movements.filter(isPlanted)
      const real = netMovements(
        found.movements.filter((one) => !isPlanted(one)),
        account,
      )
      const transfers = [
        ...real.map((movement) => describeTransfer(movement, account, false)),
        ...planted.map((movement) => describeTransfer(movement, account, true)),
      ]
      const movements = real.length ? real : planted
      const operationType = classify({ ...found, movements }, account, wrapped)
      // For a plain transfer the parties are its own, not the token contract that was called.
      const main = ['send', 'receive'].includes(operationType) ? transfers[0] : undefined
      return {
        id,
        metadata: {
          minedAt: minedAt?.toISOString() ?? null,
          chain: chain.id,
          operationType,
          status,
          sentFrom: main ? main.from : spell(from),
          sentTo: main ? main.to : spell(to),
          fee: signed ? fee?.toString() : undefined,
        },
        transfers,
        approvals: approvals?.length
          ? approvals.map((approval) => ({
              spender: spell(approval.spender),
              amount: `${approval.amount}`,
              unlimited: approval.unlimited || undefined,
              ...describeAsset(approval),
            }))
          : undefined,
        partial: partial || undefined,
      }
    },
  }
}
