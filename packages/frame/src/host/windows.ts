import type { AuthWindow } from '@latchkey/core'
import type { FrameUser } from '../schema/entities.ts'
import { attestation } from '../schema/messages.ts'
import type { Address } from './load-frame.ts'

export interface Windows {
  describe(id: string, task: Record<string, string>): AuthWindow
  /** False when the browser blocked it. Call it in the click, before any await. */
  open(window: AuthWindow): boolean
  /** Answers the window's "who asked?" for this id, until the returned function is called. */
  vouchFor(id: string): () => void
}

/** What opens the window at a user's account page. */
export const accountTask = ({ id, accountPass }: FrameUser): Record<string, string> => ({
  account: id,
  ...(accountPass && { pass: accountPass }),
})

export function createWindows({ origin, projectId }: Address): Windows {
  return {
    describe: (id, task) => ({
      url: `${origin}/window?${new URLSearchParams({ projectId })}#${new URLSearchParams(task)}`,
      target: `latchkey-${id}`,
      blocked: false,
    }),
    open({ url, target }) {
      const left = Math.round(screenX + (outerWidth - 420) / 2)
      return Boolean(
        window.open(url, target, `popup,width=420,height=700,left=${left},top=${screenY + 60}`),
      )
    },
    vouchFor(id) {
      const answer = ({ origin: from, source, data }: MessageEvent): void => {
        const asked = attestation.safeParse(data).data
        if (from === origin && asked?.type === 'latchkey:who-asked' && asked.id === id)
          source?.postMessage({ type: 'latchkey:we-asked', id }, { targetOrigin: origin })
      }
      addEventListener('message', answer)
      return () => removeEventListener('message', answer)
    },
  }
}
