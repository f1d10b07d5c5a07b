import { bounded } from '../../base/wait.ts'
import type { WalletScope } from '../../kernel/connection/requests.ts'
import { runRequest } from '../../kernel/connection/run-request.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

/** `atomic`: one approval, and all calls happen or none. `sequential`: one transaction each. */
export type CallsMode = 'atomic' | 'sequential'

type Capabilities = Record<string, { atomic?: { status?: string } } | undefined>

/** Some wallets never answer a method that they do not know. */
const answerTime = 8_000

/** Kept, so that the click which sends a batch reaches the wallet without a wait. */
const knownModes = /* @__PURE__ */ defineFeature(({ events }) => {
  const modes = new Map<string, CallsMode>()
  events.on('disconnect', () => modes.clear())
  return modes
})

export async function readMode(client: Latchkey, scope: WalletScope): Promise<CallsMode> {
  const { connection, address, network, signal } = scope
  const key = `${connection.connectorId} ${network.id} ${address}`
  const known = knownModes(client).get(key)
  if (known) return known
  const chainId = `0x${Number(network.id).toString(16)}`
  const request = { method: 'wallet_getCapabilities', params: [address, [chainId]] }
  const asked = connection.request?.({ address, network, signal, request })
  const answer = (await bounded(Promise.resolve(asked), { signal, timeout: answerTime }).catch(
    () => undefined,
  )) as Capabilities | undefined
  if (!answer) return 'sequential'
  const { status } = answer[chainId]?.atomic ?? answer['0x0']?.atomic ?? {}
  const mode = status === 'supported' || status === 'ready' ? 'atomic' : 'sequential'
  knownModes(client).set(key, mode)
  return mode
}

/** How `sendCalls` would send with the connected wallet, on its network. It never prompts. */
export function getCallsMode(
  client: Latchkey,
  { signal }: { signal?: AbortSignal | undefined } = {},
): Promise<CallsMode> {
  const context = contextOf(client)
  context.start()
  return runRequest(context, { namespace: 'eip155', signal }, (scope) => readMode(client, scope))
}
