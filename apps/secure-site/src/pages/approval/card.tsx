import { hasCode } from '@latchkey/frame/schema'
import type { Prepared, Signed } from '@latchkey/frame/site/review'
import { type MouseEvent, type ReactElement, useLayoutEffect, useRef, useState } from 'react'
import { messages } from '../../messages/index.ts'
import { type Answer, api } from '../api.ts'
import { useAttested } from '../parts/asker.ts'
import { Logo } from '../parts/brand.tsx'
import { reveal } from '../parts/format.ts'
import { Problem } from '../parts/screen.tsx'
import { useAction } from '../parts/work.ts'
import { Consent } from '../smart/consent.tsx'
import { Outlook } from '../smart/outlook.tsx'
import { useArming } from './arming.ts'
import { useReadToEnd } from './reading.ts'
import { Costs, Review, titleOf } from './review.tsx'

export type Readable = Extract<Answer<'request/read'>, { enrolled: true }>

interface Props {
  id: string
  read: Readable
  prepared: Prepared
  /** Runs an answer. Until it has ended, a request that looks settled was settled by it. */
  answer(work: () => Promise<unknown>, outcome: string): Promise<void>
}

const text = messages.approval

export function Card({ id, read, prepared, answer }: Props): ReactElement {
  const { review, warnings, obstacle, smart } = prepared
  const { asker, network, project } = read
  const card = useRef<HTMLElement>(null)
  const details = useRef<HTMLElement>(null)
  const signed = useRef<Signed>(undefined)
  const arming = useArming(card)
  const attested = useAttested(id, asker)
  const [matched, setMatched] = useState(false)
  // Neither a transfer nor a warning may hide below a list of harmless steps.
  const harmless =
    !warnings.length &&
    (review.kind === 'message' || (review.kind === 'typedData' && !review.actions.length))
  const seenAll = useReadToEnd(details, window === top || arming.inView) || harmless
  const { busy, error, run } = useAction()

  // What went wrong is at the end.
  useLayoutEffect(() => {
    if (error || obstacle) details.current?.scrollTo(0, details.current.scrollHeight)
  }, [error, obstacle])

  async function sign(): Promise<void> {
    if (!signed.current && prepared.sign) {
      const { openWallet, forget } = await import('../parts/unlock.ts')
      const wallet = await openWallet(await api('request/unlock', { id }))
      signed.current = await prepared.sign(wallet.keys).finally(() => forget(wallet))
    }
    if (signed.current) await api('request/complete', { id, ...signed.current })
  }

  function approve(event: MouseEvent): void {
    if (event.isTrusted && arming.isArmedNow()) run(() => answer(sign, text.approved))
  }

  const reject = (): void =>
    run(() => answer(() => api('request/refuse', { id, code: 'REJECTED' }), text.rejected))
  // Whatever the error, the server may hold the signed bytes and be sending them.
  const unconfirmed = Boolean(signed.current?.broadcast && error)
  const unanswered = hasCode(error, 'UNAVAILABLE', 'RPC_UNAVAILABLE', 'OUTCOME_UNKNOWN')
  const ready = !obstacle && seenAll && (attested || matched)
  const label = read.needsPasskey ? text.approveWithPasskey : text.approve
  const hint = window !== top && !arming.inView ? text.covered : !seenAll && text.scroll

  return (
    <section className="screen card" ref={card}>
      <header>
        {window !== top && <Logo path={project.logo} />}
        <h1>
          {smart?.purpose ? messages.smart.titles[smart.purpose] : titleOf(review, project.name)}
        </h1>
        <p className="asker">
          {asker.origin.replace(/^https:\/\//, '')}
          {attested !== undefined && (
            <span className={attested ? 'badge' : 'badge danger'}>
              {attested ? text.verified : text.unverified}
            </span>
          )}
        </p>
      </header>
      <section
        className="details"
        ref={details}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to scroll it
        tabIndex={0}
        aria-label={text.details}
      >
        <div className="panel">
          <Consent smart={smart} network={network} />
          <Review review={review} network={network} />
        </div>
        <Costs review={review} network={network} />
        <Outlook prepared={prepared} network={network} owner={read.addresses.eip155} />
        {warnings.map((warning) => (
          <p key={warning.type} className="notice danger">
            {warning.type === 'otherDomain'
              ? text.warnings.otherDomain(reveal(warning.domain.slice(0, 260)))
              : text.warnings[warning.type]}
          </p>
        ))}
        {obstacle && (
          <p className="notice danger" role="alert">
            {obstacle.type === 'wouldFail'
              ? text.wouldFail(reveal(obstacle.reason.slice(0, 200)))
              : text.insufficientFunds}
          </p>
        )}
        {unconfirmed && (
          <p className="notice danger" role="alert">
            {text.unconfirmed}
          </p>
        )}
        {!(unconfirmed && unanswered) && <Problem error={error} />}
      </section>
      {attested === false && (
        <label className="check">
          <input
            type="checkbox"
            checked={matched}
            onChange={(event) => setMatched(event.target.checked)}
          />
          {text.matches(asker.matchCode)}
        </label>
      )}
      <p className="hint" role="status">
        {hint}
      </p>
      <div className="choices">
        {!unconfirmed && (
          <button type="button" onClick={reject}>
            {text.reject}
          </button>
        )}
        <button
          type="button"
          className={ready && arming.inView && !arming.armed ? 'primary arming' : 'primary'}
          disabled={!ready || !arming.armed}
          aria-busy={busy}
          onClick={approve}
        >
          {unconfirmed ? text.resend : label}
        </button>
      </div>
    </section>
  )
}
