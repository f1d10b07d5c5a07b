import { ConnectButton, InlineModal, LatchkeyProvider, NetworkButton } from '@latchkey/react'
import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react'
import type { Devnet } from './feature.ts'
import { Code } from './playground/code.tsx'
import { Controls } from './playground/controls.tsx'
import type { Playground } from './playground/playground.ts'
import { Tour } from './tour.tsx'

interface Props {
  devnet: Devnet
  playground: Playground
}

function Page({ devnet: { parts, missing }, playground }: Props): ReactElement {
  const { settings, client } = useSyncExternalStore(playground.subscribe, playground.get)
  return (
    <LatchkeyProvider client={client}>
      <header className="page bar">
        <span className="brand">
          <img src="/icon.svg" alt="" /> Latchkey
        </span>
        <div className="actions">
          <NetworkButton />
          <ConnectButton />
        </div>
      </header>
      <main className="page">
        <div className="hero">
          <h1>Let people in with their wallet.</h1>
          <p>
            Everything here runs on chains on your own machine. With no extension, pick a test
            wallet: it holds real keys and play money.
          </p>
          {Object.entries(missing).map(([name, reason]) => (
            <p key={name} className="missing">
              Running without {name}: {reason}
            </p>
          ))}
        </div>
        <Tour parts={parts}>
          <div className="panels wide">
            {settings.inline && <InlineModal />}
            <Controls settings={settings} change={playground.change} />
          </div>
          <Code parts={parts} settings={settings} />
        </Tour>
      </main>
    </LatchkeyProvider>
  )
}

export function App(props: Props): ReactNode {
  return props.devnet.parts.reduce<ReactNode>(
    (children, { Wrapper }) => (Wrapper ? <Wrapper>{children}</Wrapper> : children),
    <Page {...props} />,
  )
}
