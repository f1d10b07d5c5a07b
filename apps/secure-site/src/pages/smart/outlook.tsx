import { shortenAddress } from '@latchkey/core'
import type { GrantedApproval, PreviewAsset } from '@latchkey/core/preview'
import type { Prepared } from '@latchkey/frame/site/review'
import type { ReactElement } from 'react'
import type { NetworkInfo } from '../../chains.ts'
import { messages } from '../../messages/index.ts'
import { formatAmount } from '../approval/actions.tsx'
import { reveal } from '../parts/format.ts'

type Line = [label: string, value: string, token?: string | undefined]

const text = messages.smart

function write(
  { address, item, ...token }: PreviewAsset,
  amount: GrantedApproval['amount'],
  network: NetworkInfo,
): string {
  const symbol = token.symbol ?? messages.approval.tokens
  if (typeof amount === 'string') return text[amount](symbol)
  if (item !== undefined) return text.item(symbol, `${item}`, `${amount}`)
  return formatAmount(amount, network, address ? { address, ...token } : undefined)
}

function listLines({ preview, smart }: Prepared, network: NetworkInfo): Line[] {
  const fee: Line[] = smart?.sponsored ? [[messages.approval.fee, text.sponsored]] : []
  if (preview?.status !== 'succeeds') return fee
  const lines = [
    ...preview.changes.map(({ asset, amount }): Line => {
      const leaves = !asset.address && preview.includesFee ? text.leavesWithFee : text.leaves
      return [
        amount < 0n ? leaves : text.arrives,
        write(asset, amount < 0n ? -amount : amount, network),
        asset.address,
      ]
    }),
    ...preview.approvals.map(
      ({ asset, spender, amount }): Line => [
        text.mayTake(shortenAddress(spender)),
        write(asset, amount, network),
        asset.address,
      ],
    ),
  ]
  return [...fee, ...(lines.length ? lines : [[text.balances, text.unchanged] satisfies Line])]
}

/** What the simulation found, and who pays. */
export function Outlook({
  prepared,
  network,
  owner,
}: {
  prepared: Prepared
  /** The plain account. */
  owner: string
  network: NetworkInfo
}): ReactElement {
  const { preview, smart, obstacle } = prepared
  const lines = listLines(prepared, network)
  const granting = smart?.purpose === 'grant'
  const calling = granting && smart.grant?.permissions.some(({ type }) => type === 'contract-call')
  const warnings = [
    preview?.status === 'fails' && !obstacle && messages.approval.wouldFail(reveal(preview.reason)),
    calling && text.callWarning,
    smart?.left && text.left(smart.left),
  ]
  const notes = [
    preview?.status === 'unavailable' && !obstacle && text.noPreview,
    smart?.refusal && text.refusals[smart.refusal],
    granting && text.revocable,
    smart?.delegates && !obstacle && text.delegates,
    smart?.ownerPays && text.ownerPays(owner),
    smart?.deploys && !smart.sponsored && text.deploys,
  ]
  return (
    <>
      {lines.length > 0 && (
        <dl className="outlook" aria-label={text.preview}>
          {lines.map(([label, value, token]) => (
            <div key={`${label} ${value} ${token}`} className="pair">
              <dt>{label}</dt>
              <dd>
                <bdi>{value}</bdi> {token && <small title={token}>{shortenAddress(token)}</small>}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {warnings.map((line) =>
        line ? (
          <p key={line} className="notice danger">
            {line}
          </p>
        ) : null,
      )}
      {notes.map((line) => (line ? <small key={line}>{line}</small> : null))}
    </>
  )
}
