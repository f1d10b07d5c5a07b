import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { startGateway } from '../src/index.ts'
import { ether, newDatabase, origin, start } from './harness.ts'

const run = promisify(execFile)
const root = join(import.meta.dirname, '..')
const folder = mkdtempSync(join(tmpdir(), 'latchkey-gateway-'))
afterAll(() => rmSync(folder, { recursive: true, force: true }))

test('the build runs outside the checkout: refuses, inits, serves and stops', async () => {
  await run('tsdown', ['--out-dir', folder], { cwd: root })
  copyFileSync(join(root, 'chains.example.json'), join(folder, 'chains.json'))
  const cli = (line) =>
    run(process.execPath, ['main.mjs', ...line.split(' ')], { cwd: folder, env })
  // As Windows Notepad saves it.
  writeFileSync(join(folder, '.env'), '\ufeffNODE_ENV=production\r\n')
  const env = { PORT: '0', CHAINS_FILE: 'chains.json' }
  await expect(cli('start')).rejects.toThrow(/DATABASE_URL.*\n.*PUBLIC_URL/)
  Object.assign(env, { DATABASE_URL: await newDatabase(), PUBLIC_URL: 'https://gateway.example' })
  // Nothing below asks a node.
  for (const name of ['ETHEREUM_RPC', 'SOLANA_RPC', 'ESPLORA', 'BLOCKSCOUT'])
    env[`${name}_URL`] = 'https://node.invalid'
  await expect(cli('start')).rejects.toThrow('"init"')
  await cli('init')
  const { id } = JSON.parse((await cli(`projects create --origin ${origin}`)).stdout)

  const child = spawn(process.execPath, ['main.mjs'], { cwd: folder, env })
  onTestFinished(() => void child.kill())
  const { url } = JSON.parse(`${await once(child.stdout, 'data')}`)
  expect((await (await fetch(`${url}/v1/supported-chains?projectId=${id}`)).json()).http).toContain(
    'eip155:1',
  )
  expect((await fetch(`${url}/v1/supported-chains?projectId=demo`)).status).toBe(401)
  child.kill('SIGTERM')
  expect(await once(child, 'exit')).toEqual([0, null])

  writeFileSync(join(folder, 'none.json'), '{"chains":[]}')
  Object.assign(env, { NODE_ENV: 'development', CHAINS_FILE: 'none.json' })
  await expect(cli('start')).rejects.toThrow('NODE_ENV')
  await expect(cli('doctor')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Fix: Set NODE_ENV=production'),
  })
})

const chain = { id: 'eip155:1', nativeCurrency: ether, rpcUrls: ['https://node.invalid'] }
const CHAINS_FILE = join(folder, 'typed.json')

test.each([
  ['{"chains": [,]}', 'typed.json'],
  [{ chains: [{ ...chain, id: 1 }] }, 'chains[0].id'],
  [{ chains: [{ ...chain, rpcUrl: 'x' }] }, 'rpcUrl'],
  [{ chains: [{ ...chain, rpcUrls: [`\${NODE}`] }] }, 'NODE is not set'],
  [{ chains: [{ ...chain, rpcUrls: ['wss://node.invalid'] }] }, 'http or https'],
  [{ chains: [chain, chain] }, 'listed twice'],
  [{ chains: [{ ...chain, tokens: [{ ...ether, address: '0x1' }] }] }, 'bad address'],
])('a wrong chains file is refused with the cause: %j', async (content, cause) => {
  writeFileSync(CHAINS_FILE, typeof content === 'string' ? content : JSON.stringify(content))
  await expect(startGateway({ env: { CHAINS_FILE } })).rejects.toThrow(cause)
})

test.each(['utf8', 'utf16le'])(
  'reads a %s chains file with a byte-order mark, and its token list',
  async (encoding) => {
    const tokens = [1, 10].map((chainId) => ({
      ...ether,
      chainId,
      address: `0x${`${chainId}`.padStart(40, 'A')}`,
    }))
    writeFileSync(join(folder, 'list.json'), JSON.stringify({ name: 'List', tokens }))
    writeFileSync(
      CHAINS_FILE,
      `\ufeff${JSON.stringify({ chains: [{ ...chain, tokenLists: ['list.json'] }] })}\r\n`,
      encoding,
    )
    const { chains } = await start({ env: { CHAINS_FILE } })
    expect([...chains.require('eip155:1').listed.keys()]).toEqual([tokens[0].address.toLowerCase()])
  },
)
