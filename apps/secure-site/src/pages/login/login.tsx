import { type ReactElement, use, useState } from 'react'
import type { Proved } from '../../login/purpose.ts'
import { messages } from '../../messages/index.ts'
import { PasskeySetup } from '../account/passkey-setup.tsx'
import { type Answer, api, readTask } from '../api.ts'
import { useAttested, useLook } from '../parts/asker.ts'
import { Finished, Problem, Screen, Spinner, Waiting } from '../parts/screen.tsx'
import { untilArrived, useAction, useLoad } from '../parts/work.ts'
import { Farcaster } from '../prove/farcaster.tsx'
import { goToProvider, Project, Prove } from '../prove/prove.tsx'

const text = messages.signIn

interface Props {
  id: string
  onProved(proved: Proved): void
}

function Leave({ id, provider }: { id: string; provider: string }): ReactElement {
  const name = use(Project).methods.find((method) => method.id === provider)?.name ?? provider
  const leaving = useLoad(() => goToProvider(provider, { type: 'signIn', login: id }))
  return leaving.error ? <Waiting on={leaving} /> : <Spinner label={text.leaving(name)} />
}

function Method({ id, login, onProved }: Props & { login: Answer<'login/read'> }): ReactElement {
  const project = use(Project)
  useLook(login.look)
  const attested = useAttested(id, login)
  const [matched, setMatched] = useState(() => sessionStorage.getItem('confirmed') === id)
  const [cancelled, setCancelled] = useState(false)
  const { error, run } = useAction()
  const { provider } = login
  const purpose = { type: 'signIn', login: id } as const

  // A visit to a provider can cut the opener, and coming back should not ask the question again.
  if (attested || matched) sessionStorage.setItem('confirmed', id)

  if (cancelled) return <Finished title={messages.errors.REJECTED} />
  if (attested === undefined) return <Spinner />
  const cancel = (
    <button
      type="button"
      className="quiet"
      onClick={() => run(() => api('login/cancel', { id }).then(() => setCancelled(true)))}
    >
      {messages.common.cancel}
    </button>
  )
  if (!attested && !matched)
    return (
      <Screen title={text.matchTitle} detail={text.matchDetail(new URL(login.origin).host)}>
        <p className="code">{login.matchCode}</p>
        <Problem error={error} />
        <button type="button" className="primary" onClick={() => setMatched(true)}>
          {text.matchYes}
        </button>
        {cancel}
      </Screen>
    )
  if (!['email', 'farcaster', 'passkey'].includes(provider) && !readTask().error)
    return <Leave id={id} provider={provider} />
  const mailbox = provider === 'email' ? { label: text.email, suggested: login.email } : undefined
  return (
    <Screen
      title={text.title(project.name)}
      {...(provider === 'passkey' && { detail: text.passkeyDetail })}
    >
      {provider === 'farcaster' ? (
        <Farcaster purpose={purpose} onProved={onProved} />
      ) : (
        <Prove
          purpose={purpose}
          mailbox={mailbox}
          providers={[provider]}
          passkey
          onProved={onProved}
        />
      )}
      <Problem error={error} />
      {cancel}
    </Screen>
  )
}

function Pending(props: Props): ReactElement {
  const login = useLoad((signal) => untilArrived(() => api('login/read', { id: props.id }), signal))
  return login.value ? <Method {...props} login={login.value} /> : <Waiting on={login} />
}

/** Finishes a login that an app began. */
export function Login({ id }: { id: string }): ReactElement {
  const [proved, setProved] = useState((): Proved | undefined => {
    const { user, needsWallet } = readTask()
    return user ? { userId: user, needsWallet: Boolean(needsWallet) } : undefined
  })
  if (!proved) return <Pending id={id} onProved={setProved} />
  if (!proved.needsWallet) return <Finished title={text.signedIn} />
  return (
    <Screen
      title={messages.account.start.createWallet}
      detail={messages.account.explain.createWallet}
    >
      <PasskeySetup
        user={proved.userId}
        action="createWallet"
        onDone={() => setProved({ ...proved, needsWallet: false })}
      />
    </Screen>
  )
}
