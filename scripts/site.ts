// A secure site for an app under development, with an inbox that catches its mail.
import { startSecureSite } from '../apps/secure-site/src/index.ts'
import { sepolia } from '../packages/core/src/networks/index.ts'
import { startMailServer } from '../packages/devnet/src/mail/index.ts'
import { closeOnSignals } from '../packages/server/src/index.ts'

const mail = await startMailServer({ inboxPort: 5176 })
const site = await startSecureSite({
  env: {
    LOG_LEVEL: 'warn',
    SMTP_URL: mail.smtpUrl,
    NETWORKS: JSON.stringify({
      [sepolia.caipNetworkId]: { rpcUrls: sepolia.rpcUrls.default.http },
    }),
    ...process.env,
  },
})
closeOnSignals({ close: () => site.close().then(mail.stop) })
console.log(`The secure site is at ${site.url}, with the project "demo".`)
console.log(`Its mail goes to ${mail.inboxUrl}.`)
