const levels = ['debug', 'info', 'warn', 'error', 'silent'] as const

export type LogLevel = (typeof levels)[number]

export interface LogEntry {
  readonly time: number
  readonly level: Exclude<LogLevel, 'silent'>
  readonly message: string
}

export interface Logger {
  /** Takes text alone, so that no object can carry a signature or a token into the buffer. */
  log(level: LogEntry['level'], message: string): void
  read(): LogEntry[]
}

const bufferBytes = 1_024_000
// UTF-16 text, plus the time and the level.
const sizeOf = (entry: LogEntry): number => entry.message.length * 2 + 16

export function createLogger(threshold: LogLevel = 'error'): Logger {
  const entries: LogEntry[] = []
  let bytes = 0
  return {
    log(level, message) {
      const entry = { time: Date.now(), level, message }
      entries.push(entry)
      bytes += sizeOf(entry)
      while (bytes > bufferBytes) bytes -= sizeOf(entries.shift() as LogEntry)
      if (levels.indexOf(level) >= levels.indexOf(threshold)) console[level](`Latchkey: ${message}`)
    },
    read: () => [...entries],
  }
}
