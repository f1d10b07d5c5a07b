import { loaded } from '../../base/wait.ts'
import { gateway } from '../../data/api/gateway.ts'
import { createPagedLists, type PagedLists } from '../../data/api/paged.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { type ActivityEntry, toEntry } from './entry.ts'

/** An account's history on one network, newest first, less spam. It needs a gateway. */
export const activity: (client: Latchkey) => PagedLists<ActivityEntry> =
  /* @__PURE__ */ defineFeature((context, { client }) =>
    createPagedLists<ActivityEntry>(client, {
      idOf: ({ hash }) => hash,
      continues: (first, before) => before.some(({ hash }) => hash === first.at(-1)?.hash),
      onError: () => context.events.emit('track', { event: 'ERROR_FETCH_TRANSACTIONS' }),
      async load(query) {
        if (!gateway(client).configured) return undefined
        const { accountApi } = await loaded(import('../../data/api/account.ts'))
        const page = await accountApi(client).history(query)
        return page && { ...page, items: page.items.map(toEntry) }
      },
    }),
  )
