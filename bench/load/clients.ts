import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts'
import type { MailServer } from '../../packages/devnet/src/mail/index.ts'
import { appOrigin, project, siteOrigin } from './deployment.ts'

const patienceMs = 30_000

/** Gives the replica for one request, as a proxy would. */
export type Pick = () => string

async function call<Answer>(url: string, headers: object, body?: object): Promise<Answer> {
  const response = await fetch(url, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { ...headers, 'content-type': 'application/json' },
    signal: AbortSignal.timeout(patienceMs),
  })
  const answer = await response.json()
  if (!response.ok) throw new Error(`${response.status} ${answer.error?.code}`)
  return answer
}

/** Begins an email login as the frame does. The result ends it, and gives the wallet's address. */
export async function askForCode(
  pick: Pick,
  mail: MailServer,
  email: string,
): Promise<() => Promise<string>> {
  const frame = <Answer>(path: string, body: object): Promise<Answer> =>
    call(
      `${pick()}/api/frame/${path}`,
      { origin: siteOrigin },
      {
        projectId: project,
        origin: appOrigin,
        ...body,
      },
    )
  const { attempt } = await frame<{ attempt: string }>('email/send', { email })
  // The server answers only once the mail is delivered.
  const otp = mail
    .list(email)
    .flatMap(({ text }) => /^\d{6}$/m.exec(text)?.[0] ?? [])
    .at(-1)
  return async () =>
    (await frame<{ user: { address: string } }>('email/code', { attempt, otp })).user.address
}

export const logIn = async (pick: Pick, mail: MailServer, email: string): Promise<string> =>
  (await askForCode(pick, mail, email))()

export interface User {
  id: string
  email: string
  accounts: { address: string }[]
}

export interface UsersApi {
  makeAhead(email: string): Promise<User>
  list(query: Record<string, string>): Promise<{ users: User[]; next: string }>
}

export function usersApi(url: string, key: string): UsersApi {
  const headers = { authorization: `Bearer ${key}` }
  return {
    makeAhead: (email) => call(`${url}/v1/users`, headers, { email }),
    list: (query) => call(`${url}/v1/users?${new URLSearchParams(query)}`, headers),
  }
}

/** Registers the name to a new account, and gives its address. */
export async function registerName(pick: Pick, name: string): Promise<string> {
  const account = privateKeyToAccount(generatePrivateKey())
  const message = JSON.stringify({ name, attributes: {}, timestamp: Math.floor(Date.now() / 1000) })
  await call(
    `${pick()}/v1/profile/account?projectId=${project}`,
    { origin: appOrigin },
    {
      coin_type: 60,
      address: account.address,
      message,
      signature: await account.signMessage({ message }),
    },
  )
  return account.address
}

export async function resolveName(pick: Pick, name: string): Promise<string | undefined> {
  const url = `${pick()}/v1/profile/account/${name}?projectId=${project}`
  return (await call<{ addresses: Record<number, string> }>(url, { origin: appOrigin }))
    .addresses[60]
}
