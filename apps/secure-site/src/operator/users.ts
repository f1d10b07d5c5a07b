import { eq } from 'drizzle-orm'
import { findIdsByAddress } from '../backend/find-users.ts'
import {
  deleteUser,
  freezeUser,
  keepUser,
  scheduleDeletion,
  unfreezeUser,
} from '../backend/user-changes.ts'
import { findTarget } from '../backend/webhooks/target.ts'
import { users } from '../database/tables.ts'
import { findSmartAccount } from '../smart/accounts.ts'
import { findIdentity, listIdentities } from '../users/identities.ts'
import type { User } from '../users/users.ts'
import { findWallet } from '../users/wallets.ts'
import { type Command, type Input, refuse, toJson } from './command.ts'
import { readLogin } from './login.ts'
import { requireProject } from './projects.ts'

async function load({ store }: Input, id: string): Promise<User | undefined> {
  return (await store.db.select().from(users).where(eq(users.id, id)))[0]
}

async function search(input: Input): Promise<User | undefined> {
  const { store, subject } = input
  const claim = readLogin(store, subject)
  if (claim) {
    const project = await requireProject(
      input,
      input.flags.project ?? refuse('--project is required to find a login.'),
    )
    return load(input, (await findIdentity(store, project.id, claim))?.userId ?? '')
  }
  const [id = subject] = await findIdsByAddress(store, subject)
  return load(input, id)
}

/** A command that changes one user, for a reason that goes into the audit log. */
export function change(
  usage: string,
  apply: (input: Input, user: User) => Promise<string>,
): Command {
  return {
    usage: `<user id> --reason <text>${usage}`,
    async run(input) {
      const reason =
        input.flags.reason?.trim() || refuse('--reason is required. It goes into the audit log.')
      await input.store.db.select().from(users).where(eq(users.id, input.subject)).for('update')
      const user =
        (await load(input, input.subject)) ?? refuse('No such user. "user find" gives the id.')
      const done = await apply(input, user)
      await input.record(user.id, `${done} Reason: ${reason}`)
      return done
    },
  }
}

export const userCommands: Record<string, Command> = {
  'user find': {
    usage: '<email | provider:subject | address | user id> [--project <id>]',
    async run(input) {
      const user = (await search(input)) ?? refuse('No such user.')
      const wallet = await findWallet(input.store, user)
      const smart = wallet && (await findSmartAccount(input.store, wallet))
      const logins = await listIdentities(input.store, user.id)
      await input.record(user.id)
      return toJson({
        ...user,
        addresses: wallet?.addresses,
        smartAccount: smart && { address: smart.address, version: smart.version },
        keyMode: wallet?.wrappedKey ? 'custodial' : 'passkey',
        logins: logins.map(({ provider, label }) => ({ provider, label })),
      })
    },
  },
  'user freeze': change('', async ({ store }, user) => {
    await freezeUser(store, user)
    return (await findTarget(store, user.projectId))
      ? 'Frozen, and signed out of the wallet. The app’s server is told by webhook.'
      : 'Frozen, and signed out of the wallet. Logins at the app’s own server last: the project has no webhook to tell it.'
  }),
  'user unfreeze': change('', async ({ store }, user) => {
    await unfreezeUser(store, user)
    return 'Unfrozen.'
  }),
  'user delete': change(' [--now]', async ({ store, flags }, user) => {
    if (!flags.now)
      return `Will be deleted at ${(await scheduleDeletion(store, user)).toISOString()}.`
    await deleteUser(store, user.id)
    return 'Deleted.'
  }),
  'user keep': change('', async ({ store }, user) => {
    await keepUser(store, user)
    return 'Deletion cancelled.'
  }),
}
