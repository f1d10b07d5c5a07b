import type { Action, Token } from '@latchkey/frame/site/review'
import type { ReactElement } from 'react'
import type { NetworkInfo } from '../../chains.ts'
import { messages } from '../../messages/index.ts'
import { formatUnits, reveal } from '../parts/format.ts'
import { Fields } from './fields.tsx'

type Detail = [label: keyof typeof text.labels, value: string | undefined]

const text = messages.approval

export function formatAmount(amount: bigint, network: NetworkInfo, token?: Token): string {
  if (!token) return `${formatUnits(amount, network.decimals)} ${network.symbol}`
  if (token.decimals === undefined) return `${amount} ${text.baseUnits}`
  return `${formatUnits(amount, token.decimals)} ${token.symbol ?? text.tokens}`
}

function describe(action: Action, network: NetworkInfo): [headline: string, ...details: Detail[]] {
  switch (action.type) {
    case 'send': {
      const { amount, token, to, from } = action
      return [
        text.send(formatAmount(amount, network, token)),
        ['to', to],
        ['from', from],
        ['token', token?.address],
      ]
    }
    case 'allow': {
      const { amount, token, spender } = action
      const symbol = token.symbol ?? text.tokens
      const limited =
        amount && amount !== 'unlimited'
          ? text.allow(formatAmount(amount, network, token))
          : text.revoke(symbol)
      return [
        amount === 'unlimited' ? text.allowUnlimited(symbol) : limited,
        ['spender', spender],
        ['token', token.address],
      ]
    }
    case 'sendItem':
      return [
        text.sendItem(`${action.item}`),
        ['to', action.to],
        ['from', action.from],
        ['collection', action.collection],
      ]
    case 'allowItem':
      return [
        text.allowItem(`${action.item}`),
        ['spender', action.spender],
        ['collection', action.collection],
      ]
    case 'allowCollection':
      return [
        action.allowed ? text.allowCollection : text.revokeCollection,
        ['spender', action.spender],
        ['collection', action.collection],
      ]
    case 'call':
      if (action.known)
        return [
          text.callKnown(action.known.contractName, action.known.functionName),
          ['contract', action.contract],
        ]
      return [text.call, ['contract', action.contract], ['data', action.data]]
    case 'deploy':
      return [text.deploy, ['data', action.data]]
    case 'createAccount': {
      const { amount, account } = action
      return [
        amount === undefined ? text.createAccount : text.fundAccount(formatAmount(amount, network)),
        ['account', account],
      ]
    }
    case 'closeAccount':
      return [text.closeAccount, ['account', action.account], ['refund', action.to]]
    case 'handOver':
      return [
        text.handOver,
        ['account', action.account],
        ['owner', action.to ?? text.labels.nobody],
      ]
    case 'memo':
      return [text.memo, ['data', reveal(action.text)]]
  }
}

export function Actions({
  actions,
  network,
}: {
  actions: readonly Action[]
  network: NetworkInfo
}): ReactElement[] {
  return actions.map((action, position) => {
    const [headline, ...details] = describe(action, network)
    return (
      <div key={position} className="action">
        <h2>{headline}</h2>
        {action.type === 'call' && action.known && <Fields fields={action.known.fields} />}
        <dl>
          {details.map(([label, value]) =>
            value && label !== 'data' ? (
              <div key={label}>
                <dt>{text.labels[label]}</dt>
                <dd className="address">{value}</dd>
              </div>
            ) : null,
          )}
        </dl>
        {details.map(([label, value]) =>
          value && label === 'data' ? (
            <details key={label}>
              <summary>{text.labels.data}</summary>
              <p className="address">{value}</p>
            </details>
          ) : null,
        )}
      </div>
    )
  })
}
