import { safeLinkUrl } from '@latchkey/core/internal'
import { connectMessages } from '@latchkey/core/messages/connect'
import { Checkbox } from '@latchkey/ui'
import { type ReactElement, useReducer } from 'react'
import { richText } from '../modal/rich-text.ts'
import { useCore, useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

function useDocuments(): ReactElement | undefined {
  const { termsUrl, privacyUrl } = useCore().config.options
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
  const { config, state } = useCore()
  const t = useTranslate(connectMessages)
  const documents = useDocuments()
  const accepted = useLatchkeyState(({ modal }) => modal.legalAccepted)
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  if (!config.options.features?.legalCheckbox) return null
  // React resets a controlled box that has not changed by the end of the click; the store tells later.
  const onChange = (next: boolean): void => {
    state.modal.legalAccepted = next
    redraw()
  }
  return (
    <Checkbox checked={accepted} onChange={onChange}>
      {richText(t('connect.legal.accept'), { documents })}
    </Checkbox>
  )
}

export function LegalNotice(): ReactElement | null {
  const { features } = useCore().config.options
  const t = useTranslate(connectMessages)
  const documents = useDocuments()
  if (!documents || features?.legalCheckbox) return null
  return <p className="lk-small">{richText(t('connect.legal.notice'), { documents })}</p>
}
