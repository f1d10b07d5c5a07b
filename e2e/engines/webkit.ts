import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { globSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listen } from '@latchkey/demo/server'
import { expect } from '@playwright/test'
import { deadProxy, type Engine, type Tab } from './engine.ts'

/** WebKitGTK has no headless mode, so it gets a screen of its own, and a manager that gives focus. */
async function startScreen(children: ChildProcess[], home: string) {
  const screen = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    '1280x1000x24',
  ])
  children.push(screen)
  const [number] = await once(screen.stdout, 'data')
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${`${number}`.trim()}` }
  const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], { env })
  children.push(manager)
  await once(manager.stdout, 'data')
  return env
}

export async function startWebKit(): Promise<Engine> {
  const children: ChildProcess[] = []
  const home = mkdtempSync(join(tmpdir(), 'latchkey-webkit-'))
  const probe = await listen(0, () => new Response())
  await probe.stop()
  const { port } = new URL(probe.url)
  const env = {
    ...(await startScreen(children, home)),
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    // Its sandbox does not start as root.
    ...(process.getuid?.() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }),
  }
  children.push(
    spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' }),
  )

  let base = `http://127.0.0.1:${port}`
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json()
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }
  await expect.poll(() => call('/status').catch(() => undefined)).toMatchObject({ ready: true })
  const proxy = `${deadProxy.host}:${deadProxy.port}`
  const alwaysMatch = {
    acceptInsecureCerts: true,
    proxy: {
      proxyType: 'manual',
      httpProxy: proxy,
      sslProxy: proxy,
      noProxy: ['localhost', '127.0.0.1'],
    },
    'webkitgtk:browserOptions': {
      binary: globSync('/usr/lib{,exec,64}/{,*/}webkit2gtk-4.*/MiniBrowser').sort().at(-1),
      args: ['--automation'],
    },
  }
  base += `/session/${(await call('/session', { capabilities: { alwaysMatch } })).sessionId}`

  let current: string = await call('/window')
  function toTab(handle: string): Tab {
    async function here(...request: Parameters<typeof call>) {
      if (current !== handle) await call('/window', { handle })
      current = handle
      return call(...request)
    }
    const act = (type: string, actions: object[]) =>
      here('/actions', { actions: [{ id: type, type, actions }] })
    return {
      goto: (url) => here('/url', { url }),
      reload: () => here('/refresh', {}),
      read: (expression) => here('/execute/sync', { script: `return ${expression}`, args: [] }),
      clickAt: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      type: (text) =>
        act(
          'key',
          [...text.replaceAll('\n', '\uE007')].flatMap((value) => [
            { type: 'keyDown', value },
            { type: 'keyUp', value },
          ]),
        ),
      close: () => here('/window', undefined, 'DELETE'),
    }
  }

  return {
    async newTab() {
      const [handle] = await call('/window/handles')
      await toTab(handle).read('0')
      return toTab((await call('/window/new', { type: 'window' })).handle)
    },
    async opens(action) {
      const before: string[] = await call('/window/handles')
      await action()
      const added = async () => (await call('/window/handles')).find((one) => !before.includes(one))
      await expect.poll(added).toBeDefined()
      return toTab(await added())
    },
    async stop() {
      await call('', undefined, 'DELETE').catch(() => {})
      for (const child of children.toReversed()) if (child.kill()) await once(child, 'exit')
      rmSync(home, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}
