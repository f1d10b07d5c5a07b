import { currentDevice } from '@latchkey/core/pairing'
import type { ReactElement } from 'react'
import { AllWallets } from '../directory/all-wallets.tsx'
import { useConfig } from '../hooks/use-controls.ts'
import { ScanOnly } from './views.tsx'

/** The first view of an app with no adapter. A phone cannot scan its own screen, so it gets the list. */
export function ConnectingWalletConnectBasic(): ReactElement {
  const { features } = useConfig().options
  return currentDevice() !== 'desktop' && features?.allWallets !== false ? (
    <AllWallets />
  ) : (
    <ScanOnly />
  )
}
