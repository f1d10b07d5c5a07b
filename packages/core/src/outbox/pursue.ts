import { bounded } from '../base/wait.ts'
import { ledgers } from '../data/ledgers.ts'
import { contextOf } from '../kernel/context-of.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { askQuietly } from './ask-quietly.ts'
import { toStatus } from './batch-status.ts'
import type { Outbox } from './outbox.ts'
import { type Entry, isUnanswered } from './record.ts'
import { transactions } from './transactions/tracker.ts'

interface Pursuit {
  client: Latchkey
  outbox: Outbox
  signal: AbortSignal
}

const searchTime = 24 * 3_600_000

/** Looks on chain for a request whose answer was lost. */
async function search({ client, outbox, signal }: Pursuit, entry: Entry): Promise<void> {
  const { id, networkId, address, bookmark } = entry
  const network = contextOf(client).networks.find(networkId)
  // A twin that is still with the wallet could be taken for it.
  const hasTwin = (): boolean =>
    outbox
      .get()
      .list.some(
        (one) =>
          one.status === 'asked' &&
          outbox.awaited.has(one.id) &&
          one.intents.some((intent) => entry.intents.includes(intent)),
      )
  if (!network || !bookmark || Date.now() - entry.askedAt > searchTime || hasTwin()) return
  const ledger = await ledgers(client)(network.chainNamespace)
  const found = await ledger.findSent?.({ network, address, signal, bookmark })
  outbox.refresh()
  if (!found || signal.aborted || hasTwin()) return
  const { hash } = found
  const known = [
    ...outbox.get().list.flatMap(({ hashes }) => hashes),
    ...transactions(client)
      .get()
      .list.map(({ replacedBy }) => replacedBy),
  ]
  if (hash && !known.includes(hash)) outbox.sent(id, { hash })
  else outbox.change(id, { bookmark: found.bookmark }, { quietly: true })
}

async function checkBatch({ client, outbox, signal }: Pursuit, entry: Entry): Promise<void> {
  const context = contextOf(client)
  const scope = { network: context.networks.describe(entry.networkId), address: entry.address }
  const request = { method: 'wallet_getCallsStatus', params: [entry.batchId] }
  const answer = await askQuietly(context, { ...scope, signal }, request)
  if (!answer || signal.aborted) return
  const known = toStatus(answer)
  if (!known) return outbox.change(entry.id, { status: 'unknown', batchId: undefined })
  const { status, hashes } = known
  if (status === 'pending') return
  // A bundle's own receipt says "success" whatever became of the operation in it.
  for (const hash of hashes) outbox.announce(entry, hash, status === 'failed')
  outbox.change(entry.id, { status: 'settled', outcome: status, hashes })
}

async function awaitBlock({ client, outbox, signal }: Pursuit, entry: Entry): Promise<void> {
  const { id, networkId, address, hashes } = entry
  const hash = hashes[0] as string
  const tracker = transactions(client)
  tracker.track({ hash, networkId, address })
  const { list } = tracker.get()
  const own = list.find((one) => one.hash === hash) ?? list.find((one) => one.replacedBy === hash)
  // The network is not one that the app can read.
  if (!own) return outbox.change(id, { status: 'settled' })
  const { status, replacedBy } = await tracker.wait({ hash: own.hash, timeout: Infinity, signal })
  if (status === 'pending' || signal.aborted) return
  const outcome = status === 'confirmed' ? status : 'failed'
  const final = (status !== 'replaced' && replacedBy) || hash
  outbox.change(id, { status: 'settled', outcome, hashes: [final] })
}

/** Works towards a request's next status, until `signal` says that it has one. */
export async function pursue(pursuit: Pursuit, id: string): Promise<void> {
  const { client, outbox, signal } = pursuit
  for (let gap = 250; !signal.aborted; gap *= 1.5) {
    const entry = outbox.find(id)
    if (!entry) return
    const step = isUnanswered(entry) ? search : entry.batchId ? checkBatch : awaitBlock
    // A failure to ask says nothing about what was sent.
    await step(pursuit, entry).catch((error) => {
      if (!signal.aborted)
        contextOf(client).logger.log('warn', `Could not check a request: ${error?.code}`)
    })
    let timer: ReturnType<typeof setTimeout> | undefined
    const longest = Date.now() - entry.askedAt < 600_000 ? 4_000 : 30_000
    const pause = new Promise((resolve) => {
      timer = setTimeout(resolve, Math.min(gap, longest))
    })
    await bounded(pause, { signal }).catch(() => clearTimeout(timer))
    if (!signal.aborted) outbox.refresh()
  }
}
