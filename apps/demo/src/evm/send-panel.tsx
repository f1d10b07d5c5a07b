import { formatAmount } from '@latchkey/core'
import { useAccount, useBalance, useNetwork, useSendTransaction } from '@latchkey/react'
import { type FormEvent, type ReactElement, useState } from 'react'
import { Outcome, Panel } from '../panel.tsx'

const namespace = 'eip155'
const value = 10n ** 16n

export function SendPanel(): ReactElement {
  const { address } = useAccount({ namespace })
  const { network } = useNetwork({ namespace })
  const { balance } = useBalance({ namespace })
  const action = useSendTransaction()
  const [to, setTo] = useState('0xa0Ee7A142d267C1f36714E4a8F75612F20a79720')
  const { symbol } = network.nativeCurrency

  function send(event: FormEvent): void {
    event.preventDefault()
    action.sendTransaction({ namespace, to: to.trim(), value })
  }

  return (
    <Panel
      title="Send a transaction"
      note={
        balance?.status === 'ready'
          ? `You have ${formatAmount(balance.value, balance)} ${symbol} on ${network.name}.`
          : 'It lands on the local chain.'
      }
    >
      <form onSubmit={send}>
        <label>
          Recipient
          <input value={to} spellCheck={false} onChange={(event) => setTo(event.target.value)} />
        </label>
        <button type="submit" disabled={!address || action.status === 'pending'}>
          Send 0.01 {symbol}
        </button>
      </form>
      <Outcome action={action}>
        Sent <code data-testid="hash">{action.data}</code>
      </Outcome>
    </Panel>
  )
}
