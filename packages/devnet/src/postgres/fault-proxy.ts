import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/**
 * - `cut`: the connection breaks, and Postgres never gets the statement.
 * - `cutAnswer`: Postgres runs the statement, and the connection breaks before its answer.
 * - `stall`: nothing passes either way, not even a close, and Postgres gets the statement at `heal`.
 * - `stallAnswer`: the same, from just after Postgres got the statement.
 */
export type Fault = 'cut' | 'cutAnswer' | 'stall' | 'stallAnswer'

export interface FaultProxy {
  /** Give this to the server in place of the database's URL. */
  url: string
  /** The SQL sent since the last `arm` or `heal`, on any connection. A session's `set`s are left out. */
  statements: string[]
  /** Strikes once: at the statement of that index, counted from now, or at the first that matches. */
  arm(fault: Fault, at: number | RegExp): void
  /** Disarms, and lets all that was stalled through. Says whether the fault had struck. */
  heal(): boolean
  stop(): Promise<void>
}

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
  let armed: { fault: Fault; at: number | RegExp } | undefined
  let struck = false

  function findFault(sql: string | undefined): Fault | undefined {
    if (sql === undefined || sql.startsWith('set ')) return undefined
    const index = statements.push(sql) - 1
    if (!armed || struck) return undefined
    struck = typeof armed.at === 'number' ? armed.at === index : armed.at.test(sql)
    return struck ? armed.fault : undefined
  }

  const server = createServer({ noDelay: true }, (client) => {
    const postgres = connect({ host: target.hostname, port: Number(target.port), noDelay: true })
    let fault: Fault | undefined
    let stalled: (() => void)[] | undefined
    const pass = (step: () => void): void => void (stalled ? stalled.push(step) : step())
    function stall(): void {
      stalled = []
      resumes.push(() => {
        const steps = stalled ?? []
        stalled = undefined
        for (const step of steps) step()
      })
    }
    function cut(): void {
      client.destroy()
      postgres.destroy()
    }

    onMessages(client, (message, sql) => {
      const found = findFault(sql)
      fault ??= found
      if (found === 'cut') cut()
      if (found === 'stall') stall()
      pass(() => postgres.write(message))
    })
    postgres.on('data', (chunk: Buffer) => {
      if (fault === 'cutAnswer') cut()
      if (fault === 'stallAnswer') stall()
      fault = undefined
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

  function reset(next?: typeof armed): boolean {
    const hadStruck = struck
    armed = next
    struck = false
    statements.length = 0
    return hadStruck
  }
  return {
    url: url.href,
    statements,
    arm: (fault, at) => void reset({ fault, at }),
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
