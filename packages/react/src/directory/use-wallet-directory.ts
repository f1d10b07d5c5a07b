import type { WalletListing } from '@latchkey/core'
import { createWalletDirectory, listingAt } from '@latchkey/core/directory'
import { useEffect, useMemo } from 'react'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useWalletLink, type WalletLink } from './wallet-link.ts'

interface WalletDirectory {
  /** After `error`, `wallets` holds what had loaded, or else the built-in wallets. */
  status: 'loading' | 'ready' | 'error'
  wallets: WalletListing[]
  hasMore: boolean
  /** Adds the next page, or tries again after an error. */
  loadMore(): void
  /** Spread it on an `<a>`. A wallet that pairs has one only while a pairing is under way. */
  linkTo(wallet: WalletListing): WalletLink | undefined
}

/** What the All wallets view lists. Each new `search` is a request, so debounce typing. */
export function useWalletDirectory({
  search = '',
}: {
  search?: string | undefined
} = {}): WalletDirectory {
  const client = useLatchkey()
  const directory = useMemo(() => createWalletDirectory(client), [client])
  const list = useStore(directory)
  const linkTo = useWalletLink(useLatchkeyState((state) => state.pairing?.uri))
  useEffect(() => void directory.suggest({ remote: true }), [directory])
  useEffect(() => directory.search(search), [directory, search])

  const wallets = useMemo(() => {
    const loaded: WalletListing[] = []
    for (let next = listingAt(list, 0); next; next = listingAt(list, loaded.length))
      loaded.push(next)
    return loaded
  }, [list])
  return {
    status: list.failure ? 'error' : list.count === undefined ? 'loading' : 'ready',
    wallets,
    hasMore: wallets.length < list.pinned.length + (list.count ?? 0),
    loadMore: () => (list.failure ? directory.retry() : directory.need(wallets.length)),
    linkTo,
  }
}
