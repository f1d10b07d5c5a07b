import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { generatePrivateKey } from 'viem/accounts'
import { expect, test } from 'vitest'
import fixture from './fixtures/first-release.json' with { type: 'json' }
import { newDatabase, start } from './harness.ts'

test('a database made by the first release keeps its projects and names', async () => {
  const DATABASE_URL = await newDatabase()
  const dump = join(import.meta.dirname, 'fixtures/first-release.sql')
  execFileSync('psql', [DATABASE_URL, '-Xq', '-v', 'ON_ERROR_STOP=1', '-f', dump])
  const env = { DATABASE_URL, NAMES_ZONE: 'app.eth', NAMES_SIGNER_KEY: generatePrivateKey() }
  const { call, projects } = await start({ env, projects: [] })
  expect(projects.find('kept')).toMatchObject(fixture.project)
  for (const [path, answer] of Object.entries(fixture.answers))
    expect((await call(path, { projectId: 'kept' })).body).toMatchObject(answer)
})
