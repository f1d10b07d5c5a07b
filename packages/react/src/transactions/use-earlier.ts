import { type OutboxRequest, walletRequests } from '@latchkey/core/transactions'
import { earlierRequests, type Next, noteWarned } from '@latchkey/core/transactions/internal'
import { useEffect, useState } from 'react'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

export interface Earlier {
  requests: readonly OutboxRequest[]
  /** True also when there is nothing to accept. */
  accepted: boolean
  setAccepted(accepted: boolean): void
  /** For the action's `despite`. */
  despite: string[]
}

/** A request that has been sent since is another matter, and is accepted afresh. */
const keyOf = ({ id, status }: OutboxRequest): string =>
  `${id} ${status === 'asked' || status === 'unknown'}`

/** The earlier requests that a review has to warn of. While `busy`, no new one joins them. */
export function useEarlier(next: Next | undefined, busy = false): Earlier {
  const client = useLatchkey()
  useStore(walletRequests(client))
  const [keys, setKeys] = useState<string[]>([])
  const isAccepted = (request: OutboxRequest): boolean => keys.includes(keyOf(request))
  // One that goes through while it is shown, as in another tab, must not just vanish.
  const [named] = useState<string[]>(() => [...(next?.named ?? [])])
  const requests = (next ? earlierRequests(client, { ...next, named }) : []).filter(
    (request) => !busy || isAccepted(request),
  )
  useEffect(() => {
    for (const { id } of requests) if (!named.includes(id)) named.push(id)
    noteWarned(client, requests)
  })
  return {
    requests,
    accepted: requests.every(isAccepted),
    setAccepted: (accepted) => setKeys(accepted ? requests.map(keyOf) : []),
    despite: requests.filter(isAccepted).map(({ id }) => id),
  }
}
