import type { Namespace } from '../../base/caip.ts'
import type { Context } from '../../kernel/context.ts'

/** The connector that the modal would pair through now, and on which namespace. */
export function pairingTarget(
  { config, state }: Pick<Context, 'config' | 'state'>,
  only: Namespace | undefined = state.modal.namespace,
): { connectorId: string; namespace: Namespace } | undefined {
  for (const namespace of only ? [only] : [state.activeNamespace, ...config.adapters.keys()]) {
    const connector = config.options.connectors?.find(
      ({ pairing, namespaces }) => pairing && namespaces.includes(namespace),
    )
    if (connector) return { connectorId: connector.id, namespace }
  }
  return undefined
}
