import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { generatePrivateKey } from 'viem/accounts'

export const project = 'app'
export const appOrigin = 'https://app.example'
export const siteOrigin = 'https://wallet.app.example'
export const zone = 'app.eth'

/** The whole run comes from one address, which the usual quotas would stop. */
const unlimited = '100000000'

/** A fifth of the default, so that a stall can outlast it twice over in a few seconds. */
export const databaseTimeoutMs = 3_000

export interface Replica {
  url: string
  child: ChildProcess
}

export interface Service {
  /** Runs one of the server's commands, and gives what it prints. */
  run(line: string): Promise<string>
  /** Starts one more replica. */
  start(): Promise<Replica>
}

type Env = Record<string, string>

function commandsOf(folder: string, settings: Env): Service {
  const env = {
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    PORT: '0',
    DATABASE_TIMEOUT_MS: `${databaseTimeoutMs}`,
    ...settings,
  }
  const options = { cwd: folder, env }
  return {
    run: async (line) =>
      (
        await promisify(execFile)(process.execPath, ['main.mjs', ...line.split(' ')], options)
      ).stdout.trim(),
    async start() {
      const child = spawn(process.execPath, ['main.mjs'], {
        ...options,
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      process.once('exit', () => child.kill('SIGKILL'))
      for await (const line of createInterface(child.stdout)) {
        if (!line.includes('"listening"')) continue
        setImmediate(() => child.stdout.resume())
        return { url: JSON.parse(line).url, child }
      }
      throw new Error(`The server in ${folder} did not start`)
    },
  }
}

/** Sets a secure site up as docs/secure-site.md does. Nothing in the run asks the node. */
export async function setUpSite(
  folder: string,
  urls: Record<'database' | 'smtp' | 'rpc', string>,
): Promise<Service> {
  const service = commandsOf(folder, {
    PUBLIC_URL: siteOrigin,
    DATABASE_URL: urls.database,
    MASTER_KEYS: await commandsOf(folder, {}).run('key create'),
    SMTP_URL: `${urls.smtp}?requireTLS=false`,
    MAIL_FROM: 'wallet@app.example',
    NETWORKS: JSON.stringify({ 'eip155:1': { rpcUrls: [urls.rpc] } }),
    EMAILS_PER_IP_HOUR: unlimited,
    EMAILS_PER_PROJECT_HOUR: unlimited,
    CALLS_PER_IP_MINUTE: unlimited,
    API_CALLS_PER_MINUTE: unlimited,
  })
  await service.run('init')
  await service.run(`project create ${project} --name App --origin ${appOrigin}`)
  return service
}

export async function runSql(database: string, script: string): Promise<string> {
  return (await promisify(execFile)('psql', [database, '-XqAt', '-c', script])).stdout.trim()
}

export async function setUpGateway(
  folder: string,
  urls: Record<'database' | 'rpc', string>,
): Promise<Service> {
  const nativeCurrency = { name: 'Ether', symbol: 'ETH', decimals: 18 }
  const chains = [{ id: 'eip155:1', nativeCurrency, rpcUrls: [urls.rpc] }]
  writeFileSync(join(folder, 'chains.json'), JSON.stringify({ chains }))
  const service = commandsOf(folder, {
    PUBLIC_URL: 'https://gateway.app.example',
    DATABASE_URL: urls.database,
    CHAINS_FILE: 'chains.json',
    NAMES_ZONE: zone,
    NAMES_SIGNER_KEY: generatePrivateKey(),
    NAMES_DAILY_PER_IP: unlimited,
    NAMES_DAILY_PER_PROJECT: unlimited,
  })
  await service.run('init')
  await service.run(
    `projects create ${project} --origin ${appOrigin} --ip-limit ${unlimited} --project-limit ${unlimited}`,
  )
  return service
}
