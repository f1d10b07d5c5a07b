import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react'
import { allowTranslation } from './translation.ts'

export interface CardProps {
  /** The card shakes each time this goes up. */
  shakes?: number
  children: ReactNode
}

/** The modal's surface. Its height glides as its content changes. */
export function Card({ shakes = 0, children }: CardProps): ReactElement {
  const card = useRef<HTMLDivElement>(null)
  const content = useRef<HTMLDivElement>(null)
  const shaken = useRef(shakes)
  const clicked = useRef<Element>(undefined)

  useLayoutEffect(() => {
    // CSS cannot animate `height: auto` from one content to the next.
    const observer = new ResizeObserver(([entry]) => {
      const height = entry?.contentRect.height
      if (height) card.current?.style.setProperty('height', `${height}px`)
    })
    observer.observe(content.current as HTMLDivElement)
    return () => observer.disconnect()
  }, [])

  useLayoutEffect(() => allowTranslation(content.current as HTMLDivElement), [])

  useEffect(() => {
    if (shakes === shaken.current) return
    shaken.current = shakes
    card.current?.setAttribute('data-shake', '')
  }, [shakes])

  return (
    <div
      ref={card}
      className="lk-card"
      // The second half of a double click must not press what the next view put under the pointer.
      onClickCapture={(event) => {
        const view = (event.target as Element).closest('.lk-body, .lk-header') ?? undefined
        if (event.detail < 2 || view === clicked.current) clicked.current = view
        else {
          event.preventDefault()
          event.stopPropagation()
        }
      }}
      onAnimationEnd={({ target, currentTarget }) => {
        if (target === currentTarget) currentTarget.removeAttribute('data-shake')
      }}
    >
      <div ref={content} className="lk-card-content">
        {children}
      </div>
    </div>
  )
}
