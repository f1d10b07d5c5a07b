import { useAccount, useSignIn } from '@latchkey/react'
import { type ReactElement, useState } from 'react'
import { Choice, Panel } from '../panel.tsx'
import { changeMode, modes, readMode } from './mode.ts'

export function SignInPanel(): ReactElement {
  const { address } = useAccount()
  const { status, session, signIn, signOut } = useSignIn()
  const [answer, setAnswer] = useState('')

  async function read(): Promise<void> {
    const response = await fetch('/api/members').catch(() => undefined)
    setAnswer(response ? `${response.status} ${await response.text()}` : 'The server is down.')
  }

  return (
    <Panel
      title="Sign in"
      note="The server checks a signature, or an email user’s token, then opens its members’ route."
    >
      <Choice label="Sign-in is" options={modes} value={readMode()} onChange={changeMode} />
      <div className="actions">
        <button type="button" disabled={!address && !session} onClick={session ? signOut : signIn}>
          {session ? 'Sign out' : 'Sign in'}
        </button>
        <button type="button" onClick={read}>
          Read the members’ route
        </button>
      </div>
      <output data-testid="members">{answer}</output>
      <p>
        useSignIn says: <code data-testid="sign-in">{status}</code>
      </p>
    </Panel>
  )
}
