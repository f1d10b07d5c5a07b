import { walletConnect } from '@latchkey/walletconnect'
import type { DemoFeature } from '../feature.ts'
import { Panel } from '../panel.tsx'

const feature: DemoFeature<{ relayUrl: string; projectId: string }> = (config) => ({
  options: () => ({
    connectors: [walletConnect(config)],
    wallets: {
      custom: [{ id: 'demo-phone', name: 'Demo Phone', webapp_link: `${location.origin}/phone` }],
    },
  }),
  Panels: () => (
    <Panel
      wide
      title="A wallet on a phone"
      note="Real phones listen only on the public relay, and this demo uses a local one. So a page plays the phone: choose Demo Phone in the modal, or paste a WalletConnect link into it."
    >
      <a href="/phone" target="_blank" rel="noreferrer">
        Open the phone
      </a>
    </Panel>
  ),
  code: {
    imports: ["import { walletConnect } from '@latchkey/walletconnect'"],
    connectors: ["walletConnect({ projectId: 'from-walletconnect' })"],
  },
})

export default feature
