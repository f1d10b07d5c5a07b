import { and, eq } from 'drizzle-orm'
import { type Command, type Input, refuse, toJson } from '../operator/command.ts'
import { requireProject } from '../operator/projects.ts'
import { cursorPattern, listUsers } from './find-users.ts'
import { findIssuer, saveIssuer } from './own-login/issuers.ts'
import { mostDays, readStats } from './stats.ts'
import { apiKeys, events, issuers, webhooks } from './tables.ts'
import { rotateSigningKey } from './tokens/signing-keys.ts'
import { readUserRecord, type UserRecord } from './user-record.ts'
import { createApiKey } from './users-api/keys.ts'
import { createSecret, findTarget, saveTarget } from './webhooks/target.ts'

function readUrl({ flags, store }: Input, name: 'url' | 'jwks'): string {
  const url = URL.parse(flags[name] ?? refuse(`--${name} is required.`))
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    refuse(`--${name} must be an http or https URL with no user name.`)
  if (store.config.NODE_ENV === 'production' && url.protocol !== 'https:')
    refuse(`--${name} must be https in production.`)
  return url.href
}

function readCount(name: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text)
  return refuse(`--${name} takes a whole number from 1 to ${most}.`)
}

/** A command whose subject is a project. */
const ofProject = (usage: string, run: (input: Input, id: string) => Promise<string>): Command => ({
  usage: `<project id> ${usage}`,
  run: async (input) => run(input, (await requireProject(input, input.subject)).id),
})

const chosenProject = async (input: Input): Promise<string> =>
  (await requireProject(input, input.flags.project ?? refuse('--project is required.'))).id

export const backendCommands: Record<string, Command> = {
  'project key create': ofProject('', async ({ store, record }, projectId) => {
    const { id, secret } = await createApiKey(store, projectId)
    await record(projectId, `Key ${id}.`)
    return secret
  }),
  'project key list': ofProject('', async ({ store }, projectId) =>
    toJson(
      await store.db
        .select({ id: apiKeys.id, createdAt: apiKeys.createdAt })
        .from(apiKeys)
        .where(eq(apiKeys.projectId, projectId))
        .orderBy(apiKeys.createdAt),
    ),
  ),
  'project key revoke': ofProject('--key <key id>', async ({ store, flags, record }, projectId) => {
    const id = flags.key ?? refuse('--key is required. "project key list" gives the ids.')
    const gone = await store.db
      .delete(apiKeys)
      .where(and(eq(apiKeys.projectId, projectId), eq(apiKeys.id, id)))
      .returning()
    if (!gone.length) refuse('The project has no such key. "project key list" gives the ids.')
    await record(projectId, `Key ${id}.`)
    return `Revoked key ${id}.`
  }),

  'project webhook set': ofProject('--url <url>', async (input, projectId) => {
    const url = readUrl(input, 'url')
    const secrets = (await findTarget(input.store, projectId))?.secrets ?? [createSecret()]
    await saveTarget(input.store, projectId, { url, secrets })
    // The rest of a URL may hold a token of the receiver's.
    await input.record(projectId, new URL(url).origin)
    return secrets[0] ?? ''
  }),
  'project webhook rotate': ofProject('[--now]', async ({ store, flags, record }, projectId) => {
    const { url, secrets } =
      (await findTarget(store, projectId)) ?? refuse('The project has no webhook.')
    const secret = createSecret()
    await saveTarget(store, projectId, {
      url,
      secrets: [secret, ...secrets.slice(0, flags.now ? 0 : 1)],
    })
    await record(projectId)
    return secret
  }),
  'project webhook show': ofProject('', async ({ store }, projectId) => {
    const { url } = (await findTarget(store, projectId)) ?? refuse('The project has no webhook.')
    return toJson({ url, waiting: await store.db.$count(events, eq(events.projectId, projectId)) })
  }),
  'project webhook remove': ofProject('', async ({ store, record }, projectId) => {
    await store.db.delete(webhooks).where(eq(webhooks.projectId, projectId))
    await record(projectId)
    return 'Removed the webhook, and the events that waited for it.'
  }),

  'project jwt set': ofProject(
    '--issuer <iss> --audience <aud> --jwks <url>',
    async (input, projectId) => {
      const { store, flags } = input
      if ((await requireProject(input, projectId)).keyMode !== 'custodial')
        refuse('A JWT makes the wallet at login, which a passkey project cannot do.')
      const issuer = {
        projectId,
        issuer: flags.issuer || refuse('--issuer is required: the "iss" of the app’s tokens.'),
        audience:
          flags.audience || refuse('--audience is required: the "aud" of the app’s tokens.'),
        jwksUrl: readUrl(input, 'jwks'),
      }
      const before = (await findIssuer(store, projectId))?.issuer ?? issuer.issuer
      if (before !== issuer.issuer)
        refuse(
          `Users are known by the issuer ${before}, and would get new, empty wallets under another. If you mean that, run "project jwt remove" first.`,
        )
      await saveIssuer(store, issuer)
      await input.record(projectId, JSON.stringify(issuer))
      return toJson(issuer)
    },
  ),
  'project jwt remove': ofProject('', async ({ store, record }, projectId) => {
    await store.db.delete(issuers).where(eq(issuers.projectId, projectId))
    await record(projectId)
    return 'The project takes no JWT now. Its wallets stay, and open again under the same issuer.'
  }),

  'token-key rotate': {
    usage: '[--now]',
    async run({ store, flags, record }) {
      await rotateSigningKey(store, flags.now === true)
      const done = flags.now
        ? 'New keys sign identity tokens. The old ones are no longer published.'
        : 'The next key signs identity tokens. The old one is published for another hour.'
      await record('token key', done)
      return done
    },
  },

  'user list': {
    usage: '--project <id> [--limit <users>] [--cursor <next>]',
    async run(input) {
      const { cursor, limit = '100' } = input.flags
      const projectId = await chosenProject(input)
      if (cursor && !cursorPattern.test(cursor))
        refuse('--cursor takes the "next" of an earlier page.')
      const page = await listUsers(input.store, projectId, {
        cursor,
        limit: readCount('limit', limit, 1_000),
      })
      const users: UserRecord[] = []
      for (const user of page.users) users.push(await readUserRecord(input.store, user))
      await input.record(projectId)
      return toJson({ users, next: page.next })
    },
  },
  stats: {
    usage: '--project <id> [--days <days>]',
    async run(input) {
      const days = readCount('days', input.flags.days ?? '30', mostDays)
      return toJson(await readStats(input.store, await chosenProject(input), days))
    },
  },
}
