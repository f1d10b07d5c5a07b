import { type ReactElement, useId } from 'react'
import { messages } from '../../messages/index.ts'
import { api } from '../api.ts'
import { formatDate } from '../parts/format.ts'
import { Problem, Spinner } from '../parts/screen.tsx'
import { useAction, useLoad } from '../parts/work.ts'
import { Permissions } from './consent.tsx'

const text = messages.smart.sessions

/** The sessions that can still spend. `onRevoke` gets the id of a request to approve. */
export function Sessions(props: {
  user: string
  onRevoke(request: string): void
}): ReactElement | null {
  const { user, onRevoke } = props
  const listed = useLoad(() => api('sessions/list', { user }))
  const { error, run } = useAction()
  const heading = useId()
  const networks = listed.value?.networks
  if (networks?.length === 0) return null
  const unknown = networks?.filter(({ sessions }) => !sessions) ?? []
  const active = networks?.some(({ sessions }) => sessions?.length)

  return (
    <section className="stack sessions" aria-labelledby={heading}>
      <h2 id={heading}>{text.title}</h2>
      {!networks && !listed.error && <Spinner />}
      <Problem error={listed.error ?? error} />
      {active && <p className="muted">{text.stillActive}</p>}
      {networks && !active && !unknown.length && <p className="muted">{text.none}</p>}
      {networks?.flatMap(({ network, sessions = [] }) =>
        sessions.map(({ tokens, ...grant }) => (
          <article key={grant.pci} className="panel">
            <p id={grant.pci}>
              <bdi>{grant.origin.replace(/^https:\/\//, '')}</bdi>
              <small>{text.until(network.name, formatDate(grant.expiry * 1000))}</small>
            </p>
            <Permissions
              network={network}
              grant={{
                ...grant,
                tokens: grant.permissions.map(({ data }, at) =>
                  tokens[at] && 'address' in data
                    ? { ...tokens[at], address: data.address }
                    : undefined,
                ),
              }}
            />
            <button
              type="button"
              className="destructive"
              aria-describedby={grant.pci}
              onClick={() =>
                run(async () => {
                  const asked = { user, chainId: network.id, pci: grant.pci }
                  onRevoke((await api('sessions/revoke', asked)).id)
                })
              }
            >
              {text.revoke}
            </button>
          </article>
        )),
      )}
      {unknown.map(({ network }) => (
        <p key={network.id} className="notice danger">
          {text.unknown(network.name)}
        </p>
      ))}
      {Boolean(listed.error || unknown.length) && (
        <button type="button" onClick={listed.reload}>
          {messages.common.retry}
        </button>
      )}
    </section>
  )
}
