import { attestation } from '@latchkey/frame/schema'
import { useEffect, useLayoutEffect, useState } from 'react'
import type { Look, ShownAsker } from '../../login/asker.ts'
import { inkOn } from '../../projects/colours.ts'

export function useLook(look: Look | undefined): void {
  const { mode, accent } = look ?? {}
  useLayoutEffect(() => {
    if (!mode) return
    const { dataset, style } = document.documentElement
    dataset.theme = mode
    if (!accent) return
    style.setProperty('--button', accent)
    style.setProperty('--on-button', inkOn(accent))
  }, [mode, accent])
}

/** Whether the browser vouches for the asking origin; `undefined` while its opener is being asked. */
export function useAttested(id: string, { attested, origin }: ShownAsker): boolean | undefined {
  const [answered, setAnswered] = useState<boolean | undefined>(window.opener ? undefined : false)
  useEffect(() => {
    if (attested || !window.opener) return
    const hear = (event: MessageEvent): void => {
      const said = attestation.safeParse(event.data).data
      if (
        event.source === window.opener &&
        event.origin === origin &&
        said?.type === 'latchkey:we-asked' &&
        said.id === id
      )
        setAnswered(true)
    }
    addEventListener('message', hear)
    window.opener.postMessage({ type: 'latchkey:who-asked', id }, origin)
    const timer = setTimeout(() => setAnswered((known) => known ?? false), 1_000)
    return () => {
      removeEventListener('message', hear)
      clearTimeout(timer)
    }
  }, [id, attested, origin])
  return attested || answered
}
