import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Locator, Page } from '@playwright/test'
import { cpuSlowdown, network } from '../slow-profile.mjs'
import type { ServedDemo } from './demo.ts'

export interface Visitor {
  page: Page
  demo: ServedDemo
  press(name: string | RegExp): Promise<void>
  /** Stands for a person reading: it ends once the network has been quiet for a second. */
  pause(): Promise<void>
  /** Pauses, and then times from `act` until `shown` is on the screen. */
  time(wait: string, act: () => Promise<unknown>, shown: Locator): Promise<void>
}

export type Journey = (visitor: Visitor) => Promise<void>

/** Takes a journey in a fresh profile. With `trace`, it prints the requests of each timed wait. */
export async function visit(
  browser: Browser,
  demo: ServedDemo,
  journey: Journey,
  trace: boolean,
): Promise<Map<string, number>> {
  const context = await browser.newContext({ locale: 'en-US' })
  const page = await context.newPage()
  const times = new Map<string, number>()
  const pending = new Map<object, number>()
  let busyAt = 0
  let startedAt: number | undefined
  page.on('request', (request) => pending.set(request, performance.now()))
  for (const event of ['requestfinished', 'requestfailed'])
    page.on(event as 'requestfinished', (request) => {
      busyAt = performance.now()
      const span = [pending.get(request), busyAt].map((at) => (Number(at) - Number(startedAt)) | 0)
      if (trace && startedAt) console.log(`  ${span.join(' to ')} ms ${request.url()}`)
      pending.delete(request)
    })

  async function pause(): Promise<void> {
    busyAt = performance.now()
    // A view that polls never goes quiet.
    const deadline = busyAt + 5000
    while (performance.now() < deadline && (pending.size || performance.now() < busyAt + 1000))
      await sleep(25)
  }

  await page.goto(demo.url)
  await page.getByRole('button', { name: 'Connect wallet' }).waitFor()
  const cdp = await context.newCDPSession(page)
  await cdp.send('Network.enable')
  await cdp.send('Network.emulateNetworkConditions', network)
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown })
  await pause()
  await journey({
    page,
    demo,
    pause,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    async time(wait, act, shown) {
      await pause()
      if (trace) console.log(`${wait}, at ${demo.url}`)
      startedAt = performance.now()
      await act()
      // Playwright's own wait backs off to half a second.
      while (!(await shown.isVisible())) {
        if (performance.now() - startedAt > 30_000) throw new Error(`${wait} never ended`)
        await sleep(20)
      }
      times.set(wait, performance.now() - startedAt)
      startedAt = undefined
    },
  })
  await context.close()
  return times
}
