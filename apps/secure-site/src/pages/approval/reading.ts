import { type RefObject, useLayoutEffect, useRef, useState } from 'react'

/**
 * Whether the user has come to the end of a region that may scroll. Only what was on show counts,
 * and a region that shrinks starts again, since the app chooses its frame's size.
 */
export function useReadToEnd(region: RefObject<HTMLElement | null>, onShow: boolean): boolean {
  const [read, setRead] = useState(false)
  const height = useRef(0)

  useLayoutEffect(() => {
    const element = region.current
    if (!element) return
    const note = (): void => {
      const { scrollTop, clientHeight, scrollHeight } = element
      if (clientHeight < height.current) setRead(false)
      height.current = clientHeight
      if (onShow && clientHeight && scrollTop + clientHeight >= scrollHeight - 16) setRead(true)
    }
    const observer = new ResizeObserver(note)
    observer.observe(element)
    element.addEventListener('scroll', note)
    return () => {
      observer.disconnect()
      element.removeEventListener('scroll', note)
    }
  }, [region, onShow])

  return read
}
