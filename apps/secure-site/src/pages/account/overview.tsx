import { type ReactElement, use } from 'react'
import type { Overview as Account } from '../../account/overview.ts'
import type { GuardedAction } from '../../login/fresh.ts'
import { messages } from '../../messages/index.ts'
import { api } from '../api.ts'
import { formatDate } from '../parts/format.ts'
import { Problem, Screen } from '../parts/screen.tsx'
import { useAction } from '../parts/work.ts'
import { Project } from '../prove/prove.tsx'
import { Sessions } from '../smart/sessions.tsx'

interface Props {
  account: Account
  /** What was just done, if anything. */
  saved: string | undefined
  onRevoke(request: string): void
  onChoose(action: GuardedAction, target?: string): void
  onChanged(): void
}

const text = messages.account

function Row(props: {
  name: string
  detail: string
  onRemove?: (() => void) | undefined
}): ReactElement {
  const { name, detail, onRemove } = props
  return (
    <li>
      <span>
        {name}
        <small>{detail}</small>
      </span>
      {onRemove && (
        <button
          type="button"
          className="quiet"
          aria-label={text.removeNamed(`${name}, ${detail}`)}
          onClick={onRemove}
        >
          {text.remove}
        </button>
      )}
    </li>
  )
}

export function Overview({ account, saved, onChoose, onChanged, onRevoke }: Props): ReactElement {
  const { name: app, methods: offered } = use(Project)
  const names: Partial<Record<string, string>> = { email: messages.signIn.email, jwt: app }
  const { error, run } = useAction()
  const { addresses, smartAddress, methods, passkeys, devices, deleteAt, passkeyMode } = account
  const start = (action: GuardedAction, className?: string): ReactElement => (
    <button type="button" className={className} onClick={() => onChoose(action)}>
      {text.start[action]}
    </button>
  )
  if (!addresses) return <Screen title={text.title}>{start('createWallet', 'primary')}</Screen>
  const signedOut = saved === 'signOutEverywhere'
  const sessions = <Sessions user={account.userId} onRevoke={onRevoke} />
  const linkable = offered.some(
    ({ id }) => id !== 'farcaster' && !methods.some(({ provider }) => provider === id),
  )
  const usable = methods.filter(
    ({ provider }) => provider === 'jwt' || offered.some(({ id }) => id === provider),
  )
  return (
    <Screen title={text.title}>
      {saved && (
        <p className="notice" role="status">
          {signedOut ? text.signedOut : text.saved}
        </p>
      )}
      {signedOut && sessions}
      {deleteAt && (
        <>
          <p className="notice danger">{text.closing(formatDate(deleteAt))}</p>
          <Problem error={error} />
          <button
            type="button"
            className="primary"
            onClick={() => run(() => api('account/keep', { user: account.userId }).then(onChanged))}
          >
            {text.keep}
          </button>
        </>
      )}
      <dl className="panel">
        {smartAddress && (
          <div>
            <dt>{messages.smart.exported.address}</dt>
            <dd className="address">{smartAddress}</dd>
          </div>
        )}
        {(['eip155', 'solana'] as const).map((namespace) => (
          <div key={namespace}>
            <dt>{text.chains[namespace]}</dt>
            <dd className="address">{addresses[namespace]}</dd>
          </div>
        ))}
      </dl>

      <h2>{text.recovery}</h2>
      <p className="muted">{passkeyMode ? text.selfCustodial : text.custodial}</p>
      {start('export')}
      {start(passkeyMode ? 'restore' : 'passkeyMode')}

      <h2>{text.methods}</h2>
      <ul className="rows">
        {methods.map(({ provider, label }) => (
          <Row
            key={provider}
            name={names[provider] ?? offered.find(({ id }) => id === provider)?.name ?? provider}
            detail={label}
            onRemove={
              provider !== 'jwt' && usable.some((other) => other.provider !== provider)
                ? () => onChoose('unlink', provider)
                : undefined
            }
          />
        ))}
      </ul>
      {account.email && start('changeEmail')}
      {linkable && start('link')}

      <h2>{text.passkeys}</h2>
      {passkeys.length ? (
        <ul className="rows">
          {passkeys.map(({ id, label, createdAt, opensWallet }) => (
            <Row
              key={id}
              name={label}
              detail={opensWallet ? text.opensWallet : text.added(formatDate(createdAt))}
              onRemove={() => onChoose('removePasskey', id)}
            />
          ))}
        </ul>
      ) : (
        <p className="muted">{text.noPasskeys}</p>
      )}
      {start('addPasskey')}

      {!signedOut && sessions}

      <h2>{text.devices}</h2>
      <ul className="rows">
        {devices.map(({ id, label, lastUsedAt, current }) => (
          <Row
            key={id}
            name={label}
            detail={current ? text.thisBrowser : text.lastUsed(formatDate(lastUsedAt))}
            onRemove={() => onChoose('removeDevice', id)}
          />
        ))}
      </ul>
      {start('signOutEverywhere')}
      {!deleteAt && start('delete', 'quiet destructive')}
    </Screen>
  )
}
