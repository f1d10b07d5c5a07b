import { findProject } from '../http/route.ts'
import type { Store } from '../site.ts'

/** The type that a project's new wallet is stored with. */
export async function firstAccountType(
  store: Store,
  projectId: string,
): Promise<'eoa' | 'smartAccount'> {
  const fixed = (await findProject(store, projectId))?.settings.accountType
  return fixed ?? (Object.keys(store.config.SMART_ACCOUNTS).length ? 'smartAccount' : 'eoa')
}
