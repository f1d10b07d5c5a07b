import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join, relative } from 'node:path'
import {
  buildSite,
  type Demo,
  demoRoot,
  listen,
  readStatic,
  startDemo,
} from '@latchkey/demo/server'
import { type BrowserContext, test as base, expect } from '@playwright/test'

interface SiteOptions {
  /** Names another build of the same folder. */
  variant?: string
  vite?: Parameters<typeof buildSite>[2]
  /** Answers before the files do. */
  fetch?(request: Request, file: () => Promise<Response>): Promise<Response> | Response
}

interface Servers {
  /** The demo with these services, started once per worker. It fails if one of them does. */
  demo(...services: string[]): Promise<Demo>
  /** Builds the HTML pages of a folder, once per run, and gives the URL that serves them. */
  site(folder: string, options?: SiteOptions): Promise<string>
}

export interface Watch {
  /** Uncaught errors and unhandled rejections. The test fails if any are left. */
  errors: string[]
  /** Requests beyond loopback, all of them refused. */
  outside: string[]
}

const isLoopback = ({ hostname }: URL) =>
  /^(127\.0\.0\.1|localhost|.+\.(localhost|test))$/.test(hostname)

/** Call it on any context that a test makes itself. */
export async function isolate(context: BrowserContext): Promise<Watch> {
  const watch: Watch = { errors: [], outside: [] }
  context.on('weberror', (error) => watch.errors.push(error.error().stack || String(error.error())))
  // The browser's own flags refuse them. A route would send every request through this process.
  context.on('request', (request) => {
    const url = new URL(request.url())
    if (url.hostname && !isLoopback(url)) watch.outside.push(url.href)
  })
  return watch
}

/** For a test that brings a browser of its own. */
export const serverTest = base.extend<object, { servers: Servers }>({
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project, workerIndex }) => {
      const builds = join(project.outputDir, '.builds')
      const started = new Map<string, Promise<{ url: string; stop(): Promise<void> }>>()

      async function build(folder: string, { variant = '', vite }: SiteOptions = {}) {
        const dist = join(
          builds,
          `${relative(project.testDir, folder).replace(/\W/g, '-')}${variant}`,
        )
        if (existsSync(dist)) return dist
        mkdirSync(builds, { recursive: true })
        // Built aside and then moved, since the other worker may be building the same.
        await buildSite(folder, `${dist}.${workerIndex}`, vite)
        if (!existsSync(dist)) renameSync(`${dist}.${workerIndex}`, dist)
        return dist
      }

      function once<T extends { url: string; stop(): Promise<void> }>(
        key: string,
        start: () => Promise<T>,
      ) {
        if (!started.has(key)) started.set(key, start())
        return started.get(key) as Promise<T>
      }

      await use({
        async demo(...services) {
          const demo = await once(`${services.toSorted()}`, () =>
            startDemo({ dist: build(demoRoot), services }),
          )
          expect(demo.missing).toEqual({})
          return demo
        },
        async site(folder, options = {}) {
          const site = await once(`${folder} ${options.variant} ${options.fetch}`, async () => {
            const dist = await build(folder, options)
            return listen(0, (request) => {
              const file = () => readStatic(dist, request)
              return options.fetch?.(request, file) ?? file()
            })
          })
          return site.url
        },
      })
      for (const server of started.values()) await (await server.catch(() => undefined))?.stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

export const test = serverTest.extend<{ watch: Watch }>({
  watch: [
    async ({ context }, use) => {
      const watch = await isolate(context)
      await use(watch)
      expect(watch.errors).toEqual([])
    },
    { auto: true },
  ],
})

export { expect }
