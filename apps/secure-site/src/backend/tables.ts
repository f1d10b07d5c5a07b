import type { Migration } from '@latchkey/server'
import { boolean, date, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core'

const zoned = { withTimezone: true } as const

export const signingKeys = pgTable('site_signing_keys', {
  generation: integer('generation').primaryKey(),
  sealedKey: text('sealed_key').notNull(),
  /** Set once the key has stopped signing. It is published until then. */
  expiresAt: timestamp('expires_at', zoned),
})

export const apiKeys = pgTable('site_api_keys', {
  id: text('id').primaryKey(),
  projectId: text('project_id').notNull(),
  hash: text('hash').notNull(),
  createdAt: timestamp('created_at', zoned).notNull(),
  mac: text('mac').notNull(),
})

export const webhooks = pgTable('site_webhooks', {
  projectId: text('project_id').primaryKey(),
  /** The URL is sealed with the secret, so writing to the database cannot redirect events. */
  sealedTarget: text('sealed_target').notNull(),
})

export const events = pgTable('site_events', {
  id: text('id').primaryKey(),
  projectId: text('project_id').notNull(),
  sealedBody: text('sealed_body').notNull(),
  /** It ends the user's logins at the app, so it cannot wait for a long backoff. */
  urgent: boolean('urgent').notNull(),
  tries: integer('tries').notNull().default(0),
  nextTryAt: timestamp('next_try_at', zoned).notNull(),
  expiresAt: timestamp('expires_at', zoned).notNull(),
})

export const issuers = pgTable('site_issuers', {
  projectId: text('project_id').primaryKey(),
  issuer: text('issuer').notNull(),
  audience: text('audience').notNull(),
  jwksUrl: text('jwks_url').notNull(),
  mac: text('mac').notNull(),
})

/** Users made through the API who have not logged in yet. Nobody has proved their email. */
export const invitations = pgTable('site_invitations', {
  userId: text('user_id').primaryKey(),
})

/** Finds users by an email that a provider vouched for, which is no login of its own. */
export const userEmails = pgTable('site_user_emails', {
  lookup: text('lookup').notNull(),
  userId: text('user_id').notNull(),
})

export const activeDays = pgTable('site_active_days', {
  projectId: text('project_id').notNull(),
  day: date('day').notNull(),
  /** A keyed hash of the user and the day, so a row says nothing once its user is deleted. */
  visitor: text('visitor').notNull(),
  expiresAt: timestamp('expires_at', zoned).notNull(),
})

export const backendExpiries = [signingKeys.expiresAt, events.expiresAt, activeDays.expiresAt]

export const backendMigration: Migration = {
  id: 'backend/1',
  sql: `
    create table site_signing_keys (
      generation integer primary key,
      sealed_key text not null,
      expires_at timestamptz
    );
    create table site_api_keys (
      id text primary key,
      project_id text not null references site_projects on delete cascade,
      hash text not null unique,
      created_at timestamptz not null,
      mac text not null
    );
    create table site_webhooks (
      project_id text primary key references site_projects on delete cascade,
      sealed_target text not null
    );
    create table site_events (
      id text primary key,
      project_id text not null references site_webhooks on delete cascade,
      sealed_body text not null,
      urgent boolean not null,
      tries integer not null default 0,
      next_try_at timestamptz not null,
      expires_at timestamptz not null
    );
    create index on site_events (project_id, urgent, next_try_at);
    create index on site_events (next_try_at);
    create index on site_events (expires_at);
    create table site_issuers (
      project_id text primary key references site_projects on delete cascade,
      issuer text not null,
      audience text not null,
      jwks_url text not null,
      mac text not null
    );
    create table site_invitations (
      user_id text primary key references site_users on delete cascade
    );
    create table site_user_emails (
      lookup text not null,
      user_id text not null references site_users on delete cascade,
      primary key (lookup, user_id)
    );
    create index on site_user_emails (user_id);
    create table site_active_days (
      project_id text not null references site_projects on delete cascade,
      day date not null,
      visitor text not null,
      expires_at timestamptz not null,
      primary key (project_id, day, visitor)
    );
    create index on site_active_days (expires_at);
    create index on site_users (project_id, created_at, id);
    create index on site_wallets (lower(evm_address));
    create index on site_wallets (solana_address);
    create index on site_smart_accounts (lower(address));`,
}
