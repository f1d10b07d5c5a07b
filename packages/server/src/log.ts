const levels = ['debug', 'info', 'warn', 'error', 'silent'] as const

type Level = (typeof levels)[number]

export type Logger = Record<
  Exclude<Level, 'silent'>,
  (message: string, fields?: Record<string, unknown>) => void
>

const secretField = /secret|password|token|authorization|cookie|signature|otp|email|key$/i

// Providers put API keys in a URL's path or query, and databases a password before its host.
export function keepHostsOnly(text: string): string {
  return text.replace(
    /\b([a-z][a-z\d+]{0,30}):\/\/(?:[^\s/]*@)?([^\s/?#"']+)[^\s"']*/gi,
    (url, scheme, host) => (scheme === 'file' ? url : `${scheme}://${host}`),
  )
}

function redact(field: string, value: unknown): unknown {
  if (secretField.test(field)) return '[redacted]'
  if (typeof value === 'bigint') return `${value}`
  if (typeof value === 'string') return keepHostsOnly(value)
  if (!(value instanceof Error)) return value
  // Drizzle's message ends with the query's parameters.
  const [message] = value.message.split('\nparams:')
  const stack = value.stack?.split('\n').filter((line) => line.startsWith('    at '))
  return { name: value.name, message, at: stack?.slice(0, 5), cause: value.cause }
}

/** One JSON object a line. Fields named like secrets, and all of a URL but its host, are left out. */
export function createLogger(options: {
  service: string
  level: Level
  write?: (line: string) => void
}): Logger {
  const { service, write = (line) => process.stdout.write(line) } = options
  const at =
    (level: Level): Logger['info'] =>
    (message, fields) => {
      if (levels.indexOf(level) < levels.indexOf(options.level)) return
      const entry = { time: new Date().toISOString(), level, service, message }
      try {
        write(`${JSON.stringify({ ...entry, ...fields }, redact)}\n`)
      } catch {
        write(`${JSON.stringify(entry, redact)}\n`)
      }
    }
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') }
}
