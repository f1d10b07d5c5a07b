import { type FormEvent, type ReactElement, useState, useSyncExternalStore } from 'react'
import { Panel } from '../panel.tsx'
import type { Handset, Prompt } from './start-phone.ts'

function Request({ prompt: { method, params, site, answer } }: { prompt: Prompt }): ReactElement {
  const connecting = method === 'wc_sessionPropose'
  const shown = connecting
    ? Object.values(params as Record<string, { chains: string[] }>).flatMap(({ chains }) => chains)
    : params
  return (
    <Panel
      heading="h2"
      title={connecting ? `${site} wants to connect` : `${site} asks for ${method}`}
    >
      <code>{JSON.stringify(shown, null, 1)}</code>
      <div className="actions">
        <button type="button" onClick={() => answer(true)}>
          Approve
        </button>
        <button type="button" onClick={() => answer(false)}>
          Decline
        </button>
      </div>
    </Panel>
  )
}

export function Phone({
  handset: { wallet, act, get, subscribe },
}: {
  handset: Handset
}): ReactElement {
  const { prompts, sites, problem, replaced } = useSyncExternalStore(subscribe, get)
  const [uri, setUri] = useState('')
  const [account, setAccount] = useState(0)

  function pair(event: FormEvent): void {
    event.preventDefault()
    act(wallet.pair(uri.trim()))
    setUri('')
  }

  function changeAccount(): void {
    setAccount(1 - account)
    act(wallet.setAccount(1 - account))
  }

  return (
    <main className="phone">
      <h1>Demo Phone</h1>
      {replaced ? (
        <p>The phone has moved to another tab. You can close this one.</p>
      ) : (
        <>
          {prompts.map((prompt) => (
            <Request key={prompt.id} prompt={prompt} />
          ))}
          <Panel
            heading="h2"
            title="Connect to a site"
            note="Its keys are public, so never send it real funds."
          >
            <form onSubmit={pair}>
              <label>
                WalletConnect link
                <input
                  value={uri}
                  required
                  pattern="\s*wc:.+"
                  onChange={(event) => setUri(event.target.value)}
                />
              </label>
              <button type="submit">Pair</button>
            </form>
            <output data-status="error">{problem}</output>
          </Panel>
          <Panel heading="h2" title="Connected" note={sites.join(', ') || 'No site is connected.'}>
            <code>{wallet.address('eip155:1')}</code>
            <div className="actions">
              <button type="button" onClick={changeAccount}>
                Other account
              </button>
              <button
                type="button"
                disabled={!sites.length}
                onClick={() => act(wallet.disconnect())}
              >
                Disconnect
              </button>
            </div>
          </Panel>
        </>
      )}
    </main>
  )
}
