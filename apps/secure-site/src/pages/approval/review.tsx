import type { Review as Content } from '@latchkey/frame/site/review'
import { Fragment, type ReactElement } from 'react'
import type { NetworkInfo } from '../../chains.ts'
import { messages } from '../../messages/index.ts'
import { reveal, roundUp } from '../parts/format.ts'
import { Actions, formatAmount } from './actions.tsx'
import { Fields } from './fields.tsx'

const text = messages.approval

export function titleOf(review: Content, app: string): string {
  if (review.kind === 'message' && review.ownSignIn) return text.signInTo(app)
  if (review.kind === 'message') return review.signIn ? text.titles.signIn : text.titles.message
  if (review.kind === 'typedData')
    return review.actions.length ? text.titles.permit : text.titles.typedData
  return review.broadcasts ? text.titles.send : text.titles.sign
}

export function Review({
  review,
  network,
}: {
  review: Content
  network: NetworkInfo
}): ReactElement {
  if (review.kind === 'message') {
    const message = (words: string): ReactElement => (
      <p className="message" translate="no" dir="auto">
        {reveal(words)}
      </p>
    )
    if (!review.ownSignIn) return message(review.text)
    const { statement } = review.ownSignIn
    return (
      <>
        <p>{text.signInDetail}</p>
        {statement && <blockquote>{message(statement)}</blockquote>}
        <details>
          <summary>{text.fullText}</summary>
          {message(review.text)}
        </details>
      </>
    )
  }
  if (review.kind === 'typedData')
    return (
      <>
        <Actions actions={review.actions} network={network} />
        <Fields fields={[{ name: review.primaryType, value: review.fields }]} />
        <Fields fields={[{ name: text.domain, value: review.domain }]} />
      </>
    )
  const total = review.transactions.length
  return (
    <>
      {review.transactions.map(({ actions, feePayer }, position) => (
        <Fragment key={position}>
          {total > 1 && <p className="muted">{text.transaction(position + 1, total)}</p>}
          <Actions actions={actions} network={network} />
          {feePayer && <Fields fields={[{ name: text.feePayer, value: feePayer }]} />}
        </Fragment>
      ))}
      {!review.broadcasts && <p className="muted">{text.appSends}</p>}
    </>
  )
}

export function Costs({
  review,
  network,
}: {
  review: Content
  network: NetworkInfo
}): ReactElement | null {
  if (review.kind === 'message') return null
  const fees =
    review.kind === 'transactions'
      ? review.transactions.flatMap(({ fee, feePayer }) => (feePayer ? [] : (fee ?? [])))
      : []
  return (
    <dl>
      <div className="pair">
        <dt>{text.network}</dt>
        <dd>{network.name}</dd>
      </div>
      {fees.length > 0 && (
        <div className="pair">
          <dt>{text.fee}</dt>
          <dd>
            {text.feeAtMost(formatAmount(roundUp(fees.reduce((sum, fee) => sum + fee)), network))}
          </dd>
        </div>
      )}
    </dl>
  )
}
