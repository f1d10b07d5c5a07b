import { SiteError } from '@latchkey/frame/schema'
import { createContext, type ReactElement, use } from 'react'
import type { Factors } from '../../account/overview.ts'
import type { Proved, Purpose } from '../../login/purpose.ts'
import { messages } from '../../messages/index.ts'
import { type Answer, api, readTask } from '../api.ts'
import { Problem } from '../parts/screen.tsx'
import { useAction } from '../parts/work.ts'
import { EmailCode, type Mailbox } from './email-code.tsx'
import { proveWithPasskey } from './passkey.ts'

export const Project = createContext<Answer<'window/project'>>({
  name: '',
  logo: undefined,
  methods: [],
  hasOwnLogin: false,
})

export interface Choices {
  mailbox?: Mailbox | undefined
  providers: readonly string[]
  passkey: boolean
}

export function toChoices({ email, providers, passkey }: Factors): Choices {
  return {
    mailbox: email ? { button: messages.signIn.sendCodeTo(email) } : undefined,
    providers,
    passkey,
  }
}

/** Leaves for the provider. The server sends the window back to the same task, with the outcome. */
export async function goToProvider(provider: string, purpose: Purpose): Promise<void> {
  const { login, request, account, do: action, target, update } = readTask()
  const task = { login, request, account, do: action, target, update }
  location.assign((await api('oauth/start', { provider, purpose, task })).url)
}

export function Prove(
  props: Choices & { purpose: Purpose; onProved(proved: Proved): void },
): ReactElement {
  const { purpose, mailbox, providers, passkey, onProved } = props
  const code = readTask().error
  const { error, run } = useAction(code && SiteError.from({ code }))
  const offered = use(Project).methods.filter(
    ({ id }) => providers.includes(id) && id !== 'email' && id !== 'farcaster',
  )
  return (
    <>
      <Problem error={error} />
      {mailbox && <EmailCode purpose={purpose} mailbox={mailbox} onProved={onProved} />}
      {passkey && (
        <button
          type="button"
          className={mailbox || offered.length ? undefined : 'primary'}
          onClick={() => run(async () => onProved(await proveWithPasskey(purpose)))}
        >
          {messages.signIn.withPasskey}
        </button>
      )}
      {offered.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => run(() => goToProvider(id, purpose))}>
          {messages.signIn.withProvider(name)}
        </button>
      ))}
    </>
  )
}
