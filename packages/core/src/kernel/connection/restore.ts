import type { Namespace } from '../../base/caip.ts'
import { sessionRecord } from '../../base/storage/session.ts'
import { bounded } from '../../base/wait.ts'
import type { Connector } from '../../contracts/connector.ts'
import type { Context } from '../context.ts'
import { emptyAccount } from '../state.ts'

/** Brings back remembered connections without a prompt, each namespace on its own. */
export interface Restore {
  start(): void
  /** Call when wallets were discovered: a remembered one may be among them. */
  retry(): void
  cancel(namespace: Namespace): void
  /** Connects the other namespaces that one approval covered. */
  siblings(connector: Connector): Promise<void>
}

/** How long "reconnecting" shows. A wallet that answers later still gets connected. */
const patience = { extension: 3_000, remote: 10_000 }

interface Job {
  connectorId: string
  controller: AbortController
  begun?: boolean
}

type Dependencies = Pick<
  Context,
  'config' | 'state' | 'events' | 'storage' | 'logger' | 'networks' | 'connectors' | 'connections'
>

export function createRestore(dependencies: Dependencies): Restore {
  const { config, state, events, storage, logger, networks, connectors, connections } = dependencies
  const jobs = new Map<Namespace, Job>()

  function giveUp(namespace: Namespace): void {
    if (state.accounts[namespace]?.status === 'reconnecting')
      state.accounts[namespace] = emptyAccount(namespace, 'disconnected')
  }

  function cancel(namespace: Namespace): void {
    jobs.get(namespace)?.controller.abort()
    jobs.delete(namespace)
    giveUp(namespace)
  }

  async function run(namespace: Namespace, job: Job): Promise<void> {
    const connector = connectors.find(job.connectorId, namespace)
    if (!connector || job.begun) return
    job.begun = true
    const { signal } = job.controller
    try {
      const connection = await config.adapters.get(namespace)?.connect({
        connector,
        namespace,
        network: networks.current(namespace),
        silent: true,
        signal,
      })
      if (connection && !signal.aborted && !connections.get(namespace))
        connections.hold(namespace, connection, { restored: true })
      if (!signal.aborted && state.accounts[namespace]?.status !== 'connected')
        events.emit('absent', { namespace })
    } catch (error) {
      if (!signal.aborted) logger.log('warn', `${connector.name} did not reconnect: ${error}`)
    }
    if (jobs.get(namespace) !== job) return
    jobs.delete(namespace)
    giveUp(namespace)
  }

  function begin(namespace: Namespace, connectorId: string): Promise<void> {
    const job: Job = { connectorId, controller: new AbortController() }
    jobs.set(namespace, job)
    const remote = config.options.connectors?.some(({ id }) => id === connectorId)
    const timer = setTimeout(
      () => {
        // One that was asked and is slow may only be out of reach.
        if (!job.begun) events.emit('absent', { namespace })
        giveUp(namespace)
      },
      patience[remote ? 'remote' : 'extension'],
    )
    job.controller.signal.addEventListener('abort', () => clearTimeout(timer))
    return run(namespace, job).then(() => {
      if (!jobs.has(namespace)) clearTimeout(timer)
    })
  }

  events.on('destroy', () => [...jobs.keys()].forEach(cancel))

  return {
    cancel,
    start() {
      const saved = storage.read(sessionRecord)?.connections
      for (const namespace of config.adapters.keys()) {
        const connectorId = saved?.[namespace]?.connectorId
        if (connectorId && !connections.get(namespace)) begin(namespace, connectorId)
        else giveUp(namespace)
      }
    },
    retry() {
      for (const [namespace, job] of jobs) run(namespace, job)
    },
    async siblings({ id, namespaces }) {
      const idle = namespaces.filter((item) => config.adapters.has(item) && !connections.get(item))
      idle.forEach(cancel)
      const work = Promise.all(idle.map((namespace) => begin(namespace, id)))
      await bounded(work, { timeout: patience.remote }).catch(() => {})
    },
  }
}
