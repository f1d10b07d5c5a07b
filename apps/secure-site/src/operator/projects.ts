import { isOriginPattern } from '@latchkey/server'
import { eq } from 'drizzle-orm'
import { projects, users } from '../database/tables.ts'
import { findProject, projectIdPattern } from '../http/route.ts'
import type { Project } from '../users/users.ts'
import { type Command, type Input, refuse, toJson } from './command.ts'
import { applySettings, settingsUsage } from './project-settings.ts'

function readOrigins({ flags, store }: Input): string[] | undefined {
  const origins = flags.origin
    ?.flatMap((list) => list.split(','))
    .map((origin) => origin.trim().toLowerCase().replace(/\/$/, ''))
  for (const origin of origins ?? []) {
    // Any page on an allowed origin can ask for signatures in the project's name.
    if (!isOriginPattern(origin) || /^\*$|\*(\.[^.]+)?$/.test(origin.replace(/:(\*|\d+)$/, '')))
      refuse(`--origin: "${origin}" must look like https://app.example or https://*.app.example.`)
    if (store.config.NODE_ENV === 'production' && !/^https:|^http:\/\/localhost(:|$)/.test(origin))
      refuse(`--origin: "${origin}" must be https in production.`)
  }
  return origins
}

export function readName({ flags }: Input): string | undefined {
  if (flags.name === undefined || /^[^\p{C}]{1,60}$/u.test(flags.name.trim()))
    return flags.name?.trim()
  return refuse('--name takes 1 to 60 characters on one line.')
}

export async function requireProject({ store }: Input, id: string | undefined): Promise<Project> {
  return (await findProject(store, id)) ?? refuse(`No project "${id ?? ''}". See "project list".`)
}

export const projectCommands: Record<string, Command> = {
  'project create': {
    usage: `<id> --name <name> --origin <origin>… [--key-mode custodial|passkey] ${settingsUsage}`,
    async run(input) {
      const { subject: id, store } = input
      if (!projectIdPattern.test(id)) refuse('A project id is 1 to 64 letters, digits, "-" or "_".')
      const keyMode = input.flags['key-mode'] ?? 'custodial'
      if (keyMode !== 'custodial' && keyMode !== 'passkey')
        refuse('--key-mode is custodial or passkey.')
      const project = {
        id,
        keyMode: keyMode as Project['keyMode'],
        name:
          readName(input) ?? refuse('--name is required. Users see it in emails and approvals.'),
        origins: readOrigins(input) ?? refuse('--origin is required, such as https://app.example.'),
      }
      const [added] = await store.db
        .insert(projects)
        .values(project)
        .onConflictDoNothing()
        .returning()
      if (!added) refuse(`Project "${id}" already exists.`)
      const settings = await applySettings(input, added)
      await store.db.update(projects).set({ settings }).where(eq(projects.id, id))
      await input.record(id, JSON.stringify({ ...project, settings }))
      return toJson({ ...project, settings })
    },
  },
  'project update': {
    usage: `<id> [--name <name>] [--origin <origin>…] ${settingsUsage}`,
    async run(input) {
      const before = await requireProject(input, input.subject)
      if (input.flags['key-mode']) refuse('A project’s key mode cannot change.')
      const change = {
        name: readName(input) ?? before.name,
        origins: readOrigins(input) ?? before.origins,
        settings: await applySettings(input, before),
      }
      await input.store.db.update(projects).set(change).where(eq(projects.id, before.id))
      await input.record(before.id, JSON.stringify(change))
      return toJson({ ...before, ...change })
    },
  },
  'project list': {
    usage: '',
    run: async ({ store }) => toJson(await store.db.select().from(projects).orderBy(projects.id)),
  },
  'project delete': {
    usage: '<id>',
    async run(input) {
      const { db } = input.store
      const { id } = await requireProject(input, input.subject)
      const count = await db.$count(users, eq(users.projectId, id))
      if (count) refuse(`Project "${id}" has ${count} wallet(s), so it cannot be deleted.`)
      await db.delete(projects).where(eq(projects.id, id))
      await input.record(id)
      return `Deleted project ${id}.`
    },
  },
}
