import { type ReactElement, useRef, useState } from 'react'
import { messages } from '../../messages/index.ts'
import { savePasskey } from '../account/save-passkey.ts'
import { type Answer, api } from '../api.ts'
import { Finished, Problem, Screen, Spinner } from '../parts/screen.tsx'
import { useAction, useLoad } from '../parts/work.ts'

const text = messages.signIn.offer

/** Follows the first approval in a browser, so that its email check can be the last. */
export function PasskeyOffer({ user }: { user: string }): ReactElement {
  const offer = useLoad(() => api('passkey-offer/read', { user }))
  const begun = useRef<Answer<'passkey/begin'>>(undefined)
  const [outcome, setOutcome] = useState<string>()
  const { busy, error, run } = useAction()

  async function accept(): Promise<void> {
    // Kept, because beginning spends the offer, and a cancelled prompt can be tried again.
    if (!begun.current) await api('passkey-offer/answer', { user, yes: true })
    begun.current ??= await api('passkey/begin', { user, action: 'addPasskey' })
    await savePasskey(begun.current, undefined)
    setOutcome(text.added)
  }
  const decline = (): Promise<unknown> =>
    api('passkey-offer/answer', { user, yes: false }).finally(() =>
      setOutcome(messages.approval.approved),
    )

  if (!offer.value && !offer.error) return <Spinner />
  if (outcome || !offer.value?.offered)
    return <Finished title={outcome ?? messages.approval.approved} />
  return (
    <Screen title={text.title} detail={text.detail}>
      <Problem error={error} />
      <button type="button" className="primary" aria-busy={busy} onClick={() => run(accept)}>
        {messages.account.start.addPasskey}
      </button>
      <button type="button" className="quiet" onClick={() => run(decline)}>
        {text.later}
      </button>
    </Screen>
  )
}
