import type { Features, Namespace, Wallet } from '@latchkey/core'
import {
  chooseWallet,
  connectInView,
  connectMethodOrder,
  directoryOffer,
  mayConnect,
  type Views,
} from '@latchkey/core/internal'
import { useReducer } from 'react'
import { useCore, useLatchkeyState } from '../provider/context.ts'

export type ConnectMethod = NonNullable<Features['connectMethodOrder']>[number]

interface ConnectView {
  /** The sections to draw, in order. */
  order: readonly ConnectMethod[]
  /** False until the legal checkbox is ticked. */
  allowed: boolean
  /** Which of the directory's wallets can be reached. */
  offer: ReturnType<typeof directoryOffer>
  retry(params: Views['ConnectingExternal']): void
}

export function useConnectView(): ConnectView {
  const core = useCore()
  const connectors = useLatchkeyState((state) => state.connectors)
  return {
    order: connectMethodOrder(connectors, core.config.options.features),
    allowed: useLatchkeyState(() => mayConnect(core)),
    offer: useLatchkeyState(() => directoryOffer(core)),
    retry: (params) => connectInView(core, { view: 'ConnectingExternal', params }, params),
  }
}

export function useChooseWallet(): (wallet: Wallet, namespace?: Namespace) => void {
  const core = useCore()
  return (wallet, namespace) => chooseWallet(core, wallet, namespace)
}

export function useTerms(): [accepted: boolean, accept: (accepted: boolean) => void] {
  const { state } = useCore()
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  return [
    useLatchkeyState(({ modal }) => modal.legalAccepted),
    (accepted) => {
      state.modal.legalAccepted = accepted
      // React resets a controlled box that has not changed by the end of the click; the store tells later.
      redraw()
    },
  ]
}
