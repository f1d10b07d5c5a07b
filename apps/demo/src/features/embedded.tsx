import { embeddedWallet } from '@latchkey/frame'
import { useEmbeddedWallet, useLatchkey } from '@latchkey/react'
import { type ReactElement, useState } from 'react'
import type { DemoFeature } from '../feature.ts'
import { Panel } from '../panel.tsx'

function EmbeddedPanel({ inboxUrl }: { inboxUrl: string }): ReactElement {
  const client = useLatchkey()
  const { user } = useEmbeddedWallet()
  const [outcome, setOutcome] = useState('')

  async function fund(): Promise<void> {
    const { eip155, solana } = client.getState().accounts
    const { getSmartAccount } = await import('@latchkey/core/smart')
    const smart = await getSmartAccount(client).catch(() => undefined)
    // A smart account with an address of its own cannot spend where there is no bundler.
    const byChain = client.networks.map(({ id, caipNetworkId }) => {
      const inUse =
        user?.accountType === 'smartAccount' && smart?.networkIds.includes(caipNetworkId)
      return [id, (inUse ? smart?.address : smart?.owner) ?? eip155?.address]
    })
    const body = JSON.stringify({ eip155: Object.fromEntries(byChain), solana: solana?.address })
    const response = await fetch('/api/play-money', { method: 'POST', body }).catch(() => undefined)
    setOutcome(
      response?.ok ? 'Ten coins arrived on each local chain.' : 'The local chains did not answer.',
    )
  }

  return (
    <Panel
      title="No wallet needed"
      note="Connect with any email address. Its mail goes to a local inbox, and nowhere else."
    >
      <div className="actions">
        <a href={inboxUrl} target="_blank" rel="noreferrer">
          Open the inbox
        </a>
        {user && (
          <button type="button" onClick={fund}>
            Get play money
          </button>
        )}
      </div>
      {user && <output>{outcome || `Logged in as ${user.userName ?? user.email}`}</output>}
    </Panel>
  )
}

const embedded: DemoFeature<{ url: string; inboxUrl: string }> = ({ url, inboxUrl }) => ({
  options: () => ({ connectors: [embeddedWallet({ url, projectId: 'demo' })] }),
  Panels: () => <EmbeddedPanel inboxUrl={inboxUrl} />,
  code: {
    imports: ["import { embeddedWallet } from '@latchkey/frame'"],
    connectors: [`embeddedWallet({ url: '${url}', projectId: 'demo' })`],
  },
})

export default embedded
