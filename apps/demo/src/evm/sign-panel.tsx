import { useAccount, useNetwork, useSignMessage } from '@latchkey/react'
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react'
import type { Hex } from 'viem'
import { Outcome, Panel } from '../panel.tsx'

export function SignPanel(): ReactElement {
  const { address } = useAccount({ namespace: 'eip155' })
  const { network } = useNetwork({ namespace: 'eip155' })
  const action = useSignMessage()
  const [message, setMessage] = useState('Hello from Latchkey')
  const [verdict, setVerdict] = useState<ReactNode>()

  async function sign(event: FormEvent): Promise<void> {
    event.preventDefault()
    setVerdict('Checking…')
    const signature = await action.signMessage({ namespace: 'eip155', message }).catch(() => {})
    if (!signature) return
    const { verify } = await import('./verify.ts')
    const signed = { address: address as Hex, message, signature: signature as Hex }
    const valid = await verify(network.rpcUrls.default.http[0], signed).catch(() => undefined)
    const problem = valid === false ? 'Not signed by' : 'Could not be checked for'
    setVerdict(
      <>
        {valid ? 'Signed by' : problem} <code>{address}</code>
      </>,
    )
  }

  return (
    <Panel
      title="Sign a message"
      note="The page verifies the signature, for plain and smart accounts alike."
    >
      <form onSubmit={sign}>
        <label>
          Message
          <input value={message} onChange={(event) => setMessage(event.target.value)} />
        </label>
        <button type="submit" disabled={!address || action.status === 'pending'}>
          Sign
        </button>
      </form>
      <Outcome action={action}>
        {verdict} <code data-testid="signature">{action.data}</code>
      </Outcome>
    </Panel>
  )
}
