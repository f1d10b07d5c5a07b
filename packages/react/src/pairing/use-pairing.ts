import type { LatchkeyError, LatchkeyState, WalletListing } from '@latchkey/core'
import { mayConnect } from '@latchkey/core/internal'
import { startPairing } from '@latchkey/core/pairing'
import { useEffect } from 'react'
import { useCore, useLatchkeyState } from '../provider/context.ts'
import { waysToReach } from './ways.ts'

export type Pairing = NonNullable<LatchkeyState['pairing']> & {
  /** False until the terms are accepted. */
  allowed: boolean
  error: LatchkeyError | undefined
  retry(): void
}

/** Joins the pairing under way, or starts one. It outlives the view; core ends it. */
export function usePairing(wanted = true): Pairing {
  const core = useCore()
  const pairing = useLatchkeyState((state) => state.pairing)
  const error = useLatchkeyState((state) => state.attempt?.error)
  const allowed = useLatchkeyState(() => mayConnect(core))
  useEffect(() => {
    if (wanted && allowed) startPairing(core)
  }, [core, wanted, allowed])
  return { ...pairing, allowed, error: wanted ? error : undefined, retry: () => startPairing(core) }
}

/** How this device can reach a wallet. `follow` notes the link that the visitor took to it. */
export function useWays(): {
  waysTo(wallet: WalletListing): ReturnType<typeof waysToReach>
  follow(wallet: WalletListing, href: string | undefined): void
} {
  const core = useCore()
  return {
    waysTo: (wallet) => waysToReach(core, wallet),
    follow({ name }, href) {
      if (core.state.pairing) core.state.pairing.link = href ? { name, href } : undefined
    },
  }
}
