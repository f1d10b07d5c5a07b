import { formatAmount, shortenAddress } from '@latchkey/core'
import { previewMessages } from '@latchkey/core/messages/preview'
import type { GrantedApproval, Preview, PreviewAsset } from '@latchkey/core/preview'
import { Notice, Skeleton } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

export interface TransactionPreviewProps {
  /** From `usePreview`; `undefined` while it loads. */
  preview: Preview | undefined
  /** Names for tokens that the chain gives none, as on Solana. */
  tokens?: readonly { address?: string | undefined; symbol: string }[] | undefined
}

/** What leaves, what arrives and who is approved, or why the transaction would fail. */
export function TransactionPreview({ preview, tokens }: TransactionPreviewProps): ReactElement {
  const t = useTranslate(previewMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { nativeCurrency } = useNetwork().network

  if (preview?.status === 'unavailable') return <Notice>{t('preview.unavailable')}</Notice>
  if (preview?.status === 'fails') {
    const { reason } = preview
    return (
      <Notice tone="error">
        {reason ? t('preview.fails', { reason }) : t('preview.failsSilently')}
      </Notice>
    )
  }

  function write(asset: PreviewAsset, amount: GrantedApproval['amount']): string {
    const { address, item } = asset
    const { decimals, ...known } = address ? asset : nativeCurrency
    const listed = address && tokens?.find((token) => token.address === address)?.symbol
    const symbol = known.symbol ?? listed ?? shortenAddress(address ?? '')
    if (typeof amount === 'string') return t(`preview.${amount}`, { symbol })
    if (item !== undefined)
      return `${amount > 1n ? `${amount} × ` : ''}${t('preview.item', { symbol, item: `${item}` })}`
    if (decimals === undefined) return t('preview.baseUnits', { amount: `${amount}` })
    return `${formatAmount(amount, { decimals, locale, maxFractionDigits: decimals })} ${symbol}`
  }

  const lines = preview && [
    ...preview.changes.map(({ asset, amount }) => {
      const leaves = !asset.address && preview.includesFee ? 'leavesWithFee' : 'leaves'
      const kind = amount < 0n ? leaves : 'arrives'
      const text = write(asset, amount < 0n ? -amount : amount)
      return { kind, asset, label: t(`preview.${kind}`), text, title: undefined }
    }),
    ...preview.approvals.map(({ asset, spender, amount }) => {
      const label = t('preview.allows', { spender: shortenAddress(spender) })
      return { kind: 'allows', asset, label, text: write(asset, amount), title: spender }
    }),
  ]

  return (
    <section className="lk-preview" aria-label={t('preview.title')} aria-live="polite">
      <h3>{t('preview.title')}</h3>
      {!lines && <Skeleton label={t('preview.loading')} />}
      {lines?.length === 0 && <p>{t('preview.nothing')}</p>}
      {lines?.map(({ kind, asset: { address, item }, label, text, title }) => (
        <dl key={`${kind} ${address} ${item} ${title}`} data-kind={kind}>
          <dt title={title} translate={title ? 'no' : undefined}>
            {label}
          </dt>
          <dd translate="no">
            <bdi>{text}</bdi> {address && <small title={address}>{shortenAddress(address)}</small>}
          </dd>
        </dl>
      ))}
    </section>
  )
}
