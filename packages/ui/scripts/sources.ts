// Says which picture of the icon packages stands for which wallet, login, network and token.
import { existsSync, readFileSync } from 'node:fs'
import { networks } from '@web3icons/common/metadata/networks'
import { tokens } from '@web3icons/common/metadata/tokens'
import { wallets } from '@web3icons/common/metadata/wallets'
import brands from 'simple-icons/icons.json' with { type: 'json' }
import type { MarkKind } from '../src/marks/key.ts'

/** What a mark is asked for by, and its picture: `wallet:metamask`, `token:USDC`, `brand:google`. */
type Entry = [id: string, picture: string]

/** Each built-in mainnet: its name in the token metadata, and the picture of its own currency. */
const mainnets: Record<string, [platform: string, coin: string]> = {
  'eip155:1': ['ethereum', 'token:ETH'],
  'eip155:8453': ['base', 'token:ETH'],
  'eip155:42161': ['arbitrum-one', 'token:ETH'],
  'eip155:10': ['optimistic-ethereum', 'token:ETH'],
  'eip155:137': ['polygon-pos', 'network:polygon'],
  'eip155:56': ['binance-smart-chain', 'token:BNB'],
  'eip155:43114': ['avalanche', 'token:AVAX'],
  'eip155:100': ['xdai', 'token:DAI'],
  'eip155:42220': ['celo', 'network:celo'],
  'eip155:59144': ['linea', 'token:ETH'],
  'eip155:534352': ['scroll', 'token:ETH'],
  'eip155:324': ['zksync', 'token:ETH'],
  'eip155:130': ['unichain', 'token:ETH'],
  'eip155:80094': ['berachain', 'network:berachain'],
  'solana:5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp': ['solana', 'network:solana'],
  'bip122:000000000019d6689c085ae165831e93': ['bitcoin', 'network:bitcoin'],
}

/** The package lists none of these. */
const testnets: Entry[] = [
  ['solana:EtWTRABZaYq6iMfeYKouRu166VU2xqa1', 'network:solana'],
  ['solana:4uhcVJyU9pJkvQyS88uRDiswHXSCkY3z', 'network:solana'],
  ['bip122:000000000933ea01ad0ee984209779ba', 'network:bitcoin'],
  ['bip122:00000000da84f2bafbbc53dee25a72ae', 'network:bitcoin'],
  ['bip122:00000008819873e925422c1ff0f99f7c', 'network:bitcoin'],
  ['bip122:0f9188f13cb7b2c71f2a335e3a4fc328', 'network:bitcoin'],
]

/** Every app's build carries the tokens, so only the largest are taken. */
const lowestRank = 300

const listed = networks.flatMap(({ chainId, caip2id, filePath, nativeCoinId }) => {
  const id = typeof chainId === 'number' ? `eip155:${chainId}` : caip2id
  return id && /^(eip155|solana|bip122|polkadot|cosmos):/.test(id)
    ? [{ id, filePath, nativeCoinId }]
    : []
})
const largest = tokens
  .filter(({ marketCapRank }) => marketCapRank <= lowestRank)
  .toSorted((a, b) => (a.marketCapRank || lowestRank) - (b.marketCapRank || lowestRank))
const logins = 'google x farcaster discord apple github facebook gitlab twitch telegram okta auth0'

/** Where two entries have one id, the first counts. */
export const sources: Record<MarkKind, Entry[]> = {
  wallet: [
    ...wallets.flatMap(({ id, name, filePath }): Entry[] => [
      [id, filePath],
      [name, filePath],
    ]),
    // Wallets whose maker's mark is filed under something else.
    ['Uniswap', 'exchange:uniswap'],
    ['Bitget', 'exchange:bitget'],
    ['Binance', 'exchange:binance'],
    ['SafePal', 'token:SFP'],
    ['MathWallet', 'token:MATH'],
    ['Flow', 'token:FLOW'],
    ['Brave', 'brand:brave'],
    ['Base Account', 'network:base'],
  ],
  login: logins.split(' ').map((slug) => [slug, `brand:${slug}`]),
  network: [
    ['eip155', 'network:ethereum'],
    ['solana', 'network:solana'],
    ['bip122', 'network:bitcoin'],
    ['polkadot', 'network:polkadot'],
    ['cosmos', 'network:cosmos'],
    ...testnets,
    ...listed.map(({ id, filePath }): Entry => [id, filePath]),
  ],
  coin: [
    ...Object.entries(mainnets).map(([id, [, coin]]): Entry => [id, coin]),
    ...testnets,
    ...listed.flatMap(({ id, nativeCoinId }): Entry[] => {
      const coin = largest.find((token) => token.id === nativeCoinId)
      return coin ? [[id, coin.filePath]] : []
    }),
  ],
  token: largest.flatMap(({ addresses, filePath }) =>
    Object.entries(mainnets).flatMap(([id, [platform]]): Entry[] => {
      const address = addresses[platform]
      return address ? [[`${id}/${address}`, filePath]] : []
    }),
  ),
}

/** These may be on the first view, so each is fetched by itself. */
export const loadAlone: ReadonlySet<string> = new Set(
  [...sources.wallet, ...sources.login, ...sources.network.filter(([id]) => id in mainnets)].map(
    ([, picture]) => picture,
  ),
)

/** A picture as SVG of 24 by 24 with a background, or `undefined` where the package has none such. */
export async function readPicture(picture: string): Promise<string | undefined> {
  const [folder, name] = picture.split(':')
  if (folder === 'brand') {
    const glyph = readFileSync(
      new URL(import.meta.resolve(`simple-icons/icons/${name}.svg`)),
      'utf8',
    )
    const hex = brands.find(({ slug }) => slug === name)?.hex
    return glyph.replace(
      /<title>.*?<\/title><path/,
      `<path fill="#${hex}" d="M0 0h24v24H0z"/><path fill="#fff" transform="matrix(.6 0 0 .6 4.8 4.8)"`,
    )
  }
  const file = new URL(
    import.meta.resolve(`@web3icons/core/svgs/${folder}s/background/${name}.svg.js`),
  )
  return existsSync(file) ? (await import(file.href)).default : undefined
}
