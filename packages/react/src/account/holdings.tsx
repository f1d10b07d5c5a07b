import { createStore, defineFeature } from '@latchkey/core/internal'
import { holdingsMessages } from '@latchkey/core/messages/holdings'
import { Tabs } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { ActivityList } from '../activity/activity-list.tsx'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig } from '../hooks/use-controls.ts'
import { useRemoteFlags } from '../hooks/use-remote-flags.ts'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { NftGallery } from '../tokens/nft-gallery.tsx'
import { TokenList } from '../tokens/token-list.tsx'
import { useTokenBalances } from '../tokens/use-token-balances.ts'

type Tab = 'tokens' | 'nfts' | 'activity'

/** Outlives the view, so that coming back from a transaction finds the same tab. */
const currentTab = /* @__PURE__ */ defineFeature(() => createStore({ tab: 'tokens' as Tab }))

/** Without tabs, a list that holds only the balance from above would say nothing new. */
function TokensAlone(): ReactElement | null {
  const { tokens } = useTokenBalances()
  return tokens.some(({ address }) => address) ? <TokenList /> : null
}

export function Holdings(): ReactElement | null {
  const config = useConfig()
  const t = useTranslate(holdingsMessages)
  const flags = useRemoteFlags()
  const store = currentTab(useLatchkey())
  const { tab } = useStore(store)
  const { namespace, caipAddress } = useAccount()
  const adapter = config.adapters.get(namespace)
  if (!adapter?.loadLedger) return null

  const { gatewayUrl, features } = config.options
  const remote = (['nfts', 'activity'] as const).filter(
    (id) =>
      gatewayUrl &&
      features?.[id] !== false &&
      flags?.[id] !== false &&
      (id === 'nfts' ? adapter.hasNfts !== false : adapter.hasActivity),
  )
  if (!remote.length) return <TokensAlone />
  const ids: Tab[] = ['tokens', ...remote]
  const current = ids.includes(tab) ? tab : 'tokens'
  const Panel = { tokens: TokenList, nfts: NftGallery, activity: ActivityList }[current]
  return (
    <Tabs
      label={t('holdings.title')}
      tabs={ids.map((id) => ({ id, label: t(`holdings.${id}`) }))}
      current={current}
      onChange={(id) => Object.assign(store.state, { tab: id })}
    >
      <Panel key={caipAddress} />
    </Tabs>
  )
}
