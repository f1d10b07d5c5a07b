import { modalMessages } from '@latchkey/core/messages/modal'
import { Icon, IconButton } from '@latchkey/ui'
import { ArrowLeft, X } from 'lucide'
import {
  type Context,
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useRef,
} from 'react'
import { useModalControls } from '../hooks/use-controls.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useShownNavigation } from './use-shown-navigation.ts'

export const TitleId: Context<string> = createContext('')

export interface ViewProps {
  title: string
  /** Sits in the header, before the close button. */
  action?: ReactNode
  /** For a view that a guard holds open, and that offers its own way out. */
  hideNavigation?: boolean
  children: ReactNode
}

/** The frame of every view. A child with `data-autofocus` gets focus in place of the title. */
export function View({ title, action, hideNavigation, children }: ViewProps): ReactElement {
  const modal = useModalControls()
  const t = useTranslate(modalMessages)
  const { stack, direction } = useShownNavigation()
  const inline = useLatchkeyState((current) => current.modal.inline)
  const open = useLatchkeyState((current) => current.modal.open)
  const heading = useRef<HTMLHeadingElement>(null)
  const body = useRef<HTMLDivElement>(null)
  // An inline modal at rest must not pull focus from the page. It may be asked for the view it shows.
  const atRest = inline && !open && stack.length < 2 && direction === 'next'
  const occasion = !atRest && (!inline || stack.at(-1))
  // With no close button, this is the way out of a view that the page opened inline.
  const canGoBack = stack.length > 1 || (inline && open && stack[0]?.view !== modal.home().view)
  const arrival = stack.length > 1 || direction === 'prev' ? direction : undefined
  const handled = useRef<unknown>(false)

  // The control that led here is gone, so focus moves, which also announces the new view.
  useLayoutEffect(() => {
    // StrictMode runs this again after painting, by when the visitor may have moved on.
    if (!occasion || handled.current === occasion) return
    handled.current = occasion
    const target = body.current?.querySelector<HTMLElement>('[data-autofocus]') ?? heading.current
    target?.focus({ preventScroll: true })
    if (inline) body.current?.parentElement?.scrollIntoView({ block: 'nearest' })
  }, [occasion, inline])

  return (
    <>
      <div className="lk-header" data-direction={arrival}>
        {canGoBack && !hideNavigation && (
          <IconButton label={t('modal.back')} onClick={modal.backOrClose}>
            <Icon of={ArrowLeft} className="lk-backward" />
          </IconButton>
        )}
        <h2 ref={heading} id={useContext(TitleId)} className="lk-title" tabIndex={-1}>
          {title}
        </h2>
        {action}
        {!inline && !hideNavigation && (
          <IconButton label={t('modal.close')} onClick={() => modal.close()}>
            <Icon of={X} />
          </IconButton>
        )}
      </div>
      <div ref={body} className="lk-body" data-direction={arrival}>
        {children}
      </div>
    </>
  )
}
