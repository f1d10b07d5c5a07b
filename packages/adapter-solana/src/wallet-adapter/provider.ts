'use client'

import type { Latchkey } from '@latchkey/core'
import type { Adapter, WalletError } from '@solana/wallet-adapter-base'
import { WalletContext, type WalletContextState } from '@solana/wallet-adapter-react'
import {
  createElement,
  type ReactElement,
  type ReactNode,
  useEffect,
  useMemo,
  useSyncExternalStore,
} from 'react'
import { Bridge } from './bridge.ts'

/** The props of `LatchkeyWalletProvider`. */
export interface LatchkeyWalletProviderProps {
  client: Latchkey
  /** As on `WalletProvider`. */
  onError?: ((error: WalletError, adapter?: Adapter) => void) | undefined
  children?: ReactNode
}

type Fixed = Omit<WalletContextState, 'publicKey' | 'connected' | 'connecting'>

function describe(adapter: Bridge): Fixed {
  const wallet = { adapter, readyState: adapter.readyState }
  return {
    autoConnect: true,
    wallet,
    wallets: [wallet],
    disconnecting: false,
    // There is one wallet to select, and the choice among real ones is made in the modal.
    select: (name) => void (name ? adapter.connect() : adapter.disconnect()).catch(() => {}),
    connect: adapter.connect.bind(adapter),
    disconnect: adapter.disconnect.bind(adapter),
    sendTransaction: adapter.sendTransaction.bind(adapter),
    signTransaction: adapter.signTransaction.bind(adapter),
    signAllTransactions: adapter.signAllTransactions.bind(adapter),
    signMessage: adapter.signMessage.bind(adapter),
    signIn: undefined,
  }
}

/**
 * Takes the place of wallet-adapter's `WalletProvider`, so that `useWallet()` and
 * `useAnchorWallet()` work on Latchkey's Solana connection.
 */
export function LatchkeyWalletProvider({
  client,
  onError,
  children,
}: LatchkeyWalletProviderProps): ReactElement {
  const bridge = useMemo(() => new Bridge(client), [client])
  const fixed = useMemo(() => describe(bridge), [bridge])
  const publicKey = useSyncExternalStore(
    client.subscribe,
    () => bridge.publicKey,
    () => null,
  )
  const connecting = useSyncExternalStore(
    client.subscribe,
    () => bridge.connecting,
    () => false,
  )

  useEffect(() => bridge.follow(), [bridge])
  useEffect(() => {
    const listener = (error: WalletError): void => onError?.(error, bridge)
    bridge.on('error', listener)
    return () => void bridge.off('error', listener)
  }, [bridge, onError])

  const value = useMemo(
    () => ({ ...fixed, publicKey, connecting, connected: !!publicKey }),
    [fixed, publicKey, connecting],
  )
  return createElement(WalletContext.Provider, { value }, children)
}
