import { type ReactElement, use, useRef, useState } from 'react'
import type { Overview } from '../../account/overview.ts'
import { messages } from '../../messages/index.ts'
import type { KeyMaterial } from '../../users/wallets.ts'
import { api, readTask } from '../api.ts'
import { formatUnits } from '../parts/format.ts'
import { Problem, Spinner, Waiting } from '../parts/screen.tsx'
import { openWallet } from '../parts/unlock.ts'
import { useAction, useLoad } from '../parts/work.ts'
import { EmailCode } from '../prove/email-code.tsx'
import { Project, Prove } from '../prove/prove.tsx'
import { SmartExport } from '../smart/export.tsx'
import { ShowPhrase } from './phrase.tsx'

export interface StepProps {
  account: Overview
  onDone(): void
}

const text = messages.account

export function Confirm(props: {
  label: string
  disabled?: boolean
  work(): Promise<unknown>
}): ReactElement {
  const { busy, error, run } = useAction()
  return (
    <>
      <Problem error={error} />
      <button
        type="button"
        className="primary"
        aria-busy={busy}
        disabled={props.disabled}
        onClick={() => run(props.work)}
      >
        {props.label}
      </button>
    </>
  )
}

export function Export({ account, onDone }: StepProps): ReactElement {
  const [entropy, setEntropy] = useState<Uint8Array>()
  const material = useRef<KeyMaterial>(undefined)
  if (entropy)
    return (
      <ShowPhrase entropy={entropy} onDone={onDone}>
        <SmartExport user={account.userId} />
      </ShowPhrase>
    )
  async function show(): Promise<void> {
    material.current ??= await api('account/export', { user: account.userId })
    setEntropy((await openWallet(material.current)).entropy)
  }
  return <Confirm label={text.start.export} work={show} />
}

export function ChangeEmail({ account: { userId: user }, onDone }: StepProps): ReactElement {
  const { update } = readTask()
  // The app's suggestion is a convenience, and the change works without it.
  const suggestion = useLoad(async () => ({
    ...(update &&
      (await api('email-update/continue', { user, id: update }).catch(() => undefined))),
  }))
  if (!suggestion.value) return <Spinner />
  const mailbox = { label: text.newEmail, suggested: suggestion.value.email }
  return (
    <>
      <p className="muted">{text.newEmailEffect}</p>
      <EmailCode
        purpose={{ type: 'changeEmail', user, update }}
        mailbox={mailbox}
        onProved={onDone}
      />
    </>
  )
}

export function Link({ account, onDone }: StepProps): ReactElement {
  const missing = use(Project)
    .methods.map(({ id }) => id)
    .filter((id) => !account.methods.some(({ provider }) => provider === id))
  const mailbox = missing.includes('email') ? { label: messages.signIn.email } : undefined
  return (
    <Prove
      purpose={{ type: 'link', user: account.userId }}
      mailbox={mailbox}
      providers={missing}
      passkey={false}
      onProved={onDone}
    />
  )
}

export function Delete({ account, onDone }: StepProps): ReactElement {
  const user = account.userId
  const held = useLoad(() => api('account/balances', { user }))
  const [understood, setUnderstood] = useState(false)
  if (!held.value) return <Waiting on={held} />
  return (
    <>
      <h2>{text.balances}</h2>
      <dl className="panel">
        {held.value.balances.map(({ network, amount }) => (
          <div key={network.id} className="pair">
            <dt>{network.name}</dt>
            <dd>
              {amount
                ? `${formatUnits(BigInt(amount), network.decimals)} ${network.symbol}`
                : text.balanceUnknown}
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted">
        {text.tokensNotListed} {text.grace(account.graceDays)}
      </p>
      <label className="check">
        <input
          type="checkbox"
          checked={understood}
          onChange={(event) => setUnderstood(event.target.checked)}
        />
        {text.understood}
      </label>
      <Confirm
        label={text.start.delete}
        disabled={!understood}
        work={() => api('account/delete', { user }).then(onDone)}
      />
    </>
  )
}
