import type { LatchkeyState } from '@latchkey/core'
import { type ComponentType, createElement } from 'react'
import { LazyLogin } from '../auth/lazy-login.tsx'
import type { ConnectMethod } from './use-connect-view.ts'
import { WalletSection } from './wallet-list.tsx'

interface Method {
  isOffered(state: LatchkeyState): boolean
  /** `disabled` is set until the legal checkbox is ticked. */
  Section: ComponentType<{ disabled: boolean }>
}

const canLogIn: Method['isOffered'] = ({ connectors, accounts, modal: { namespace } }) =>
  connectors.some(
    ({ id, type, namespaces }) =>
      type === 'AUTH' &&
      namespaces.some(
        (one) => (!namespace || one === namespace) && accounts[one]?.connectorId !== id,
      ),
  )

const login = (kind: 'email' | 'social'): Method => ({
  isOffered: canLogIn,
  Section: (props) => createElement(LazyLogin, { kind, ...props }),
})

/** The sections of the Connect view. */
export const methods: Partial<Record<ConnectMethod, Method>> = {
  email: login('email'),
  social: login('social'),
  wallet: { isOffered: () => true, Section: WalletSection },
}
