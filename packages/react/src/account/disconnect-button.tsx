import type { Namespace } from '@latchkey/core'
import { accountMessages } from '@latchkey/core/messages/account'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Button, Icon } from '@latchkey/ui'
import { LogOut } from 'lucide'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useModalControls } from '../hooks/use-controls.ts'
import { useToasts } from '../hooks/use-feedback.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'

/** Ends the wallet in front. One pairing or login ends on all its chains with one press. */
export function DisconnectButton(): ReactElement {
  const client = useLatchkey()
  const modal = useModalControls()
  const toasts = useToasts()
  const t = useTranslate({ ...modalMessages, ...accountMessages })
  const explain = useExplain({})
  const { namespace, connectorId } = useAccount()
  const accounts = useLatchkeyState((state) => state.accounts)
  const connector = useConfig().options.connectors?.find(({ id }) => id === connectorId)
  const others = Object.values(accounts).filter((a) => a.address && a.namespace !== namespace)
  const siblings = others.filter(
    (a) => connector?.sharedConnection && a.connectorId === connectorId,
  )

  async function disconnect(namespaces: Namespace[]): Promise<void> {
    await Promise.all(namespaces.map((item) => client.disconnect({ namespace: item }))).catch(
      (error) => {
        // The modal closed with the connection, and a toast shows only in it.
        const { open, inline } = client.getState().modal
        if (!open && !inline) modal.open()
        toasts.show({ variant: 'error', message: explain(error) })
      },
    )
  }

  const button = (label: string, namespaces: Namespace[]): ReactElement => (
    <Button variant="quiet" onClick={() => disconnect(namespaces)}>
      <Icon of={LogOut} className="lk-forward" />
      {label}
    </Button>
  )
  const named = (chain: string): string => t('account.disconnectFrom', { chain })
  const thisChain = named(t(`modal.namespace.${namespace}`))
  if (!siblings.length)
    return button(others.length ? thisChain : t('account.disconnect'), [namespace])

  // The one in front goes last, so that no other comes to the front on its way out.
  const all = [...siblings.map((account) => account.namespace), namespace]
  const label =
    others.length > siblings.length ? named(connector?.name ?? '') : t('account.disconnect')
  return button(label, all)
}
