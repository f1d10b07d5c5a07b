import { type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'

export interface VirtualListProps<Item> {
  label: string
  items: readonly Item[]
  /** In pixels, as the stylesheet fixes it. It has to be the same function on each render. */
  heightOf?: (item: Item) => number
  className?: string
  /** The index of an item to scroll to when the list appears. */
  startAt?: number | undefined
  /** Called when the last item comes near the screen. */
  onEnd?: (() => void) | undefined
  /** Gives a keyed `li`, such as a `Row`. */
  children(item: Item): ReactElement
}

const rowHeight = (): number => 57
/** Drawn beyond each edge, so that Tab always finds the next row. */
const margin = 300
/** Keeps the item at `startAt` clear of a sticky heading. */
const startInset = 150

/** The last index whose offset is not past `y`. */
function indexAt(offsets: readonly number[], y: number): number {
  let [low, high] = [0, offsets.length - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if ((offsets[middle] as number) <= y) low = middle
    else high = middle - 1
  }
  return low
}

/** A list that scrolls with its view or an `lk-scroll` box, and draws only the rows near the screen. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactElement {
  const { label, items, heightOf = rowHeight, className = 'lk-list', onEnd, children } = props
  const list = useRef<HTMLUListElement>(null)
  const offsets = useMemo(() => {
    const sums = [0]
    for (const item of items) sums.push((sums.at(-1) as number) + heightOf(item))
    return sums
  }, [items, heightOf])
  const [startTop] = useState(offsets[props.startAt ?? -1])
  const [top, setTop] = useState(startTop ?? 0)

  useLayoutEffect(() => {
    const element = list.current as HTMLUListElement
    const scroller = element.closest('.lk-scroll, .lk-body') as HTMLElement
    const passed = (): number =>
      scroller.getBoundingClientRect().top - element.getBoundingClientRect().top
    const measure = (): void => setTop(Math.round(passed() / 100) * 100)
    if (startTop !== undefined) scroller.scrollTop += startTop - passed() - startInset
    measure()
    scroller.addEventListener('scroll', measure, { passive: true })
    return () => scroller.removeEventListener('scroll', measure)
  }, [startTop])

  // 680 px is the most that a view can show.
  const start = indexAt(offsets, top - margin)
  const end = Math.min(items.length, indexAt(offsets, top + 680 + margin) + 1)
  const reached = end === items.length
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each length, or an empty page would loop
  useEffect(() => void (reached && onEnd?.()), [reached, items.length])

  const after = (offsets.at(-1) ?? 0) - (offsets[end] ?? 0)
  return (
    <ul
      ref={list}
      className={`${className} lk-virtual`}
      aria-label={label}
      style={{ paddingTop: offsets[start], paddingBottom: after }}
    >
      {items.slice(start, end).map((item) => children(item))}
    </ul>
  )
}
