import type { LatchkeyState } from '@latchkey/core'
import { type ComponentType, createElement } from 'react'
import { LazyLogin } from '../auth/lazy-login.tsx'
import type { ConnectMethod } from './use-connect-view.ts'
import { WalletSection } from './wallet-list.tsx'

/** `disabled` is set until the legal checkbox is ticked. */
type Section = ComponentType<{ disabled: boolean }>

export const canLogIn = ({ connectors, accounts, modal: { namespace } }: LatchkeyState): boolean =>
  connectors.some(
    ({ id, type, namespaces }) =>
      type === 'AUTH' &&
      namespaces.some(
        (one) => (!namespace || one === namespace) && accounts[one]?.connectorId !== id,
      ),
  )

/** The sections of the Connect view. */
export const sections: Record<ConnectMethod, Section> = {
  email: (props) => createElement(LazyLogin, { kind: 'email', ...props }),
  social: (props) => createElement(LazyLogin, { kind: 'social', ...props }),
  wallet: WalletSection,
}
