import { onTestFinished, vi } from 'vitest'

/**
 * Behind one URL there may be a node that is a block late. Until `catchUp()`, it has no block to
 * give with its transactions, and no log of a smart account's operation. `misses` counts what it hid.
 */
export function lateNode() {
  const real = globalThis.fetch
  const node = { misses: 0, catchUp: () => spy.mockRestore() }
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    const response = await real(url, init)
    if (!/eth_getBlockByNumber|eth_getLogs/.test(init?.body)) return response
    const { method, params } = JSON.parse(init.body)
    const answer = await response.clone().json()
    const isBlock = method === 'eth_getBlockByNumber' && params[1]
    // Only the page asks several EntryPoints at once.
    const isLog = method === 'eth_getLogs' && Array.isArray(params[0].address) && answer.result[0]
    if (!isBlock && !isLog) return response
    node.misses++
    return Response.json({ ...answer, result: isBlock ? null : [] })
  })
  onTestFinished(node.catchUp)
  return node
}
