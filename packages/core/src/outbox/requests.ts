import type { ReadableStore } from '../base/store.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { outbox } from './outbox.ts'
import type { OutboxRequest } from './record.ts'

/**
 * The recent requests to spend that this browser has put to a wallet, newest first. They are shared
 * by tabs and outlast a reload.
 *
 * @example
 * const inDoubt = walletRequests(latchkey).get().list.filter(({ status }) => status === 'unknown')
 */
export const walletRequests: (client: Latchkey) => ReadableStore<{ list: OutboxRequest[] }> = outbox
