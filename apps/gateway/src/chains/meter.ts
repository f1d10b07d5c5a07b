import { AsyncLocalStorage } from 'node:async_hooks'
import { costOfRead, type RpcCall } from '@latchkey/server'

type Meter = (cost: number) => void

// Sources are shared by all requests, so the meter travels with the call, not with them.
const meters = new AsyncLocalStorage<Meter>()

/** Tells `meter` what each call to a node costs, for all that `work` starts. */
export function metered<Result>(meter: Meter, work: () => Result): Result {
  return meters.run(meter, work)
}

export function meterCalls(calls: readonly RpcCall[]): void {
  meters.getStore()?.(calls.reduce((sum, { method }) => sum + costOfRead(method), 0))
}
