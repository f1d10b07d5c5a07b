import pg from 'pg'

/** The database did not answer, or not in time. A write that met this may or may not be saved. */
export class DatabaseOutage extends Error {
  override readonly name: string = 'DatabaseOutage'
}

// Lost connection, deadlock, no resources, timeout or shutdown, I/O; a standby, or a transaction left idle.
const passingStates = /^(08|40|53|57|58|25006|25P03|55P03)/

/** Rethrows the driver's error, as an outage unless Postgres refused the statement itself. */
export function rethrow(error: Error): never {
  if (error instanceof pg.DatabaseError && !passingStates.test(error.code ?? '')) throw error
  throw new DatabaseOutage(error.message, { cause: error })
}

/** Whether trying again later may help. Drizzle gives the driver's error as a cause. */
export function isDatabaseOutage(error: unknown): boolean {
  return error instanceof DatabaseOutage || (error as Error | null)?.cause instanceof DatabaseOutage
}
