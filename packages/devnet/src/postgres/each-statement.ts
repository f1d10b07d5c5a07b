import {
  beginsTransaction,
  endsTransaction,
  type Fault,
  type FaultProxy,
  type Statement,
} from './fault-proxy.ts'

/** A write to strike at each of its statements, and how to judge what is left. */
export interface Trial {
  /** Puts things as they must be before `act`. */
  reset?(): Promise<unknown>
  /** Makes the change through the proxy. Resolving counts as its acknowledgement. */
  act(): Promise<unknown>
  /** Matches what the server's own timers send meanwhile, which is never struck. */
  background?: RegExp
  /** Called once a connection is stalled. A test can move its timers here, and so need not wait. */
  onStall?(): void
  /** Called once the broken connection has closed. `name` says what was done to it. */
  verify(outcome: { name: string; acknowledged: boolean; error: unknown }): Promise<unknown>
}

type Target = Statement & { faults: Fault[] }

/** Every statement of a transaction, and every lone write. Only one that commits can lose its answer to any effect. */
function listTargets(statements: readonly string[]): Target[] {
  let open = false
  return statements.flatMap((sql, index) => {
    const skip = statements.slice(0, index).filter((earlier) => earlier === sql).length
    const commits = open ? /^commit/i.test(sql) : /^(insert|update|delete|with)\b/i.test(sql)
    open = beginsTransaction(sql) || (open && !endsTransaction(sql))
    if (commits) return { sql, skip, faults: ['cut', 'stall', 'cutAnswer', 'stallAnswer'] }
    return open ? { sql, skip, faults: ['cut', 'stall'] } : []
  })
}

/**
 * Learns which statements a change sends, and then makes it again and again, cutting and stalling
 * the connection at each in turn. Gives the statements that it struck.
 */
export async function strikeEachStatement(proxy: FaultProxy, trial: Trial): Promise<string[]> {
  async function rehearse(): Promise<Target[]> {
    await trial.reset?.()
    proxy.heal()
    await trial.act()
    const targets = listTargets(proxy.statements.filter((sql) => !trial.background?.test(sql)))
    await trial.verify({ name: 'no fault', acknowledged: true, error: undefined })
    return targets
  }
  // What is sent only once came from a cache being filled, or from the server's own timers.
  const [first, second] = [await rehearse(), await rehearse()]
  const targets = second.filter(({ sql, skip }) =>
    first.some((other) => other.sql === sql && other.skip === skip),
  )

  for (const { faults, ...statement } of targets)
    for (const fault of faults) {
      const name = `${fault} at: ${statement.sql}`
      await trial.reset?.()
      const strike = proxy.arm(fault, statement)
      if (fault.startsWith('stall')) strike.begun.then(trial.onStall)
      const outcome = await trial.act().then(
        () => ({ acknowledged: true, error: undefined }),
        (error: unknown) => ({ acknowledged: false, error }),
      )
      if (!proxy.heal()) throw new Error(`Never reached ${name}`, { cause: outcome.error })
      await strike.closed
      await trial.verify({ name, ...outcome })
    }
  return targets.map(({ sql }) => sql)
}
