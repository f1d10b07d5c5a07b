import type { Connector } from '../contracts/connector.ts'
import type { Eip1193Provider } from '../contracts/providers.ts'

/** An EVM wallet that is installed in the browser. */
export interface BrowserWallet extends Connector {
  /** As the wallet gave it; pass it through `standardProvider` before use. */
  readonly provider: Eip1193Provider
}

/** The id of the wallet at `window.ethereum`, the same as wagmi's. */
export const injectedId = 'injected'

/** Most wallets also claim `isMetaMask`, so it comes last. */
const legacyNames = Object.entries({
  isRabby: 'Rabby',
  isBraveWallet: 'Brave Wallet',
  isCoinbaseWallet: 'Coinbase Wallet',
  isPhantom: 'Phantom',
  isTrust: 'Trust Wallet',
  isOkxWallet: 'OKX Wallet',
  isMetaMask: 'MetaMask',
})

const legacyName = (provider: object): string | undefined =>
  legacyNames.find(([flag]) => Reflect.get(provider, flag))?.[1]

function browserWallet(
  info: Pick<Connector, 'id' | 'name' | 'type' | 'imageUrl' | 'rdns'>,
  provider: Eip1193Provider,
): BrowserWallet {
  return { ...info, namespaces: ['eip155'], provider, connect: async () => provider }
}

/**
 * Reports the EIP-6963 wallets, and `window.ethereum` unless it is one of them. Gives the function
 * that stops listening.
 */
export function discoverEvmWallets(report: (wallets: BrowserWallet[]) => void): () => void {
  if (typeof window === 'undefined') return () => {}
  const announced = new Map<string, BrowserWallet>()
  let legacy: BrowserWallet | undefined

  function update(): void {
    const wallets = [...announced.values()]
    const provider = (window as { ethereum?: Eip1193Provider }).ethereum
    if (typeof provider?.request === 'function') {
      const name = legacyName(provider)
      if (legacy?.provider !== provider)
        legacy = browserWallet(
          { id: injectedId, name: name ?? 'Browser wallet', type: 'INJECTED' },
          provider,
        )
      // `window.ethereum` is often a proxy of the announced provider, which only its flags give away.
      const same = (wallet: BrowserWallet): boolean =>
        wallet.provider === provider || (!!name && legacyName(wallet.provider) === name)
      if (!wallets.some(same)) wallets.push(legacy)
    }
    report(wallets)
  }

  function onAnnounce(event: Event): void {
    const { info, provider } = (event as CustomEvent).detail ?? {}
    const { rdns, name, icon: imageUrl } = info ?? {}
    if (typeof provider?.request !== 'function' || typeof name !== 'string') return
    const id = typeof rdns === 'string' && rdns ? rdns : name
    if (announced.has(id)) return
    announced.set(id, browserWallet({ id, name, imageUrl, rdns: id, type: 'ANNOUNCED' }, provider))
    update()
  }

  const listeners = Object.entries({
    'eip6963:announceProvider': onAnnounce,
    // Wallets' own browsers inject late, and only some of them say so.
    'ethereum#initialized': update,
    load: update,
    focus: update,
  })
  for (const [event, listener] of listeners) window.addEventListener(event, listener)
  const timers = [1_000, 2_500].map((delay) => setTimeout(update, delay))
  window.dispatchEvent(new Event('eip6963:requestProvider'))
  update()
  return () => {
    for (const [event, listener] of listeners) window.removeEventListener(event, listener)
    timers.forEach(clearTimeout)
  }
}
