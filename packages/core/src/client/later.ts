// The way to all that the client loads on demand. A bundler writes the name of every file that an
// `import()` needs beside it, and this keeps those lists out of the page's first script.
import { lazy } from '../base/lazy.ts'
import { loaded } from '../base/wait.ts'
import type { PairingHost } from '../contracts/pairing.ts'
import type { NodeRequest } from '../data/rpc/rpc.ts'
import type { Context } from '../kernel/context.ts'
import type { AlertKind } from '../kernel/feedback/alerts.ts'

export const actions = lazy(async () => (await import('./actions.ts')).actions)

export const background = lazy(async () => (await import('./background.ts')).handleEvent)

export const askNodes = async (context: Context, request: NodeRequest): Promise<unknown> =>
  (await loaded(import('../data/rpc/request.ts'))).askNodes(context, request)

export const createPairingHost = async (context: Context, id: string): Promise<PairingHost> =>
  (await import('../features/pairing/host.ts')).createPairingHost(context, id)

export const joinSafe = async (context: Context, signal: AbortSignal): Promise<void> =>
  (await import('../features/safe/join.ts')).joinSafe(context, signal)

export const raiseAlert = async (context: Context, kind: AlertKind): Promise<void> =>
  (await import('../kernel/feedback/alerts.ts')).raiseAlert(context, kind)
