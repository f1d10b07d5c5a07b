import type { SmartReview } from '@latchkey/frame/site/smart'
import type { ReactElement } from 'react'
import type { NetworkInfo } from '../../chains.ts'
import { messages } from '../../messages/index.ts'
import { formatAmount } from '../approval/actions.tsx'

const text = messages.smart
const { labels } = messages.approval

function Details({ rows }: { rows: [label: string, value: string | undefined][] }): ReactElement {
  return (
    <dl>
      {rows.map(([label, value]) =>
        value ? (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="address">{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  )
}

/** What each permission of a session allows. */
export function Permissions({
  grant,
  network,
}: {
  grant: NonNullable<SmartReview['grant']>
  network: NetworkInfo
}): ReactElement[] {
  return grant.permissions.map(({ type, data }, at) => {
    const allowance = BigInt(data.allowance ?? 0)
    const amount = formatAmount(allowance, network, grant.tokens[at])
    return (
      <div key={at} className="action">
        {type === 'contract-call' ? (
          <>
            <h2>{allowance ? text.callWith(amount) : text.call}</h2>
            <Details
              rows={[
                [labels.contract, data.address],
                [text.functions, data.functions.join(' ')],
              ]}
            />
          </>
        ) : (
          <>
            <h2>{data.to ? text.sendTo(amount) : text.sendAnywhere(amount)}</h2>
            <Details
              rows={[
                [labels.to, data.to],
                [labels.token, grant.tokens[at]?.address],
              ]}
            />
          </>
        )}
      </div>
    )
  })
}

/** A session in plain words: what it may do, until when, and with which key. */
export function Consent({
  smart,
  network,
}: {
  smart: SmartReview | undefined
  network: NetworkInfo
}): ReactElement | null {
  const { grant, purpose } = smart ?? {}
  if (!grant) return null
  const until = new Date(grant.expiry * 1000).toLocaleString(messages.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
  return (
    <>
      <p>{purpose === 'grant' ? text.mayUntil(until) : text.mayNoLonger}</p>
      <Permissions grant={grant} network={network} />
      <Details rows={[[text.key, grant.signer.data.address]]} />
    </>
  )
}
