import {
  type NodePgClient,
  NodePgDatabase,
  NodePgSession,
  NodePgTransaction,
} from 'drizzle-orm/node-postgres'
import { PgDialect, type PgTransactionConfig } from 'drizzle-orm/pg-core'
import type pg from 'pg'
import { DatabaseOutage, rethrow } from './outage.ts'

type None = Record<string, never>
type Work<Result> = (transaction: NodePgTransaction<None, None>) => Promise<Result>
type Query = (query: string | pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>

const dialect = new PgDialect()

/** Drizzle calls nothing else on a client. */
const asClient = (query: Query): NodePgClient => ({ query }) as NodePgClient

/**
 * Resolves only once Postgres has said COMMIT. The connection goes back to the pool only when
 * Postgres has said that the transaction is over; in any doubt it is destroyed, which rolls back.
 */
async function transact<Result>(
  pool: pg.Pool,
  work: Work<Result>,
  config: PgTransactionConfig | undefined,
): Promise<Result> {
  const client = await pool.connect().catch(rethrow)
  let outage: DatabaseOutage | undefined
  let working = true
  let over = false

  const send: Query = async (query, values) => {
    if (outage) throw outage
    try {
      return await client.query(query, values).catch(rethrow)
    } catch (error) {
      if (error instanceof DatabaseOutage) outage = error
      throw error
    }
  }
  // A branch of a failed `Promise.all` lives on, and must not write after the rollback.
  const sendWork: Query = (query, values) =>
    working ? send(query, values) : Promise.reject(new Error('The transaction is over'))
  async function end(command: 'commit' | 'rollback'): Promise<string> {
    working = false
    const result = await send(command)
    over = true
    return result.command
  }

  try {
    await send('begin')
    const session = new NodePgSession<None, None>(asClient(sendWork), dialect, undefined)
    const transaction = new NodePgTransaction<None, None>(dialect, session, undefined)
    if (config) await transaction.setTransaction(config)
    const result = await work(transaction)
    // After a failed statement, Postgres answers COMMIT with ROLLBACK and no error.
    if ((await end('commit')) !== 'COMMIT')
      throw new Error('The transaction was rolled back, because one of its statements failed')
    return result
  } catch (error) {
    if (working) await end('rollback').catch(() => {})
    throw error
  } finally {
    client.release(!over || outage !== undefined)
  }
}

/** Drizzle on a pool, with `transaction` replaced: its own can return a connection mid-transaction. */
export function drizzleOn(pool: pg.Pool): NodePgDatabase {
  const client = asClient((query, values) => pool.query(query, values).catch(rethrow))
  const session = new NodePgSession<None, None>(client, dialect, undefined)
  session.transaction = (work, config) => transact(pool, work, config)
  return new NodePgDatabase(dialect, session, undefined)
}
