import type { Migration } from '@latchkey/server'
import { and, eq, type SQL } from 'drizzle-orm'
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import type { Abi } from 'viem'

export interface Brand {
  /** A digest of the logo, which changes its URL when it changes. */
  logo?: string | undefined
  accent?: string | undefined
  background?: string | undefined
  /** In pixels. */
  corners?: number | undefined
}

/** What an operator chooses for a project. None of it comes from an app. */
export interface ProjectSettings extends Brand {
  /** The kind that wallets get from now on. Projects that are older than the choice have `hybrid`. */
  smartAccount?: 'eip7702' | 'hybrid' | undefined
  /** New wallets start with this type, and nobody switches away from it. */
  accountType?: 'eoa' | 'smartAccount' | undefined
  /** Email logins run in the window, which also verifies the browser. */
  loginInWindow?: boolean | undefined
}

export const logos = pgTable('site_logos', {
  projectId: text('project_id').primaryKey(),
  type: text('type').notNull(),
  base64: text('base64').notNull(),
})

export const contracts = pgTable('site_contracts', {
  projectId: text('project_id').notNull(),
  networkId: text('network_id').notNull(),
  /** With its checksum. */
  address: text('address').notNull(),
  name: text('name').notNull(),
  abi: jsonb('abi').$type<Abi>().notNull(),
})

export const contractAt = (key: {
  projectId: string
  networkId: string
  address: string
}): SQL | undefined =>
  and(
    eq(contracts.projectId, key.projectId),
    eq(contracts.networkId, key.networkId),
    eq(contracts.address, key.address),
  )

export const projectsMigration: Migration = {
  id: 'projects/1',
  sql: `
    alter table site_projects add column settings jsonb not null default '{}';
    alter table site_projects alter column settings set default '{"smartAccount":"eip7702"}';
    create table site_logos (
      project_id text primary key references site_projects on delete cascade,
      type text not null,
      base64 text not null
    );
    create table site_contracts (
      project_id text not null references site_projects on delete cascade,
      network_id text not null,
      address text not null,
      name text not null,
      abi jsonb not null,
      primary key (project_id, network_id, address)
    );`,
}
