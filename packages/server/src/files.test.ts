import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { loadEnvFile } from './index.ts'

const folder = mkdtempSync(join(tmpdir(), 'latchkey-env-'))
afterAll(() => rmSync(folder, { recursive: true }))

function load(content: string | Buffer, env = {}) {
  writeFileSync(join(folder, '.env'), content)
  loadEnvFile(join(folder, '.env'), env)
  return env
}

const text = 'NODE_ENV=production\r\n# A comment\r\nNAME=Café\r\n'

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['lines that end in CR alone', Buffer.from(text.replaceAll('\n', ''))],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a .env in %s keeps every line', (_name, bytes) => {
  expect(load(bytes)).toEqual({ NODE_ENV: 'production', NAME: 'Café' })
})

test('quoted values span lines, and the environment wins over the file', () => {
  const content = `# don't use A="\nexport KEY="-----BEGIN\nab+/\n-----END" # PEM\n\nPORT = 1 # or #2\nSECRET='a#b'\nJSON='{\n"a": 1}'`
  expect(load(content, { PORT: '2' })).toEqual({
    KEY: '-----BEGIN\nab+/\n-----END',
    PORT: '2',
    SECRET: 'a#b',
    JSON: '{\n"a": 1}',
  })
})

test.each([
  [Buffer.from(text, 'latin1'), '.env: NAME is not UTF-8'],
  [Buffer.from(text, 'utf16le'), '.env: line 1 is not NAME=value'],
  ['A=1\nNODE_ENV: production\nB=2', '.env: line 2 is not NAME=value'],
  ['A=1\nSECRET=a#b', '.env: line 2 has a # in its value'],
  ['A=1\n\ufeffNODE_ENV=production', '.env: line 2 is not NAME=value'],
])('what cannot be read is refused by name, and nothing is set (%#)', (content, message) => {
  const env = {}
  expect(() => load(content, env)).toThrow(message)
  expect(env).toEqual({})
})
