import '@latchkey/react/styles.css'
import { wagmiAdapter } from '@latchkey/adapter-wagmi'
import { createLatchkey, requestAccount } from '@latchkey/core'
import {
  AccountButton,
  AvatarProvider,
  ButtonBalance,
  ButtonNetwork,
  ConnectButton,
  InlineModal,
  LatchkeyProvider,
  NetworkButton,
  useAccount,
  useSignMessage,
  WalletButton,
} from '@latchkey/react'
import * as Dialog from '@radix-ui/react-dialog'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { createConfig, http, useAccount as useWagmiAccount, WagmiProvider } from 'wagmi'
import * as actions from 'wagmi/actions'
import { lazyConnector, wagmiConnectors } from './connectors.ts'

const {
  networks,
  options,
  wagmi = {},
  lazy,
  radix,
  inline,
  provider = {},
  noWagmiProvider,
} = window.setup
const config = createConfig({
  chains: networks,
  transports: Object.fromEntries(
    networks.map(({ id }) => [id, http(undefined, { retryCount: 0 })]),
  ),
  ...wagmi,
  connectors: wagmi.connectors?.map((name) => wagmiConnectors[name]()),
})
const create = () =>
  createLatchkey({
    metadata: { name: 'Host app', url: location.origin },
    networks,
    adapters: [wagmiAdapter({ config })],
    connectors: lazy ? [lazyConnector(networks)] : [],
    ...options,
  })
const latchkey = create()
const statuses: string[] = []
Object.assign(window, { latchkey, config, actions, statuses, requestAccount })

function WagmiView() {
  const { status, address, chainId } = useWagmiAccount()
  return <p data-testid="wagmi">{[status, address, chainId].filter(Boolean).join(' ')}</p>
}

function Page() {
  const { status, address, caipAddress } = useAccount()
  const sign = useSignMessage()
  if (statuses.at(-1) !== status) statuses.push(status)
  return (
    <>
      <h1>Host app</h1>
      {radix ? (
        <Dialog.Root>
          <Dialog.Trigger>Check out</Dialog.Trigger>
          <Dialog.Portal>
            <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
            <Dialog.Content
              data-testid="host-dialog"
              aria-describedby={undefined}
              style={{ position: 'fixed' }}
            >
              <Dialog.Title>Checkout</Dialog.Title>
              <ConnectButton />
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
      ) : (
        <div>
          <ConnectButton data-testid="button" {...window.setup.button} />
        </div>
      )}
      <NetworkButton data-testid="network" />
      <AccountButton data-testid="account">
        {window.setup.details && [<ButtonNetwork key="network" />, <ButtonBalance key="balance" />]}
      </AccountButton>
      {window.setup.walletButtons?.map((wallet) => (
        <WalletButton key={wallet} wallet={wallet} data-testid={wallet} />
      ))}
      {inline === 'far' && <div style={{ height: 3000 }} />}
      {inline && <InlineModal />}
      <p data-testid="latchkey">
        {[status, address, caipAddress?.split(':')[1]].filter(Boolean).join(' ')}
      </p>
      {!noWagmiProvider && <WagmiView />}
      <button
        type="button"
        onClick={() => sign.signMessage({ message: `Message ${++window.setup.count}` })}
      >
        Sign
      </button>
      <button type="button" onClick={sign.cancel}>
        Stop signing
      </button>
      <p data-testid="sign">
        {[sign.status, sign.data, sign.error?.code].filter(Boolean).join(' ')}
      </p>
    </>
  )
}

function App() {
  const [client, setClient] = useState(latchkey)
  window.replaceClient = () => {
    client.destroy()
    setClient(create())
  }
  return (
    <LatchkeyProvider client={client}>
      <Page />
    </LatchkeyProvider>
  )
}

/** `shadow` says where the stylesheet is: 'inside' the app's shadow root or 'outside'. */
function mountPoint() {
  const root = document.getElementById('root')
  if (!window.setup.shadow) return root
  const shadow = root.attachShadow({ mode: 'open' })
  if (window.setup.shadow === 'inside') shadow.append(document.querySelector('[rel=stylesheet]'))
  return shadow.appendChild(document.createElement('div'))
}

const Initials = ({ address }) => <b className="initials">{address.slice(2, 4)}</b>
const page = window.setup.avatar ? (
  <AvatarProvider avatar={Initials}>
    <App />
  </AvatarProvider>
) : (
  <App />
)
createRoot(mountPoint()).render(
  <StrictMode>
    {noWagmiProvider ? (
      page
    ) : (
      <WagmiProvider config={config} {...provider}>
        <QueryClientProvider client={new QueryClient()}>{page}</QueryClientProvider>
      </WagmiProvider>
    )}
  </StrictMode>,
)
