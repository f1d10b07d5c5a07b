import type { WalletStorage } from '../scripted/memory.ts'
import type { PromptControl } from '../scripted/prompts.ts'
import { registerStandardWallet } from '../scripted/standard.ts'
import type { AddressType } from './keys.ts'
import { installLeather } from './leather.ts'
import type { BitcoinNetworkName } from './networks.ts'
import { createStandardWallet } from './standard.ts'
import { installOkx, installUnisat } from './unisat.ts'
import { createVault, type Vault } from './vault.ts'
import { installXverse } from './xverse.ts'

/** Whose API a Bitcoin test wallet speaks. */
export type BitcoinDialect = 'standard' | 'xverse' | 'leather' | 'unisat' | 'okx'

/** How a Bitcoin test wallet starts out. */
export interface BitcoinWalletOptions {
  /** Which wallet's API it speaks. Default: `standard`. */
  dialect?: BitcoinDialect
  /** UniSat and OKX announce no name, so there it only keeps stored states apart. */
  name?: string
  /** Default: `regtest`, which UniSat and OKX lack. */
  network?: BitcoinNetworkName
  /** Which `bitcoinKey` it starts on. */
  account?: number
  /** Default: `p2sh` for Xverse, else `p2wpkh`. */
  paymentType?: AddressType
  /** Where the wallet's own transfers find coins and are broadcast. */
  esploraUrl?: string
  /** Keeps the site's permission across reloads. */
  storage?: WalletStorage
}

/** A Bitcoin wallet that a test controls. */
export interface BitcoinTestWallet extends PromptControl {
  /** The payment address. */
  readonly address: string
  /** UniSat and OKX do not share it. */
  readonly ordinalsAddress: string
  /** Puts the wallet where the real one would be. */
  install(target?: EventTarget): void
  setAccount(index: number, options?: { emit?: boolean }): void
  setNetwork(network: BitcoinNetworkName, options?: { emit?: boolean }): void
  setLocked(locked: boolean): void
}

const installers: Record<BitcoinDialect, (vault: Vault, target: EventTarget) => void> = {
  standard: (vault, target) => registerStandardWallet(createStandardWallet(vault), target),
  xverse: installXverse,
  leather: installLeather,
  unisat: installUnisat,
  okx: installOkx,
}

/** A wallet that signs for real and is as strict about units and encodings as its namesake's docs. */
export function createBitcoinWallet(options: BitcoinWalletOptions = {}): BitcoinTestWallet {
  const { dialect = 'standard', name = 'Bitcoin Test Wallet', network = 'regtest' } = options
  const { account = 0, paymentType = dialect === 'xverse' ? 'p2sh' : 'p2wpkh' } = options
  const { esploraUrl, storage } = options
  const vault = createVault({ name, network, account, paymentType, esploraUrl, storage })
  return {
    ...vault.control,
    get address() {
      return vault.keys()[0].address
    },
    get ordinalsAddress() {
      return vault.keys()[1].address
    },
    install: (target = window) => installers[dialect](vault, target),
    setAccount: (index, { emit } = {}) => vault.update({ index }, emit),
    setNetwork: (network, { emit } = {}) => vault.update({ network }, emit),
    setLocked: (locked) => vault.update({ locked }),
  }
}
