import { type Recipient, resolveRecipient } from '@latchkey/core/send'
import { sendDraft } from '@latchkey/core/send/internal'
import { useEffect, useState } from 'react'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTokenBalances } from '../tokens/use-token-balances.ts'

interface Outcome {
  recipient?: Recipient | undefined
  error?: unknown
}

const typingPause = 350

/**
 * Reads the recipient field as it is typed, and fills the form in from a payment link. Both parts
 * are missing until there is an answer.
 */
export function useRecipient(): Outcome {
  const client = useLatchkey()
  const draft = sendDraft(client)
  const { to } = useStore(draft)
  const { tokens } = useTokenBalances()
  const key = `${useNetwork().network.caipNetworkId} ${to}`
  const [outcome, setOutcome] = useState<Outcome & { key: string }>()
  useEffect(() => {
    if (!to.trim()) return
    const controller = new AbortController()
    const { signal } = controller
    const show = (next: Outcome): unknown => signal.aborted || setOutcome({ ...next, key })
    const read = (): unknown =>
      resolveRecipient(client, { to, signal }).then(
        (recipient) => show({ recipient }),
        (error) => show({ error }),
      )
    const timer = setTimeout(read, to.includes('.') ? typingPause : 0)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [client, to, key])

  const current: Outcome = outcome?.key === key ? outcome : {}
  const link = current.recipient?.link
  const [unfit, setUnfit] = useState<unknown>()
  useEffect(() => {
    try {
      if (link) draft.fill(link, tokens)
      setUnfit(undefined)
    } catch (error) {
      setUnfit(error)
    }
  }, [draft, link, tokens])
  return { recipient: current.recipient, error: current.error ?? (link && unfit) }
}
