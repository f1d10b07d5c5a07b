import type { SmartSession } from '@latchkey/core/sessions'
import type { Migration } from '@latchkey/server'
import { jsonb, pgTable, text, timestamp } from 'drizzle-orm/pg-core'

export const smartSessions = pgTable('gateway_smart_sessions', {
  projectId: text('project_id').notNull(),
  /** CAIP-10, in lower case. */
  account: text('account').notNull(),
  pci: text('pci').notNull(),
  session: jsonb('session').$type<SmartSession>().notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
})

export const migrations: Migration[] = [
  {
    id: 'sessions/1',
    sql: `
      create table gateway_smart_sessions (
        project_id text not null,
        account text not null,
        pci text not null,
        session jsonb not null,
        expires_at timestamptz not null,
        primary key (project_id, account, pci)
      );
      create index on gateway_smart_sessions (expires_at)`,
  },
]
