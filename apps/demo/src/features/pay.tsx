import { usePay, useWatchPayments } from '@latchkey/react'
import { type ReactElement, useState } from 'react'
import type { Price } from '../../server/services/pay.ts'
import type { DemoFeature } from '../feature.ts'
import { Panel } from '../panel.tsx'

const basketKey = (text: string): string => `demo.order ${text}`

/** An order stays open, also across reloads, until the shop has given its verdict. */
function openOrder(text: string): string {
  const id = localStorage.getItem(basketKey(text)) ?? `${text}/${crypto.randomUUID()}`
  localStorage.setItem(basketKey(text), id)
  return id
}

function PayPanel({ prices }: { prices: Price[] }): ReactElement {
  const { pay } = usePay()
  const [outcome, setOutcome] = useState('')

  useWatchPayments(async ({ id, hash, status }) => {
    if (status === 'failed') return true
    const [text = ''] = id.split('/')
    const body = JSON.stringify({ order: id, text, hash })
    const { verdict } = await (await fetch('/api/payments', { method: 'POST', body })).json()
    if (status === 'pending' || verdict === 'notFound' || verdict === 'pending') return false
    if (localStorage.getItem(basketKey(text)) === id) localStorage.removeItem(basketKey(text))
    setOutcome(`Result: paid. The server’s verdict: ${verdict}`)
    return true
  })

  async function order({ text, amount, ...price }: Price): Promise<void> {
    setOutcome('')
    const id = openOrder(text)
    const { status } = await pay({ ...price, id, amount: BigInt(amount), label: 'One brass key' })
    setOutcome(`Result: ${status}`)
  }

  return (
    <Panel title="Take a payment" note="The server checks each one on chain, and accepts it once.">
      <div className="actions">
        {prices.map((price) => (
          <button
            key={price.text}
            type="button"
            onClick={() => order(price).catch((error) => setOutcome(error.message))}
          >
            Pay {price.text}
          </button>
        ))}
      </div>
      <output>{outcome}</output>
    </Panel>
  )
}

const pay: DemoFeature<{ prices: Price[] }> = ({ prices }) => ({
  Panels: () => <PayPanel prices={prices} />,
})

export default pay
