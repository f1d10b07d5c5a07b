import { useAccount } from '@latchkey/react'
import { lazy, type ReactElement, Suspense, useState } from 'react'
import type { Chain, Hex } from 'viem'
import type { DemoFeature } from '../feature.ts'
import { Panel } from '../panel.tsx'

const Trial = lazy(() => import('../smart/trial.tsx'))

function SmartPanel({ network }: { network: Chain }): ReactElement {
  const { address, caipAddress } = useAccount({ namespace: 'eip155' })
  const [supplied, setSupplied] = useState<{ account: string | undefined; token?: Hex }>()
  const account = caipAddress === `eip155:${network.id}:${address}` ? address : undefined
  const current = supplied?.account === account ? supplied : undefined

  async function mint(): Promise<void> {
    const answer = await fetch('/api/brass', { method: 'POST', body: JSON.stringify({ account }) })
      .then((response) => response.json())
      .catch(() => undefined)
    setSupplied({ account, token: answer?.token })
  }

  return (
    <Panel
      title="Batches and sessions"
      note={`On ${network.name}, an email wallet is a smart account: it needs no ETH, and can let this page spend a little without asking.`}
    >
      {current?.token ? (
        <Suspense>
          <Trial token={current.token} />
        </Suspense>
      ) : (
        <div className="actions">
          <button type="button" disabled={!account} onClick={mint}>
            Get 100 BRASS to try it
          </button>
          {current && <output>The local chain did not answer.</output>}
        </div>
      )}
    </Panel>
  )
}

const smart: DemoFeature<{ network: Chain }> = ({ network }) => ({
  options: () => ({ features: { smartSessions: true } }),
  Panels: () => <SmartPanel network={network} />,
})

export default smart
