import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

export { strikeEachStatement, type Trial } from './each-statement.ts'
export { type Fault, type FaultProxy, startFaultProxy } from './fault-proxy.ts'

/** A running Postgres server, in a temporary folder. */
export interface Postgres {
  /** The default database. */
  url: string
  /** Makes an empty database and gives its URL. */
  createDatabase(): Promise<string>
  /** Drops every connection and comes back on the same port with the same data. */
  restart(whileDown?: () => Promise<void>): Promise<void>
  /** Like `restart`, but with SIGKILL to every process, so that it comes back through recovery. */
  crash(whileDown?: () => Promise<void>): Promise<void>
  /** Also deletes the data. */
  stop(): Promise<void>
}

function findBinaries(): string {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => +b - +a) : []
  const folder = [
    ...versions.map((version) => join(debian, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((candidate) => existsSync(join(candidate, 'initdb')))
  if (!folder) throw new Error('Postgres is not installed: no initdb on PATH or in Debian’s folder')
  return folder
}

// Postgres refuses to run as root.
function findUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: id('-u'), gid: id('-g') }
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

function untilReady(child: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let output = ''
    child.stderr?.on('data', (chunk) => {
      output = (output + chunk).slice(-2000)
      if (output.includes('ready to accept connections')) resolve()
    })
    child.once('error', reject)
    child.once('exit', () => reject(new Error(`Postgres did not start: ${output}`)))
  })
}

/** Each child of Postgres leads a process group of its own, so no one signal reaches them all. */
async function killWithChildren(pid: number): Promise<void> {
  process.kill(pid, 'SIGSTOP')
  const listed = (await promisify(execFile)('pgrep', ['-P', `${pid}`])).stdout.match(/\d+/g) ?? []
  for (const one of [...listed.map(Number), pid]) process.kill(one, 'SIGKILL')
}

/**
 * Starts a throwaway Postgres on a free loopback port, from the machine's own binaries. Its commits
 * wait for the disk only with `fsync`.
 */
export async function startPostgres({
  fsync = false,
}: {
  fsync?: boolean
} = {}): Promise<Postgres> {
  const binaries = findBinaries()
  const user = findUser()
  const folder = mkdtempSync(join(tmpdir(), 'latchkey-postgres-'))
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } }
  const run = (program: string, args: string[]): Promise<unknown> =>
    promisify(execFile)(join(binaries, program), args, options)
  await run('initdb', ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'])

  const port = `${await findFreePort()}`
  const urlOf = (database: string): string => `postgres://postgres@127.0.0.1:${port}/${database}`
  let child: ChildProcess
  let databases = 0

  function start(): Promise<void> {
    const args = ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', '', '-B', '16MB']
    if (!fsync) args.push('-F')
    child = spawn(join(binaries, 'postgres'), args, {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    return untilReady(child)
  }
  async function halt(): Promise<void> {
    if (child.exitCode !== null || child.signalCode) return
    child.kill('SIGINT')
    await once(child, 'exit')
  }
  function discard(): void {
    child.kill('SIGQUIT')
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }

  process.once('exit', discard)
  await start()
  return {
    url: urlOf('postgres'),
    async createDatabase() {
      const name = `test_${++databases}`
      await run('createdb', ['-h', '127.0.0.1', '-p', port, '-U', 'postgres', name])
      return urlOf(name)
    },
    async restart(whileDown) {
      await halt()
      try {
        await whileDown?.()
      } finally {
        await start()
      }
    },
    async crash(whileDown) {
      // It closes once the last of the processes that share its output has gone.
      await Promise.all([once(child, 'close'), killWithChildren(child.pid as number)])
      try {
        await whileDown?.()
      } finally {
        await start()
      }
    },
    async stop() {
      process.off('exit', discard)
      await halt()
      discard()
    },
  }
}
