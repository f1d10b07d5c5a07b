import type { Wallet } from '@latchkey/core'
import { listWallets } from '@latchkey/core/internal'
import { useMemo } from 'react'
import { useLatchkeyState } from '../provider/context.ts'
import type { NamespaceParams } from './use-account.ts'
import { useConfig } from './use-controls.ts'

/** The wallets that the modal would list, in its order, one entry per wallet. */
export function useWallets({ namespace }: NamespaceParams = {}): readonly Wallet[] {
  const { features } = useConfig().options
  const connectors = useLatchkeyState((state) => state.connectors)
  const recentConnectorIds = useLatchkeyState((state) => state.recentConnectorIds)
  const accounts = useLatchkeyState((state) => state.accounts)
  return useMemo(
    () => listWallets({ connectors, recentConnectorIds, accounts }, { namespace, features }),
    [connectors, recentConnectorIds, accounts, namespace, features],
  )
}
