import { bigint, integer, jsonb, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import { backendExpiries } from '../backend/tables.ts'
import type { ProjectSettings } from '../projects/tables.ts'
import { smartExpiries } from '../smart/tables.ts'

const zoned = { withTimezone: true } as const

export const keyring = pgTable('site_keyring', {
  name: text('name').primaryKey(),
  wrapped: text('wrapped').notNull(),
  masterVersion: integer('master_version').notNull(),
  masterFingerprint: text('master_fingerprint'),
})

export const projects = pgTable('site_projects', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  origins: jsonb('origins').$type<string[]>().notNull(),
  keyMode: text('key_mode').$type<'custodial' | 'passkey'>().notNull(),
  settings: jsonb('settings')
    .$type<ProjectSettings>()
    .notNull()
    .default({ smartAccount: 'eip7702' }),
})

export const users = pgTable('site_users', {
  id: text('id').primaryKey(),
  projectId: text('project_id').notNull(),
  createdAt: timestamp('created_at', zoned).notNull(),
  firstEnrolledAt: timestamp('first_enrolled_at', zoned),
  exportedAt: timestamp('exported_at', zoned),
  frozenAt: timestamp('frozen_at', zoned),
  deleteAt: timestamp('delete_at', zoned),
})

export const wallets = pgTable('site_wallets', {
  userId: text('user_id').primaryKey(),
  sealedEntropy: text('sealed_entropy').notNull(),
  /** Null in passkey mode, where only the user's passkeys wrap the wallet's key. */
  wrappedKey: text('wrapped_key'),
  masterVersion: integer('master_version'),
  /** Null too for a wallet that is older than fingerprints, until the next rotation. */
  masterFingerprint: text('master_fingerprint'),
  evmAddress: text('evm_address').$type<`0x${string}`>().notNull(),
  solanaAddress: text('solana_address').notNull(),
  accountType: text('account_type').$type<'eoa' | 'smartAccount'>().notNull(),
  mac: text('mac').notNull(),
})

export const identities = pgTable('site_identities', {
  /** A keyed hash of the project, the provider and the subject. */
  lookup: text('lookup').primaryKey(),
  userId: text('user_id').notNull(),
  provider: text('provider').notNull(),
  sealedProfile: text('sealed_profile').notNull(),
  createdAt: timestamp('created_at', zoned).notNull(),
  mac: text('mac').notNull(),
})

export const enrolments = pgTable('site_enrolments', {
  id: text('id').primaryKey(),
  browser: text('browser').notNull(),
  secretHash: text('secret_hash').notNull(),
  userId: text('user_id').notNull(),
  label: text('label').notNull(),
  createdAt: timestamp('created_at', zoned).notNull(),
  lastUsedAt: timestamp('last_used_at', zoned),
  expiresAt: timestamp('expires_at', zoned).notNull(),
  mac: text('mac').notNull(),
})

export const passkeys = pgTable('site_passkeys', {
  id: text('id').primaryKey(),
  userId: text('user_id').notNull(),
  publicKey: text('public_key').notNull(),
  counter: bigint('counter', { mode: 'number' }).notNull(),
  wrappedKey: text('wrapped_key'),
  label: text('label').notNull(),
  createdAt: timestamp('created_at', zoned).notNull(),
  mac: text('mac').notNull(),
})

export const sessions = pgTable('site_sessions', {
  tokenHash: text('token_hash').primaryKey(),
  userId: text('user_id').notNull(),
  provider: text('provider').notNull(),
  origin: text('origin').notNull(),
  /** Null for a cross-site frame, which has no cookie. */
  browser: text('browser'),
  expiresAt: timestamp('expires_at', zoned).notNull(),
  mac: text('mac').notNull(),
})

/** Kept for as long as the login would have lasted, so that its browser can be told why it ended. */
export const endedSessions = pgTable('site_ended_sessions', {
  tokenHash: text('token_hash').primaryKey(),
  reason: text('reason').notNull(),
  expiresAt: timestamp('expires_at', zoned).notNull(),
})

export const requests = pgTable('site_requests', {
  key: text('key').primaryKey(),
  /** The login whose end deletes it. Null once funds may have moved, since both sides must hear. */
  session: text('session'),
  sealedBody: text('sealed_body').notNull(),
  state: text('state').$type<'pending' | 'signed' | 'settled' | 'delivered'>().notNull(),
  sealedOutcome: text('sealed_outcome'),
  /** How often any replica has begun to send the signed bytes. */
  tries: integer('tries').notNull().default(0),
  expiresAt: timestamp('expires_at', zoned).notNull(),
})

export const tickets = pgTable('site_tickets', {
  key: text('key').primaryKey(),
  sealedBody: text('sealed_body'),
  count: integer('count').notNull().default(0),
  expiresAt: timestamp('expires_at', zoned).notNull(),
})

export const audit = pgTable('site_audit', {
  id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  at: timestamp('at', zoned).notNull(),
  actor: text('actor').notNull(),
  action: text('action').notNull(),
  subject: text('subject').notNull(),
  detail: text('detail').notNull(),
})

export const expiries = [
  tickets.expiresAt,
  requests.expiresAt,
  sessions.expiresAt,
  endedSessions.expiresAt,
  enrolments.expiresAt,
  ...smartExpiries,
  ...backendExpiries,
]
