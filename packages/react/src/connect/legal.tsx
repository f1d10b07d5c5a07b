import { safeLinkUrl } from '@latchkey/core/internal'
import { connectMessages } from '@latchkey/core/messages/connect'
import { Checkbox } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'
import { richText } from '../modal/rich-text.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useTerms } from './use-connect-view.ts'

function useDocuments(): ReactElement | undefined {
  const { termsUrl, privacyUrl } = useConfig().options
  const t = useTranslate(connectMessages)
  const link = (url: string | undefined, text: string): ReactElement | undefined =>
    safeLinkUrl(url) ? (
      <a href={url} target="_blank" rel="noreferrer">
        {text}
      </a>
    ) : undefined
  const terms = link(termsUrl, t('connect.legal.terms'))
  const privacy = link(privacyUrl, t('connect.legal.privacy'))
  return terms && privacy
    ? richText(t('connect.legal.both'), { terms, privacy })
    : (terms ?? privacy)
}

export function LegalCheckbox(): ReactElement | null {
  const { features } = useConfig().options
  const t = useTranslate(connectMessages)
  const documents = useDocuments()
  const [accepted, accept] = useTerms()
  if (!features?.legalCheckbox) return null
  return (
    <Checkbox checked={accepted} onChange={accept}>
      {richText(t('connect.legal.accept'), { documents })}
    </Checkbox>
  )
}

export function LegalNotice(): ReactElement | null {
  const { features } = useConfig().options
  const t = useTranslate(connectMessages)
  const documents = useDocuments()
  if (!documents || features?.legalCheckbox) return null
  return <p className="lk-small">{richText(t('connect.legal.notice'), { documents })}</p>
}
