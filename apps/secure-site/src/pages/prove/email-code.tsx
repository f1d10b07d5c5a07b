import { hasCode } from '@latchkey/frame/schema'
import { type ReactElement, useEffect, useState } from 'react'
import type { Proved, Purpose } from '../../login/purpose.ts'
import { messages } from '../../messages/index.ts'
import { type Answer, api } from '../api.ts'
import { Problem } from '../parts/screen.tsx'
import { useAction } from '../parts/work.ts'

/** The button for a mailbox that the server already knows, or else a field to type one in. */
export type Mailbox = { button: string } | { label: string; suggested?: string | undefined }

interface Props {
  purpose: Purpose
  mailbox: Mailbox
  scan?: string
  onProved(proved: Proved): void
}

type Sent = Answer<'code/send'> & { at: number }

const text = messages.signIn

/** As long as a code works. */
const keepMs = 10 * 60_000

/** A phone may reload this window while its owner reads their mail. */
function recall(key: string): Sent | undefined {
  const sent: Sent | null = JSON.parse(sessionStorage.getItem(key) ?? 'null')
  return sent && Date.now() - sent.at < keepMs ? sent : undefined
}

const secondsLeft = (sent: Sent | undefined): number =>
  sent ? Math.max(0, Math.ceil(sent.resendAfter - (Date.now() - sent.at) / 1000)) : 0

export function EmailCode({ purpose, mailbox, scan, onProved }: Props): ReactElement {
  const key = `code ${location.search} ${JSON.stringify([purpose, scan])}`
  const [sent, show] = useState(() => recall(key))
  const [email, setEmail] = useState(
    'label' in mailbox ? (sent?.to ?? mailbox.suggested ?? '') : undefined,
  )
  const [code, setCode] = useState('')
  const [wait, setWait] = useState(() => secondsLeft(sent))
  const { busy, error, run } = useAction()

  useEffect(() => {
    if (!wait) return
    const timer = setTimeout(setWait, 1_000, wait - 1)
    return () => clearTimeout(timer)
  }, [wait])

  function setSent(next: Sent | undefined): void {
    if (next) sessionStorage.setItem(key, JSON.stringify(next))
    else sessionStorage.removeItem(key)
    show(next)
  }

  async function confirm({ check }: Sent): Promise<void> {
    const proved = await api('code/confirm', { check, code }).catch((error) => {
      // The code is spent, so the next step is another one, perhaps to another address.
      if (hasCode(error, 'ALREADY_LINKED', 'EXPIRED', 'NO_ACCOUNT')) setSent(undefined)
      throw error
    })
    sessionStorage.removeItem(key)
    onProved(proved)
  }

  const send = (): void =>
    run(async () => {
      const answer = await api('code/send', { purpose, email: email?.trim(), scan })
      setSent({ ...answer, at: Date.now() })
      setCode('')
      setWait(answer.resendAfter)
    })

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        if (sent) run(() => confirm(sent))
        else send()
      }}
    >
      {sent && <p role="status">{text.codeSent(sent.to)}</p>}
      {sent && (
        <label>
          {text.code}
          <input
            className="code"
            required
            // biome-ignore lint/a11y/noAutofocus: it replaces the button that had the focus
            autoFocus
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={20}
            value={code}
            onChange={(event) => setCode(event.target.value)}
          />
        </label>
      )}
      {!sent && 'label' in mailbox && (
        <label>
          {mailbox.label}
          <input
            type="email"
            required
            autoComplete="email"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
        </label>
      )}
      <Problem error={error} />
      <button type="submit" className="primary" aria-busy={busy}>
        {sent ? text.confirm : 'button' in mailbox ? mailbox.button : text.sendCode}
      </button>
      {sent && (
        <button type="button" className="quiet" disabled={wait > 0} onClick={send}>
          {wait ? text.resendIn(wait) : text.resend}
        </button>
      )}
      {sent && 'label' in mailbox && (
        <button type="button" className="quiet" onClick={() => setSent(undefined)}>
          {text.otherEmail}
        </button>
      )}
    </form>
  )
}
