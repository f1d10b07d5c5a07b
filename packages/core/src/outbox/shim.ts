// All of the outbox that loads before the first click.
import { loaded } from '../base/wait.ts'
import type { Spender } from '../kernel/connection/wallet-actions.ts'
import type { Latchkey } from '../kernel/latchkey.ts'

export const spendLazily = async (
  client: Latchkey,
  ...args: Parameters<Spender>
): Promise<string> => (await loaded(import('./client-actions.ts'))).spendByClient(client, ...args)
