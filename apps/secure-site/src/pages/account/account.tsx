import { hasCode } from '@latchkey/frame/schema'
import { type ReactElement, use, useEffect, useState } from 'react'
import type { GuardedAction } from '../../login/fresh.ts'
import { messages } from '../../messages/index.ts'
import { api, readTask, type Task } from '../api.ts'
import { Approval } from '../approval/approval.tsx'
import { Finished, Screen, Waiting } from '../parts/screen.tsx'
import { useLoad } from '../parts/work.ts'
import { Farcaster } from '../prove/farcaster.tsx'
import { Project, Prove, toChoices } from '../prove/prove.tsx'
import { Guarded } from './guarded.tsx'
import { Overview } from './overview.tsx'

/** Works with no app at all, so that a user can always reach their recovery phrase. */
function SignIn({ onUser }: { onUser(userId: string): void }): ReactElement {
  const { name, methods, hasOwnLogin } = use(Project)
  const [scanning, setScanning] = useState(false)
  const providers = methods.map(({ id }) => id)
  const shared = {
    purpose: { type: 'signIn' } as const,
    onProved: ({ userId }: { userId: string }) => onUser(userId),
  }
  const mailbox = providers.includes('email') ? { label: messages.signIn.email } : undefined
  return (
    <Screen
      title={messages.signIn.title(name)}
      {...(hasOwnLogin && { detail: messages.signIn.ownLogin })}
    >
      {scanning ? (
        <Farcaster {...shared} />
      ) : (
        <Prove {...shared} mailbox={mailbox} providers={providers} passkey />
      )}
      {providers.includes('farcaster') && (
        <button type="button" onClick={() => setScanning(!scanning)}>
          {scanning ? messages.common.back : messages.signIn.withProvider('Farcaster')}
        </button>
      )}
    </Screen>
  )
}

/** For a user whom the app has signed in, and who has no way of their own to do that here. */
function Verify(props: { user: string; pass: string; onUser(userId: string): void }): ReactElement {
  const { onUser, ...account } = props
  const factors = useLoad(() => api('account/factors', account))
  if (hasCode(factors.error, 'EXPIRED', 'INVALID_INPUT')) return <SignIn onUser={onUser} />
  if (!factors.value) return <Waiting on={factors} />
  return (
    <Screen title={messages.signIn.verifyTitle} detail={messages.signIn.verifyDetail}>
      <Prove
        {...toChoices(factors.value)}
        purpose={{ type: 'signIn', account }}
        onProved={({ userId }) => onUser(userId)}
      />
    </Screen>
  )
}

function Revoking({ id, onDone }: { id: string; onDone(): void }): ReactElement {
  return (
    <>
      <Approval id={id} enrol={() => null} afterwards={() => <Return to={onDone} />} />
      <button type="button" className="quiet" onClick={onDone}>
        {messages.common.back}
      </button>
    </>
  )
}

function Return({ to }: { to(): void }): null {
  useEffect(to, [])
  return null
}

function initialTask(): Task {
  const task = readTask()
  const account = task.user ?? task.account
  return task.proved === 'link' ? { account, saved: '1' } : { ...task, account }
}

export function Account(): ReactElement {
  const [task, setTask] = useState(initialTask)
  const [finished, setFinished] = useState(false)
  const loaded = useLoad(async () =>
    task.account
      ? api('account/read', { user: task.account }).catch((error) =>
          hasCode(error, 'NOT_ENROLLED', 'INVALID_INPUT') ? null : Promise.reject(error),
        )
      : null,
  )

  // The fragment follows along, so that a visit to a provider comes back to the same step.
  function go(next: Task): void {
    const entries = Object.entries(next).filter((entry): entry is [string, string] =>
      Boolean(entry[1]),
    )
    history.replaceState(null, '', `#${new URLSearchParams(entries)}`)
    setTask(next)
    loaded.reload()
  }

  if (finished) return <Finished title={messages.account.emailChanged} />
  if (loaded.value === undefined) return <Waiting on={loaded} />
  if (!loaded.value) {
    const onUser = (account: string): void => go({ account, do: task.do, update: task.update })
    return task.account && task.pass ? (
      <Verify user={task.account} pass={task.pass} onUser={onUser} />
    ) : (
      <SignIn onUser={onUser} />
    )
  }
  const account = loaded.value
  const choose = (action?: GuardedAction, target?: string): void =>
    go({ account: account.userId, do: action, target })
  const saved = (): void =>
    go({ account: account.userId, saved: task.do === 'export' ? undefined : (task.do ?? '1') })

  if (task.revoking)
    return (
      <Revoking
        id={task.revoking}
        onDone={() => go({ account: account.userId, saved: task.saved })}
      />
    )
  if (!task.do || !Object.hasOwn(messages.actions, task.do))
    return (
      <Overview
        account={account}
        saved={task.saved}
        onRevoke={(revoking) => go({ account: account.userId, saved: task.saved, revoking })}
        onChoose={choose}
        onChanged={saved}
      />
    )
  return (
    <Guarded
      account={account}
      action={task.do as GuardedAction}
      target={task.target ?? ''}
      onChoose={choose}
      onDone={task.update ? () => setFinished(true) : saved}
    />
  )
}
