import { grantPermissions, type SmartSession, sendSessionCall } from '@latchkey/core/sessions'
import { useLatchkey } from '@latchkey/react'
import { type ReactElement, useState } from 'react'
import { type Hex, parseEther } from 'viem'
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts'
import { brassCall, shop } from './batch.tsx'

export function Session({ token }: { token: Hex }): ReactElement {
  const client = useLatchkey()
  const [signer] = useState(() => privateKeyToAccount(generatePrivateKey()))
  const [session, setSession] = useState<SmartSession>()
  const [busy, setBusy] = useState(false)
  const [outcome, setOutcome] = useState('')

  async function run(work: () => Promise<string>): Promise<void> {
    setBusy(true)
    setOutcome('')
    setOutcome(await work().catch((error: Error) => error.message))
    setBusy(false)
  }

  async function grant(): Promise<string> {
    setSession(
      await grantPermissions(client, {
        signer: signer.address,
        expiry: Math.floor(Date.now() / 1000) + 3_600,
        permissions: [
          { type: 'erc20-token-transfer', address: token, allowance: parseEther('10'), to: shop },
        ],
      }),
    )
    return 'This page can now spend 10 BRASS.'
  }

  async function spend(granted: SmartSession): Promise<string> {
    const call = brassCall(token, 'transfer', '4')
    await sendSessionCall(client, { session: granted, signer, call })
    return 'Spent 4 BRASS, with no prompt and no gas.'
  }

  return (
    <>
      <div className="actions">
        <button type="button" disabled={busy} onClick={() => run(grant)}>
          Allow 10 BRASS for an hour
        </button>
        <button
          type="button"
          disabled={busy || !session}
          onClick={() => session && run(() => spend(session))}
        >
          Spend 4 BRASS
        </button>
      </div>
      <output>{outcome}</output>
    </>
  )
}
