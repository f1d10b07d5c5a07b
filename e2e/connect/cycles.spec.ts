import { expect, test } from './host.ts'

/** Objects, functions and strings. The heap's bytes also count the code compiled as functions get hot. */
async function countValues(cdp) {
  let text = ''
  const collect = ({ chunk }) => {
    text += chunk
  }
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect)
  await cdp.send('HeapProfiler.takeHeapSnapshot')
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect)
  const { snapshot, nodes } = JSON.parse(text)
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta
  const isType = (index) => index % fields.length === fields.indexOf('type')
  return nodes.filter(
    (item, index) => isType(index) && /^(object|closure|.*string)$/.test(types[item]),
  ).length
}

test('200 open-connect-disconnect cycles leave no listener, node or object behind', {
  tag: '@connect',
}, async ({ page, context, host }) => {
  await host.open({ lazy: true, production: true })
  const cdp = await context.newCDPSession(page)

  const cycle = (count) =>
    page.evaluate(async (rounds) => {
      const until = async (check) => {
        while (!check()) await new Promise((resolve) => setTimeout(resolve))
        return check()
      }
      for (let round = 0; round < rounds; round++) {
        latchkey.open()
        const row = await until(() => document.querySelector('.lk-dialog .lk-row'))
        row.click()
        await until(() => latchkey.getAccount().address && !document.querySelector('.lk-dialog'))
        await latchkey.disconnect()
      }
    }, count)

  async function census() {
    await host.expectState('disconnected')
    await cdp.send('HeapProfiler.collectGarbage')
    return cdp.send('Memory.getDOMCounters')
  }

  // The modal's one rehearsal waits for an idle page, so it would otherwise follow the cycles.
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/shell-')),
  )
  await page.evaluate(() => latchkey.open())
  await page.locator('.lk-dialog .lk-row').first().click()
  // A first connection fetches more code a moment later, and the bundler adds a <link> for each file.
  await page.waitForFunction(() => {
    const files = [...document.querySelectorAll('link')].map(({ href }) => href)
    return (
      ['/background-', '/account-'].every((name) => files.some((file) => file.includes(name))) &&
      files.every((file) => !file.endsWith('.js') || performance.getEntriesByName(file).length)
    )
  })
  await page.evaluate(() => latchkey.disconnect())
  await cycle(20)
  const before = await census()
  const values = await countValues(cdp)
  await cycle(200)
  const after = await census()
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners)
  expect(after.nodes).toBeLessThanOrEqual(before.nodes)
  // Once the last cycles' timers have fired. A leak would keep at least one value for each cycle.
  await expect.poll(async () => (await countValues(cdp)) - values).toBeLessThan(50)
})
