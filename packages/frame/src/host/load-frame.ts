import { LatchkeyError } from '@latchkey/core'
import { bounded } from '@latchkey/core/adapter'
import type { SiteConfig } from '../schema/entities.ts'
import { frameEvent, protocolVersion, welcome } from '../schema/messages.ts'
import { fromFailure } from './errors.ts'

export interface Address {
  origin: string
  projectId: string
}

export interface Frame {
  port: MessagePort
  config: SiteConfig
  remove(): void
}

const loadTimeout = 20_000
/** How long a loaded frame gets to answer once the site has also failed a plain request. */
const unreachableGrace = 4_000

const loadFailure = (): LatchkeyError =>
  new LatchkeyError('FRAME_LOAD_FAILED', 'iframe_load_failed: the secure site did not load')

/** A refused frame is silent, so the site is asked directly whether it accepts this app. */
async function diagnose({ origin, projectId }: Address, loaded: Promise<void>): Promise<never> {
  const answer = await fetch(`${origin}/status?${new URLSearchParams({ projectId })}`, {
    credentials: 'omit',
  })
    .then((response) => response.json())
    .catch(() => undefined)
  if (answer?.status === 'OK') return new Promise(() => {})
  if (typeof answer?.status === 'string') throw fromFailure({ code: answer.status })
  // The app's own CSP may have stopped that request while allowing the frame.
  await loaded
  await new Promise((resume) => setTimeout(resume, unreachableGrace))
  throw loadFailure()
}

/** The secure site allows only the app's own origin above its frame, and a refusal is silent. */
function checkAncestors(): void {
  try {
    for (let inner: Window = window; inner !== inner.parent; inner = inner.parent)
      void inner.parent.location.href
  } catch {
    throw new LatchkeyError(
      'FRAME_NESTED',
      'The embedded wallet does not work inside another origin’s frame. Open the app in its own tab.',
    )
  }
}

export async function loadFrame(
  site: Address,
  query: { chainId: string; enableLogger: string },
): Promise<Frame> {
  checkAncestors()
  const { port1: port, port2 } = new MessageChannel()
  const iframe = document.createElement('iframe')
  const search = new URLSearchParams({
    projectId: site.projectId,
    version: `${protocolVersion}`,
    ...query,
  })
  iframe.src = `${site.origin}/frame?${search}`
  // The site allows the one parent that the browser names, whatever the app's own policy is.
  iframe.referrerPolicy = 'origin'
  iframe.style.display = 'none'
  const remove = (): void => {
    port.close()
    iframe.remove()
  }

  const loaded = new Promise<void>((resolve) =>
    iframe.addEventListener('load', () => resolve(), { once: true }),
  )
  const greeted = new Promise<SiteConfig>((resolve, reject) => {
    port.onmessage = ({ data }): void => {
      const event = frameEvent.safeParse(data).data
      if (event?.id !== 'hello') return
      const config = event.ok ? welcome.safeParse(event.result).data?.config : undefined
      if (config) resolve(config)
      else reject(fromFailure(event.ok ? { code: 'UNSUPPORTED_VERSION' } : event.error))
    }
  })
  loaded.then(() =>
    iframe.contentWindow?.postMessage(
      { type: 'latchkey:hello', versions: [protocolVersion] },
      site.origin,
      [port2],
    ),
  )
  // Outside the body, which some routers replace whole.
  document.documentElement.append(iframe)
  try {
    const config = await bounded(Promise.race([greeted, diagnose(site, loaded)]), {
      timeout: loadTimeout,
    })
    return { port, config, remove }
  } catch (error) {
    remove()
    throw (error as LatchkeyError).code === 'TIMEOUT' ? loadFailure() : error
  }
}
