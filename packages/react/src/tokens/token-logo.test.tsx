import { createLatchkey } from '@latchkey/core'
import { mainnet } from '@latchkey/core/networks'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { HeadlessProvider } from '../index.ts'
import { TokenLogo } from './token-logo.tsx'

const client = createLatchkey({
  metadata: { name: 'App', url: 'https://app.example' },
  networks: [mainnet],
  adapters: [{ namespace: 'eip155', attach() {} }],
})

test.each([true, false])('a token’s own picture shows only if it is verified: %s', (verified) => {
  const token = { name: 'USDC', address: '0x1', iconUrl: 'https://icons.example/usdc', verified }
  const html = renderToString(
    <HeadlessProvider client={client}>
      <TokenLogo token={token} />
    </HeadlessProvider>,
  )
  expect(html.includes(token.iconUrl)).toBe(verified)
})
