import { startSecureSite } from '@latchkey/secure-site'

/** A secure site at `url`, with the demo project open to `origin`. */
export function startWalletSite({ url, port = new URL(url).port, origin, chain, mail, postgres }) {
  const { id, name } = chain.network
  return startSecureSite({
    env: {
      PORT: port,
      PUBLIC_URL: url,
      DEMO_ORIGINS: origin,
      LOG_LEVEL: 'error',
      DATABASE_URL: postgres.url,
      SMTP_URL: mail.smtpUrl,
      NETWORKS: JSON.stringify({ [`eip155:${id}`]: { name, symbol: 'ETH', rpcUrls: [chain.url] } }),
    },
  })
}
