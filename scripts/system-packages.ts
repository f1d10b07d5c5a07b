import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { globSync } from 'node:fs'
import { findChromium, findOnPath } from './chromium.mjs'

/** What the tests need from outside npm, by Debian package. */
const programs: Record<string, () => unknown> = {
  chromium: findChromium,
  postgresql: () => findOnPath('initdb') ?? globSync('/usr/lib/postgresql/*/bin/initdb')[0],
  litecoind: () => findOnPath('bitcoind', 'litecoind'),
  caddy: () => findOnPath('caddy'),
  openssl: () => findOnPath('openssl'),
  'firefox-esr': () => findOnPath('firefox-esr', 'firefox'),
  // WebKitGTK, with a screen and a window manager for it. It exists on Linux alone.
  ...(process.platform === 'linux' && {
    'webkit2gtk-driver': () => findOnPath('WebKitWebDriver'),
    'glib-networking': () => globSync('/usr/lib{,64}/{,*/}gio/modules/libgiognutls.so')[0],
    xvfb: () => findOnPath('Xvfb'),
    openbox: () => findOnPath('openbox'),
  }),
}

const formulas: Record<string, string> = {
  postgresql: 'postgresql',
  litecoind: 'bitcoin',
  caddy: 'caddy',
  'firefox-esr': 'firefox',
}

/** Preferred to `chromium`, where the distribution has it. */
const shell = 'chromium-headless-shell'

const missing = (): string[] => Object.keys(programs).filter((name) => !programs[name]?.())

async function succeeds(program: string, ...args: string[]): Promise<boolean> {
  const child = spawn(program, args, { stdio: ['inherit', 'ignore', 'inherit'] })
  return (await once(child, 'close'))[0] === 0
}

function apt(...args: string[]): Promise<boolean> {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]
  return process.getuid?.() === 0
    ? succeeds('env', ...command)
    : succeeds('sudo', 'env', ...command)
}

async function installWithApt(): Promise<void> {
  const install = (...names: string[]): Promise<boolean> =>
    apt('install', '-y', '--no-install-recommends', ...names)
  await apt('update')
  if (await install(shell, ...missing().filter((name) => name !== 'chromium'))) return
  // One by one, so that a package which this distribution lacks does not hold up the others.
  await install(shell)
  for (const name of missing()) await install(name)
}

/** Installs what is missing, or stops and names it. Tests are never skipped for want of a program. */
export async function installSystemPackages(): Promise<void> {
  if (missing().length) console.log(`Installing ${missing().join(', ')}`)
  if (missing().length && findOnPath('apt-get')) await installWithApt()
  const brewed = missing().flatMap((name) => formulas[name] ?? [])
  if (brewed.length && findOnPath('brew')) await succeeds('brew', 'install', ...brewed)
  const downloaded = !findChromium() && (await succeeds('playwright', 'install', 'chromium'))
  const left = missing().filter((name) => name !== 'chromium' || !downloaded)
  if (!left.length) return
  console.error(`The tests need ${left.join(', ')} on PATH. bitcoind does in place of litecoind.`)
  process.exit(1)
}
