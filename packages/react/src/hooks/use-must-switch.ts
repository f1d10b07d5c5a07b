import { useCore, useLatchkeyState } from '../provider/context.ts'
import type { NamespaceParams } from './use-account.ts'

/** Whether the visitor has to leave the wallet's network before going on. */
export function useMustSwitch({ namespace }: NamespaceParams): boolean {
  const { networks } = useCore()
  return useLatchkeyState((state) => networks.mustSwitch(namespace, state))
}
