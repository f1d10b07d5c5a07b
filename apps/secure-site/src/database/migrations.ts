import type { Migration } from '@latchkey/server'
import { backendMigration } from '../backend/tables.ts'
import { projectsMigration } from '../projects/tables.ts'
import { smartMigration } from '../smart/tables.ts'

/** Released migrations are never edited: add another after them. */
export const migrations: readonly Migration[] = [
  {
    id: 'wallets/1',
    sql: `
      create table site_keyring (
        name text primary key,
        wrapped text not null,
        master_version integer not null
      );
      create table site_projects (
        id text primary key,
        name text not null,
        origins jsonb not null,
        key_mode text not null
      );
      create table site_users (
        id text primary key,
        project_id text not null references site_projects on delete restrict on update restrict,
        created_at timestamptz not null,
        first_enrolled_at timestamptz,
        exported_at timestamptz,
        frozen_at timestamptz,
        delete_at timestamptz
      );
      create index on site_users (project_id);
      create index on site_users (delete_at) where delete_at is not null;
      create table site_wallets (
        user_id text primary key references site_users on delete cascade,
        sealed_entropy text not null,
        wrapped_key text,
        master_version integer,
        evm_address text not null,
        solana_address text not null,
        account_type text not null,
        mac text not null
      );
      create index on site_wallets (master_version);
      create table site_identities (
        lookup text primary key,
        user_id text not null references site_users on delete cascade,
        provider text not null,
        sealed_profile text not null,
        created_at timestamptz not null,
        mac text not null,
        unique (user_id, provider)
      );
      create table site_enrolments (
        id text primary key,
        browser text not null,
        secret_hash text not null,
        user_id text not null references site_users on delete cascade,
        label text not null,
        created_at timestamptz not null,
        expires_at timestamptz not null,
        mac text not null,
        unique (browser, user_id)
      );
      create index on site_enrolments (user_id);
      create index on site_enrolments (expires_at);
      create table site_passkeys (
        id text primary key,
        user_id text not null references site_users on delete cascade,
        public_key text not null,
        counter bigint not null,
        wrapped_key text,
        label text not null,
        created_at timestamptz not null,
        mac text not null
      );
      create index on site_passkeys (user_id);
      create table site_sessions (
        token_hash text primary key,
        user_id text not null references site_users on delete cascade,
        provider text not null,
        origin text not null,
        expires_at timestamptz not null,
        mac text not null
      );
      create index on site_sessions (user_id);
      create index on site_sessions (expires_at);
      create table site_requests (
        key text primary key,
        session text not null references site_sessions on delete cascade,
        sealed_body text not null,
        state text not null,
        sealed_outcome text,
        expires_at timestamptz not null
      );
      create index on site_requests (session);
      create index on site_requests (expires_at);
      create table site_tickets (
        key text primary key,
        sealed_body text,
        count integer not null default 0,
        expires_at timestamptz not null
      );
      create index on site_tickets (expires_at);
      create table site_audit (
        id bigint primary key generated always as identity,
        at timestamptz not null,
        actor text not null,
        action text not null,
        subject text not null,
        detail text not null
      );`,
  },
  smartMigration,
  {
    id: 'wallets/2',
    sql: 'alter table site_requests add column tries integer not null default 0;',
  },
  {
    id: 'fingerprints/1',
    sql: `
      alter table site_keyring add column master_fingerprint text;
      alter table site_wallets add column master_fingerprint text;`,
  },
  {
    id: 'sign-outs/1',
    sql: `
      alter table site_enrolments add column last_used_at timestamptz;
      alter table site_sessions add column browser text;
      create table site_ended_sessions (
        token_hash text primary key,
        reason text not null,
        expires_at timestamptz not null
      );
      create index on site_ended_sessions (expires_at);`,
  },
  { id: 'requests/1', sql: 'alter table site_requests alter column session drop not null;' },
  projectsMigration,
  backendMigration,
]
