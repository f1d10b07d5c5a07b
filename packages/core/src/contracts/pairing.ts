import type { Namespace } from '../base/caip.ts'
import type { AlertKind } from '../kernel/feedback/alerts.ts'
import type { Metadata } from '../kernel/options.ts'
import type { AdapterHost } from './adapter.ts'
import type { Network } from './network.ts'

/** How to bring a wallet's app to the front. */
export interface WalletLink {
  readonly name: string
  readonly href: string
}

/** The link that a wallet has to scan or open, while a pairing waits. */
export interface PairingState {
  /** What a wallet scans or opens. Missing while it is being made. */
  uri?: string | undefined
  /** When a fresh one replaces it, in ms. */
  expiresAt?: number | undefined
  /** What became of the one before. */
  renewed?: 'expired' | 'declined' | 'unsupported' | undefined
}

/** One pairing, from its first code until a wallet approves or it is given up. */
export interface PairingRun {
  /** Aborts when the visitor leaves the pairing views. */
  readonly signal: AbortSignal
  show(state: PairingState): void
  /** Gives the link that the visitor followed to their wallet, if they did. */
  approved(): WalletLink | undefined
  fail(error: unknown): void
  /** Whether a wallet that lacks the namespace asked for may connect on another. */
  readonly anyNamespace: boolean
  /** Gives up this request, and asks the connector again for another namespace. */
  continueOn(namespace: Namespace): void
}

/** What core offers a connector that pairs by QR code or link. */
export interface PairingHost extends Pick<AdapterHost, 'networks' | 'rpc'> {
  readonly metadata: Metadata
  /** False when the app asked that nothing be kept between visits. */
  readonly persistent: boolean
  getNetwork(namespace: Namespace): Network
  /** With `inModal`, opens the modal on the code unless it is there already. */
  begin(params: { namespace: Namespace; inModal: boolean; signal: AbortSignal }): PairingRun
  /**
   * Call as a request starts. The function it gives takes the visitor to their wallet, or offers to
   * until `signal` aborts; call that once the request is on its way.
   */
  prepareAppSwitch(signal: AbortSignal): (link: WalletLink) => void
  /** The approved networks have changed. */
  changed(namespace: Namespace): void
  /** The wallet has ended the connection. */
  ended(namespace: Namespace): void
  alert(kind: AlertKind): void
  on(event: 'focus' | 'destroy', listener: () => void): () => void
}

/** For connectors that reach a wallet through a code to scan or a link to open. */
export interface Pairing {
  /** Called by `createLatchkey`, on servers too. */
  attach(loadHost: () => Promise<PairingHost>): void
  /** Fetches the connector's code, because a pairing is about to start. It contacts nobody. */
  preload?(): Promise<unknown>
  /**
   * Pairs with a second wallet while the first still serves the namespace. Once it resolves, core
   * disconnects the first and calls `connect`, which gives the second with no further prompt.
   */
  pairAnother?(params: { namespace: Namespace; signal: AbortSignal }): Promise<void>
}
