import { EventEmitter, once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/**
 * - `cut`: the connection breaks, and Postgres never gets the statement.
 * - `cutAnswer`: Postgres runs the statement, and the connection breaks before its answer.
 * - `stall`: nothing passes either way, not even a close, and Postgres gets the statement at `heal`.
 * - `stallAnswer`: the same, from just after Postgres got the statement.
 */
export type Fault = 'cut' | 'cutAnswer' | 'stall' | 'stallAnswer'

/** The statement with this text, after `skip` others with the same. */
export interface Statement {
  sql: string
  skip: number
}

export interface Strike {
  begun: Promise<unknown>
  /** Postgres has closed the connection that was struck, and so is done with it. */
  closed: Promise<unknown>
}

interface Armed {
  fault: Fault
  at: Statement | RegExp
  begin(): void
  close(): void
}

/** A running proxy to Postgres that can cut or stall a connection. */
export interface FaultProxy {
  /** Give this to the server in place of the database's URL. */
  url: string
  /**
   * The SQL sent since the last `arm` or `heal`, on any connection. A session's `set`s are left out,
   * and so is the rest of a transaction that was open by then.
   */
  statements: string[]
  /** Strikes once: at that statement, counted from now, or at the first that matches. */
  arm(fault: Fault, at: Statement | RegExp): Strike
  /** Disarms, and lets all that was stalled through. Says whether the fault had struck. */
  heal(): boolean
  stop(): Promise<void>
}

export const beginsTransaction = (sql = ''): boolean => /^begin/i.test(sql)
export const endsTransaction = (sql = ''): boolean => /^(commit|rollback$)/i.test(sql)

/** Splits a client's bytes into protocol messages. The first has no type byte. */
function onMessages(socket: Socket, handle: (message: Buffer, sql?: string) => void): void {
  let held = Buffer.alloc(0)
  let typeBytes = 0
  socket.on('data', (chunk: Buffer) => {
    held = Buffer.concat([held, chunk])
    while (held.length >= typeBytes + 4) {
      const end = typeBytes + held.readUInt32BE(typeBytes)
      if (held.length < end) return
      const message = held.subarray(0, end)
      held = held.subarray(end)
      // A simple query holds its text; a Parse holds a name and then the text.
      const field = ['Q', 'P'].indexOf(message.toString('latin1', 0, typeBytes))
      typeBytes = 1
      handle(
        message,
        field < 0 ? undefined : message.toString('utf8', 5).split('\0')[field]?.trim(),
      )
    }
  })
}

/** Sits on loopback between a server and a Postgres without TLS, and breaks a chosen statement. */
export async function startFaultProxy(databaseUrl: string): Promise<FaultProxy> {
  const target = new URL(databaseUrl)
  const sockets = new Set<Socket>()
  const statements: string[] = []
  const resumes: (() => void)[] = []
  let armed: Armed | undefined
  let struck = false
  let round = 0

  function findStrike(sql: string | undefined): Armed | undefined {
    if (sql === undefined || sql.startsWith('set ')) return undefined
    const earlier = statements.filter((one) => one === sql).length
    statements.push(sql)
    if (!armed || struck) return undefined
    const { at } = armed
    struck = at instanceof RegExp ? at.test(sql) : at.sql === sql && at.skip === earlier
    return struck ? armed : undefined
  }

  const server = createServer({ noDelay: true }, (client) => {
    const postgres = connect({ host: target.hostname, port: Number(target.port), noDelay: true })
    let due: Armed | undefined
    let begunIn: number | undefined
    let stalled: (() => void)[] | undefined
    const pass = (step: () => void): void => void (stalled ? stalled.push(step) : step())
    function stall(): void {
      due?.begin()
      stalled = []
      resumes.push(() => {
        const steps = stalled ?? []
        stalled = undefined
        for (const step of steps) step()
      })
    }
    function cut(): void {
      due?.begin()
      stalled = []
      client.destroy()
      postgres.end()
    }

    onMessages(client, (message, sql) => {
      if (beginsTransaction(sql)) begunIn = round
      // The end of an earlier round's transaction would be taken for the end of this round's.
      const strike = (begunIn ?? round) === round ? findStrike(sql) : undefined
      if (endsTransaction(sql)) begunIn = undefined
      due ??= strike
      if (strike) postgres.once('close', strike.close)
      if (strike?.fault === 'cut') cut()
      if (strike?.fault === 'stall') stall()
      pass(() => postgres.write(message))
    })
    postgres.on('data', (chunk: Buffer) => {
      if (due?.fault === 'cutAnswer') cut()
      if (due?.fault === 'stallAnswer') stall()
      due = undefined
      pass(() => client.write(chunk))
    })
    for (const [socket, other] of [
      [client, postgres],
      [postgres, client],
    ] as const) {
      sockets.add(socket)
      socket.on('error', () => {})
      socket.on('close', () => {
        sockets.delete(socket)
        pass(() => other.end())
      })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = new URL(databaseUrl)
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  function reset(next?: Armed): boolean {
    const hadStruck = struck
    round++
    armed = next
    struck = false
    statements.length = 0
    return hadStruck
  }
  return {
    url: url.href,
    statements,
    arm(fault, at) {
      const events = new EventEmitter()
      reset({ fault, at, begin: () => events.emit('begun'), close: () => events.emit('closed') })
      return { begun: once(events, 'begun'), closed: once(events, 'closed') }
    },
    heal() {
      for (const resume of resumes.splice(0)) resume()
      return reset()
    },
    async stop() {
      for (const socket of sockets) socket.destroy()
      await once(server.close(), 'close')
    },
  }
}
